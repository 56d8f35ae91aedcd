import type { Failure, Run } from "../lab/test-run.ts";
import { readList } from "../store/results.ts";
import type { Facts } from "../workflow/judge.ts";
import type { TestRef } from "../workflow/state.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { editsBetween } from "./edits.ts";
import type { Filter } from "./suites.ts";

/** What `pawl test` concluded. */
export type Assessment = {
  /** The tests pass. Whether that opened anything is in the ticket's state. */
  passing: boolean;
  headline: string;
  tree: string;
  run?: Run | undefined;
  failures?: Failure[] | undefined;
  /** Where it is not the phase's usual next step. */
  next?: string | undefined;
};

export const knownTests = ({ state, repo }: Workspace): Set<string> =>
  new Set(state ? readList(repo, state.id, state.knownTests) : []);

export function factsFor(workspace: Workspace, run: Run, tree: string): Facts {
  const { state } = workspace;
  return {
    run,
    oldFailures: state?.baseline?.failing ?? [],
    known: knownTests(workspace),
    sinceStart: editsBetween(workspace, state?.cycle?.start ?? tree, tree),
  };
}

export const toRefs = (tests: Failure[]): TestRef[] => tests.map(({ id, file }) => ({ id, file }));

/** Narrows a run to the files of `tests`, if each has one. */
export function filterFor(tests: TestRef[]): Filter {
  const files = tests.flatMap(({ file }) => file ?? []);
  return files.length === tests.length ? { files: [...new Set(files)] } : undefined;
}

import type { Failure, TestRun } from "../../lab/test-run.ts";
import { readList } from "../../ledger/results.ts";
import type { Edits } from "../../proof/edits.ts";
import { editsBetween } from "../../proof/edits.ts";
import type { StepRun } from "../../proof/judge.ts";
import type { TreeId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** What `pawl test` concluded. */
export type Assessment = {
  /** The tests pass. Whether that opened anything is in the ticket's state. */
  passing: boolean;
  headline: string;
  tree: TreeId;
  run?: TestRun | undefined;
  failures?: Failure[] | undefined;
  /** Where it is not the phase's usual next step. */
  next?: string | undefined;
};

/** The part of an assessment that is words. */
export type Conclusion = Pick<Assessment, "headline" | "next">;

export const knownTests = ({ state, repo }: Workspace): Set<string> =>
  new Set(state ? readList(repo, state.id, state.knownTests) : []);

export function stepRunOf(workspace: Workspace, run: TestRun, tree: TreeId): StepRun {
  const { state } = workspace;
  return {
    run,
    oldFailures: state?.baseline?.failing ?? [],
    known: knownTests(workspace),
    sinceStart: editsBetween(workspace, state?.cycle?.start ?? tree, tree),
  };
}

/** Whether anything but source and prose is among `edits`. It could be what made the tests pass. */
export const touchesTestsOrConfig = ({ tests, newTests, expected, support }: Edits): boolean =>
  [tests, newTests, expected, support].some((paths) => paths.length > 0);

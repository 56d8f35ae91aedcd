import type { Failure, TestRun } from "../../lab/test-run.ts";
import { readList } from "../../ledger/results.ts";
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

export const knownTests = ({ state, repo }: Workspace): Set<string> =>
  new Set(state ? readList(repo, state.id, state.knownTests) : []);

export function factsFor(workspace: Workspace, run: TestRun, tree: TreeId): StepRun {
  const { state } = workspace;
  return {
    run,
    oldFailures: state?.baseline?.failing ?? [],
    known: knownTests(workspace),
    sinceStart: editsBetween(workspace, state?.cycle?.start ?? tree, tree),
  };
}

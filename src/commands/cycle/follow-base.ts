import { committedSinceLastStep } from "../../git/history.ts";
import { withFilesFrom } from "../../git/trees.ts";
import { isCode } from "../../ticket/config/paths.ts";
import { ticketStart } from "../../workspace/content.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** After a merge or rebase, moves the step's starting point, so that the base's changes do not count as the step's. */
export function followBase(workspace: Workspace): void {
  const { state, repo } = workspace;
  if (!state || state.lane === "spike") return;
  const mergeBase = ticketStart(workspace);
  if (mergeBase === state.mergeBase) return;
  const byBase = new Set(
    workspace
      .changes(state.mergeBase, mergeBase)
      .filter(({ kind }) => isCode(kind))
      .map(({ path }) => path),
  );
  const { start, red } = state.cycle ?? {};
  // HEAD's version of source that the step has already committed would make that work part of its own start.
  const committed = red ? committedSinceLastStep(repo, state.base) : [];
  const isFromBase = (path: string) =>
    byBase.has(path) && !(committed.includes(path) && workspace.kindOf(path) === "source");
  const isTest = (path: string) => isFromBase(path) && workspace.kindOf(path) === "test";
  workspace.record({
    type: "base-moved",
    mergeBase,
    start: start && withFilesFrom(repo, start, "HEAD", isFromBase),
    red: red && withFilesFrom(repo, withFilesFrom(repo, red.tree, "HEAD", isFromBase), workspace.fingerprint(), isTest),
  });
}

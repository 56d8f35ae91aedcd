import { join } from "node:path";
import { emptyTree, patch, withFilesFrom } from "../../git/trees.ts";
import { matchesAny } from "../../ticket/config/globs.ts";
import type { Round } from "../../ticket/state.ts";
import { writeAtomically } from "../../util/files.ts";
import type { ContentId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";

const CONTEXT_LINES = 10;

/** The files to be hardened are first read whole, as if they were new. */
function readingStart({ repo, ticket }: Workspace, { mergeBase, number }: Round): ContentId {
  if (ticket.lane !== "harden" || number > 1) return mergeBase;
  return withFilesFrom(repo, mergeBase, emptyTree(repo), (path) => matchesAny(path, ticket.definition.scope));
}

/** `isFollowUp`: it holds only what changed since the reviewer's last verdict. */
export type ReviewDiff = { file: string; isFollowUp: boolean; isEmpty: boolean };

/** A reviewer who has read an earlier round reads only what changed since, in the files that the ticket touches. */
export function writeDiff(workspace: Workspace, round: Round, reviewer: string, folder: string): ReviewDiff {
  const { last } = workspace.ticket.review;
  const isFollowUp = last?.verdicts[reviewer] !== undefined && last.tree !== last.mergeBase;
  let start = readingStart(workspace, round);
  let changes = workspace.changes(start, round.tree);
  if (isFollowUp) {
    const touched = new Set([...changes, ...workspace.changes(last.mergeBase, last.tree)].map(({ path }) => path));
    start = last.tree;
    changes = workspace.changes(start, round.tree).filter(({ path }) => touched.has(path));
  }

  const file = join(folder, `${reviewer}.diff`);
  writeAtomically(file, `${patch(workspace.repo, start, changes, CONTEXT_LINES)}\n`);
  return { file, isFollowUp, isEmpty: changes.length === 0 };
}

import { baseTips, forkPoint } from "../git/base.ts";
import { patch } from "../git/trees.ts";
import { isCode } from "../ticket/config/paths.ts";
import { hasPass, type Pin } from "../ticket/state.ts";
import { digest } from "../util/digest.ts";
import type { ContentId } from "../util/ids.ts";
import { wasUntracked } from "./files/persons-files.ts";
import { withAdoptedWork } from "./start.ts";
import type { Workspace } from "./workspace.ts";

/** Where the ticket's own change begins: review and size limits cover everything after it. It may be a bare tree. */
export function ticketStart(workspace: Workspace, revision = "HEAD"): ContentId {
  const fork = forkPoint(workspace.repo, workspace.ticket, revision);
  const { adopted } = workspace.ticket;
  return adopted ? withAdoptedWork(workspace, fork, adopted) : fork;
}

/** `content` is a fingerprint or a commit, and `revision` the commit that it sits on. */
export function pinOf(workspace: Workspace, content: ContentId, revision = "HEAD"): Pin {
  const start = ticketStart(workspace, revision);
  const changes = workspace.changes(start, content);
  // Without the hashes of text files and the line numbers, the same change reads the same on any base.
  const diff = patch(workspace.repo, start, changes, 0)
    .replace(/^index .*\n(?=--- )/gm, "")
    .replace(/^@@ .*$/gm, "@@");
  return { tree: content, mergeBase: start, diff: digest(diff) };
}

/**
 * Whether `content` is what passed review. `rebased` means the same change on a newer base, which still needs a
 * passing run of its own.
 */
export function reviewStanding(workspace: Workspace, content: ContentId, revision = "HEAD") {
  const { pass } = workspace.ticket.review;
  if (!pass) return "unreviewed";
  const { base, stack } = workspace.ticket;
  // Until `followParent` has looked, a parent that is gone may have left unreviewed commits here.
  if (stack?.below.length && baseTips(workspace.repo, base).length === 0) return "changed";
  const differences = workspace.changes(pass.tree, content);
  if (differences.length === 0) return "reviewed";
  const now = pinOf(workspace, content, revision);
  const byBase = new Set(workspace.changes(pass.mergeBase, now.mergeBase).map(({ path }) => path));
  if (now.diff !== pass.diff || differences.some(({ path }) => !byBase.has(path))) return "changed";
  const tree = workspace.fingerprint();
  const isTested = hasPass(workspace.ticket, tree, { full: true }) && workspace.changes(tree, content).length === 0;
  return isTested ? "reviewed" : "rebased";
}

/** Whether the files have moved on from the last green, the open review or the passed one. */
export function isStale(workspace: Workspace, tree = () => workspace.fingerprint()): boolean {
  const { state } = workspace;
  if (state?.cycle?.name === "green") return !hasPass(state, tree());
  if (state?.phase === "reviewing" && state.review.open) return state.review.open.tree !== tree();
  return state?.phase === "done" && reviewStanding(workspace, tree()) === "changed";
}

/** Whether `content`, by default the working files, has the code whose passing run ended a bootstrap. */
export function isScaffold(workspace: Workspace, content?: string): boolean {
  const { scaffold } = workspace.worktreeState;
  if (!scaffold || workspace.state || content === "") return false;
  return workspace
    .changes(scaffold, content ?? workspace.fingerprint())
    .every(({ kind, path, status }) => !isCode(kind) || (status === "added" && wasUntracked(workspace, path)));
}

export const uncommittedCode = (workspace: Workspace, tree = workspace.fingerprint()): string[] =>
  workspace
    .changes("HEAD", tree)
    .filter(({ kind }) => isCode(kind))
    .map(({ path }) => path);

import { forkPoint, mergeBase, newestTip } from "../git/base.ts";
import { isAncestor } from "../git/refs.ts";
import { tryGit } from "../git/run.ts";
import { diffTrees, overlay } from "../git/trees.ts";
import type { CommitId, ContentId } from "../util/ids.ts";
import type { Workspace } from "./workspace.ts";

/** `fork` with a colleague's work as it was adopted. It is a tree with no commit once the base has been taken in. */
export function withAdoptedWork({ repo }: Workspace, fork: CommitId, adopted: CommitId): ContentId {
  if (isAncestor(repo, fork, adopted)) return adopted;
  const theirFork = tryGit(repo, ["merge-base", fork, adopted]);
  return theirFork ? overlay(repo, fork, diffTrees(repo, theirFork, adopted)) : fork;
}

/** A parent that was squashed or rebased into the base has left its old commits in this branch. */
export function pendingRebase(workspace: Workspace): { onto: string; from: string } | undefined {
  const { repo, state } = workspace;
  const inherited = state?.stack?.inherited;
  if (!state || !inherited) return undefined;
  const stillSitsOnParent = forkPoint(repo, state) === inherited && mergeBase(repo, state.base) !== inherited;
  if (!stillSitsOnParent) return undefined;

  // The local branch or a remote's copy, whichever is newest.
  const atNewestTip = ["--count=1", `--points-at=${newestTip(repo, state.base)}`, "--format=%(refname:short)"];
  const copies = [`refs/heads/${state.base}`, `refs/remotes/*/${state.base}`];
  const onto = tryGit(repo, ["for-each-ref", ...atNewestTip, ...copies]) || state.base;
  return { onto, from: inherited };
}

import { Refusal } from "../base/errors.ts";
import { baseTips, isAncestor, mergeBase, newestTip } from "../git/refs.ts";
import { tryGit } from "../git/run.ts";
import { diffTrees, overlay } from "../git/trees.ts";
import type { Workspace } from "./workspace.ts";

/** The commit at which the branch left its base, or the ticket that it is stacked on. */
export function forkPoint({ repo, ticket }: Workspace, revision = "HEAD"): string {
  const { base, branch, stack } = ticket;
  const tips = [base, ...(stack?.below ?? [])].flatMap((name) => baseTips(repo, name));
  const commit = tips.length > 0 && tryGit(repo, ["merge-base", revision, ...tips]);
  if (!commit) {
    const next = "run `git fetch`, with `--unshallow` in a shallow clone.";
    throw new Refusal(`${branch} shares no history with its base, ${base}.`, next);
  }
  const inherited = stack?.inherited;
  const sitsOnParent = inherited && isAncestor(repo, inherited, revision) && isAncestor(repo, commit, inherited);
  return sitsOnParent ? inherited : commit;
}

/** `fork` with a colleague's work as it was adopted. It is a tree with no commit once the base has been taken in. */
export function withAdoptedWork({ repo }: Workspace, fork: string, adopted: string): string {
  if (isAncestor(repo, fork, adopted)) return adopted;
  const theirFork = tryGit(repo, ["merge-base", fork, adopted]);
  return theirFork ? overlay(repo, fork, diffTrees(repo, theirFork, adopted)) : fork;
}

/** A parent that was squashed or rebased into the base has left its old commits in this branch. */
export function pendingRebase(workspace: Workspace): { onto: string; from: string } | undefined {
  const { repo, state } = workspace;
  const inherited = state?.stack?.inherited;
  if (!state || !inherited || forkPoint(workspace) !== inherited || mergeBase(repo, state.base) === inherited)
    return undefined;
  const newest = [
    "for-each-ref",
    "--count=1",
    `--points-at=${newestTip(repo, state.base)}`,
    "--format=%(refname:short)",
  ];
  const onto = tryGit(repo, [...newest, `refs/heads/${state.base}`, `refs/remotes/*/${state.base}`]) || state.base;
  return { onto, from: inherited };
}

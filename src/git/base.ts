// Which branch is the base, where it is, and where a branch left it.

import type { Config } from "../ticket/config/config.ts";
import type { TicketState } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import type { CommitId } from "../util/ids.ts";
import type { Repository } from "./locate.ts";
import { commonAncestor, isAncestor, resolveCommit, symbolicRef } from "./refs.ts";
import { git, tryGit } from "./run.ts";

const USUAL_BASES = ["main", "master", "develop", "trunk"];
const BRANCH_IN_REF = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/;

export const remoteDefaultBranch = (repo: Repository): string | undefined =>
  symbolicRef(repo, repo.commonDir, "refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "");

/** The commits that `base` stands for: the local branch and its copies on remotes, or any other revision. */
export function baseTips(repo: Repository, base: string): CommitId[] {
  const patterns = [`refs/heads/${base}`, `refs/remotes/*/${base}`];
  const tips = git(repo, ["for-each-ref", "--format=%(objectname)", ...patterns]) || resolveCommit(repo, base);
  return tips ? [...new Set(tips.split("\n") as CommitId[])] : [];
}

/** Where `revision` left the base, whether it last took in the local branch or a remote's. */
export function mergeBase(repo: Repository, base: string, revision = "HEAD"): CommitId | undefined {
  const tips = baseTips(repo, base);
  return tips.length > 0 ? commonAncestor(repo, revision, ...tips) : undefined;
}

export function newestTip(repo: Repository, base: string): CommitId | undefined {
  let newest: CommitId | undefined;
  for (const tip of baseTips(repo, base)) {
    if (newest === undefined || isAncestor(repo, newest, tip)) newest = tip;
  }
  return newest;
}

/** The repository's trunk. `working` is a branch that is only taken for it if it has a trunk's name. */
export function defaultBase(repo: Repository, working?: string): string | undefined {
  // A clone of a working repository takes whatever was checked out there for the default branch.
  const announced = remoteDefaultBranch(repo);
  const candidates = announced && announced !== working ? [announced, ...USUAL_BASES] : USUAL_BASES;
  return candidates.find((name) => baseTips(repo, name).length > 0);
}

/** The branch that tickets start from, unless they name another. */
export const usualBase = (repo: Repository, config: Config, working?: string): string | undefined =>
  config.git.base ?? defaultBase(repo, working);

/** Whether `branch` is the usual base. It starts git only for a branch that could be. */
export function isUsualBase(repo: Repository, config: Config, branch: string): boolean {
  const named = config.git.base ?? remoteDefaultBranch(repo);
  if (named) return branch === named;
  return USUAL_BASES.includes(branch) && branch === defaultBase(repo);
}

/** As `mergeBase`, for a ticket: the commit at which it left its base, or the ticket that it is stacked on. */
export function forkPoint(repo: Repository, { base, branch, stack }: TicketState, revision = "HEAD"): CommitId {
  const tips = [base, ...(stack?.below ?? [])].flatMap((name) => baseTips(repo, name));
  const commit = tips.length > 0 ? commonAncestor(repo, revision, ...tips) : undefined;
  if (!commit) throw noSharedHistory(branch, base);

  const inherited = stack?.inherited;
  const sitsOnParent = inherited && isAncestor(repo, inherited, revision) && isAncestor(repo, commit, inherited);
  return sitsOnParent ? inherited : commit;
}

export function requireMergeBase(repo: Repository, base: string, revision = "HEAD"): CommitId {
  const commit = mergeBase(repo, base, revision);
  if (commit) return commit;
  throw noSharedHistory(revision === "HEAD" ? "this branch" : revision, base);
}

const noSharedHistory = (branch: string, base: string) =>
  new Refusal(
    `${branch} shares no history with ${base}.`,
    "run `git fetch`, with `--unshallow` in a shallow clone, or name another base with `--base`.",
  );

/** The base as the forge names it: `--base origin/develop` is `develop` there. */
export function baseBranch(repo: Repository, base: string): string {
  const ref = tryGit(repo, ["rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", base]);
  return ref?.match(BRANCH_IN_REF)?.[1] ?? base;
}

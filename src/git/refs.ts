import { existsSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../base/files.ts";
import type { Repository } from "./locate.ts";
import { git, tryGit } from "./run.ts";

export const USUAL_BASES = ["main", "master", "develop", "trunk"];
const OPERATIONS = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
};

function symbolicRef(repo: Repository, folder: string, name: string): string | undefined {
  if (existsSync(join(repo.commonDir, "reftable"))) return tryGit(repo, ["symbolic-ref", "--quiet", name]);
  return readIfPresent(join(folder, name))?.match(/^ref: (\S+)/)?.[1];
}

/** The branch checked out, or being rebased. */
export function currentBranch(repo: Repository): string | undefined {
  const ref =
    symbolicRef(repo, repo.gitDir, "HEAD") ??
    readIfPresent(join(repo.gitDir, "rebase-merge/head-name")) ??
    readIfPresent(join(repo.gitDir, "rebase-apply/head-name"));
  return ref?.match(/^refs\/heads\/(\S+)/)?.[1];
}

export function operationInProgress(repo: Repository): string | undefined {
  return Object.entries(OPERATIONS).find(([marker]) => existsSync(join(repo.gitDir, marker)))?.[1];
}

export const resolveCommit = (repo: Repository, revision: string): string | undefined =>
  tryGit(repo, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);

export const headCommit = (repo: Repository): string => git(repo, ["rev-parse", "HEAD"]);

export const branchExists = (repo: Repository, branch: string): boolean =>
  resolveCommit(repo, `refs/heads/${branch}`) !== undefined;

export const isAncestor = (repo: Repository, ancestor: string, descendant: string): boolean =>
  tryGit(repo, ["merge-base", "--is-ancestor", ancestor, descendant]) !== undefined;

export const remoteDefaultBranch = (repo: Repository): string | undefined =>
  symbolicRef(repo, repo.commonDir, "refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "");

/** The commits that `base` stands for: the local branch and its copies on remotes, or any other revision. */
export function baseTips(repo: Repository, base: string): string[] {
  const patterns = [`refs/heads/${base}`, `refs/remotes/*/${base}`];
  const tips = git(repo, ["for-each-ref", "--format=%(objectname)", ...patterns]) || resolveCommit(repo, base);
  return tips ? [...new Set(tips.split("\n"))] : [];
}

export const defaultBase = (repo: Repository): string | undefined =>
  remoteDefaultBranch(repo) ?? USUAL_BASES.find((name) => baseTips(repo, name).length > 0);

/** Where `revision` left the base, whether it last took in the local branch or a remote's. */
export function mergeBase(repo: Repository, base: string, revision = "HEAD"): string | undefined {
  const tips = baseTips(repo, base);
  return tips.length > 0 ? tryGit(repo, ["merge-base", revision, ...tips]) : undefined;
}

export const newestTip = (repo: Repository, base: string): string | undefined =>
  baseTips(repo, base).reduce<string | undefined>(
    (newest, tip) => (newest === undefined || isAncestor(repo, newest, tip) ? tip : newest),
    undefined,
  );

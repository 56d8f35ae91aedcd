import { existsSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../util/files.ts";
import type { CommitId } from "../util/ids.ts";
import type { Repository } from "./locate.ts";
import { git, tryGit } from "./run.ts";

/** The first marker that exists counts. `git am` uses the folder of a rebase. */
const OPERATIONS = {
  "rebase-merge": "rebase",
  "rebase-apply/applying": "am",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
};

const SYMBOLIC_REF = /^ref: (\S+)/;
const BRANCH_REF = /^refs\/heads\/(\S+)/;

export function symbolicRef(repo: Repository, folder: string, name: string): string | undefined {
  if (existsSync(join(repo.commonDir, "reftable"))) return tryGit(repo, ["symbolic-ref", "--quiet", name]);
  return readIfPresent(join(folder, name))?.match(SYMBOLIC_REF)?.[1];
}

/** The branch checked out, or being rebased. */
export function currentBranch(repo: Repository): string | undefined {
  const ref =
    symbolicRef(repo, repo.gitDir, "HEAD") ??
    readIfPresent(join(repo.gitDir, "rebase-merge/head-name")) ??
    readIfPresent(join(repo.gitDir, "rebase-apply/head-name"));
  return ref?.match(BRANCH_REF)?.[1];
}

export function operationInProgress(repo: Repository): string | undefined {
  return Object.entries(OPERATIONS).find(([marker]) => existsSync(join(repo.gitDir, marker)))?.[1];
}

/** As in "a merge is in progress". */
export const describeOperation = (operation: string): string =>
  `${operation === "am" ? "`git am`" : `a ${operation}`} is in progress`;

export function resolveCommit(repo: Repository, revision: string): CommitId | undefined {
  const commit = tryGit(repo, ["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
  return commit as CommitId | undefined;
}

export const headCommit = (repo: Repository): CommitId => git(repo, ["rev-parse", "HEAD"]) as CommitId;

export const branchExists = (repo: Repository, branch: string): boolean =>
  resolveCommit(repo, `refs/heads/${branch}`) !== undefined;

export const isAncestor = (repo: Repository, ancestor: string, descendant: string): boolean =>
  tryGit(repo, ["merge-base", "--is-ancestor", ancestor, descendant]) !== undefined;

export const commonAncestor = (repo: Repository, ...revisions: string[]): CommitId | undefined =>
  tryGit(repo, ["merge-base", ...revisions]) as CommitId | undefined;

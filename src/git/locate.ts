import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { readIfPresent, unlessAbsent } from "../util/files.ts";

export type Repository = {
  /** The top of this worktree, as a real path. */
  root: string;
  gitDir: string;
  /** Shared by all worktrees. */
  commonDir: string;
  env: NodeJS.ProcessEnv;
};

const GIT_DIR_LINE = /^gitdir: (.+?)\r?$/m;

/** Follows links as far as the path exists. */
export function realPath(path: string): string {
  const parent = dirname(path);
  if (parent === path) return path;
  return unlessAbsent(() => realpathSync.native(path)) ?? join(realPath(parent), basename(path));
}

/** Finds the worktree that holds `path`, without starting git. */
export function locateRepository(path: string, env: NodeJS.ProcessEnv): Repository | undefined {
  for (let root = realPath(resolve(path)); ; root = dirname(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir) {
      const common = readIfPresent(join(gitDir, "commondir"))?.trim();
      return { root, gitDir, commonDir: common ? resolve(gitDir, common) : gitDir, env };
    }
    if (dirname(root) === root) return undefined;
  }
}

function gitDirOf(folder: string): string | undefined {
  const dotGit = join(folder, ".git");
  if (!existsSync(dotGit)) return undefined;
  if (existsSync(join(dotGit, "HEAD"))) return dotGit;
  const target = readIfPresent(dotGit)?.match(GIT_DIR_LINE)?.[1];
  return target ? realPath(resolve(folder, target)) : undefined;
}

export const mainCheckout = (repo: Repository): string =>
  basename(repo.commonDir) === ".git" ? dirname(repo.commonDir) : repo.root;

/** The path as git spells it. It starts with `..` when outside the worktree. */
export const repositoryPath = (repo: Repository, path: string): string =>
  relative(repo.root, realPath(path)).split(sep).join("/");

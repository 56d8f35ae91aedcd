import { existsSync } from "node:fs";
import { join } from "node:path";
import { locateRepository, type Repository } from "./locate.ts";
import { git, splitNul } from "./run.ts";

const ROOT_PREFIX = "worktree ";

/** The worktrees that still exist, the main checkout first. */
export function listWorktrees(repo: Repository): Repository[] {
  const lines = splitNul(git(repo, ["worktree", "list", "--porcelain", "-z"]));
  return lines
    .filter((line) => line.startsWith(ROOT_PREFIX))
    .map((line) => line.slice(ROOT_PREFIX.length))
    .filter((root) => existsSync(join(root, ".git")))
    .flatMap((root) => locateRepository(root, repo.env) ?? []);
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { locateRepository, type Repository } from "./locate.ts";
import { git, splitNul } from "./run.ts";

/** The worktrees that still exist, the main checkout first. */
export function listWorktrees(repo: Repository): Repository[] {
  const lines = splitNul(git(repo, ["worktree", "list", "--porcelain", "-z"]));
  const roots = lines.flatMap((line) => line.match(/^worktree (.*)/s)?.[1] ?? []);
  return roots.flatMap((root) => (existsSync(join(root, ".git")) && locateRepository(root, repo.env)) || []);
}

import { cpSync, lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { currentBranch } from "../git/refs.ts";
import { git, joinNul, splitNul } from "../git/run.ts";
import { listWorktrees } from "../git/worktrees.ts";
import { unlessAbsent } from "../util/files.ts";

export const worktreesOn = (repo: Repository, branch: string): Repository[] =>
  listWorktrees(repo).filter((each) => currentBranch(each) === branch);

/** Makes `path` in `to` as it is in `from`, or absent if it is absent there. */
export function mirror(from: Repository, to: Repository, path: string): void {
  const source = join(from.root, path);
  const target = join(to.root, path);
  unlessAbsent(() => rmSync(target, { force: true, recursive: true }));
  if (unlessAbsent(() => lstatSync(source))) cpSync(source, target, { recursive: true, verbatimSymlinks: true });
}

/** Puts `paths` back as HEAD has them. The caller has made sure that their content is safe elsewhere. */
export function resetPaths(repo: Repository, paths: string[]): void {
  if (paths.length === 0) return;
  const committed = new Set(splitNul(git(repo, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])));
  const known = paths.filter((path) => committed.has(path));
  const added = paths.filter((path) => !committed.has(path));
  git(repo, ["update-index", "--force-remove", "-z", "--stdin"], { input: joinNul(added) });
  for (const path of added) unlessAbsent(() => rmSync(join(repo.root, path), { force: true }));
  if (known.length === 0) return;
  const restore = [
    "restore",
    "--source=HEAD",
    "--staged",
    "--worktree",
    "--pathspec-from-file=-",
    "--pathspec-file-nul",
  ];
  git(repo, restore, { input: joinNul(known), env: { GIT_LITERAL_PATHSPECS: "1" } });
}

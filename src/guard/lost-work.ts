import { ownLfsEnv } from "../git/lfs.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { once } from "../util/once.ts";
import { kindOf } from "./disk.ts";
import { gitList } from "./facts.ts";
import { isKnown, type Overwrite } from "./shell/effects.ts";
import type { TouchedWorktree } from "./worktrees.ts";

const STATUS = "status --porcelain -z --no-renames -uall --ignore-submodules=all --".split(" ");
const CONFLICTED = /U|AA|DD/;
const MODIFIED_OR_ADDED = /[MTA]/;

/** The files whose uncommitted content would be gone once git, run in `dir`, had overwritten `pathspecs`. */
export function workLostTo(
  overwrite: Overwrite & { pathspecs: string[] },
  { repo, exists }: TouchedWorktree,
  dir: string,
): string[] {
  const { source, index, removes, pathspecs } = overwrite;
  // A worktree or a folder that the call has yet to make holds no work.
  if (!exists || kindOf(dir) !== "folder") return [];
  const entries = splitNul(tryGit({ ...repo, root: dir }, [...STATUS, ...pathspecs], { env: ownLfsEnv(repo) }) ?? "");
  const isInSource = (path: string) => source !== undefined && (!isKnown(source) || filesInSource().has(path));
  const filesInSource = once(
    () => new Set(gitList(repo, "ls-tree", "-r", "-z", "--name-only", "--end-of-options", `${source}`)),
  );

  return entries.flatMap((entry) => {
    const state = entry.slice(0, 2);
    const path = entry.slice(3);
    if (CONFLICTED.test(state)) return [];
    if (state === "??") return isInSource(path) ? path : [];
    const isChanged = MODIFIED_OR_ADDED.test(index ? state : state.charAt(1));
    const isOverwritten = () => source === undefined || removes || isInSource(path);
    return isChanged && isOverwritten() ? path : [];
  });
}

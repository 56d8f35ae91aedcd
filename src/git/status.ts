import { ABSENT } from "./edit-tree.ts";
import { ownLfsEnv } from "./lfs.ts";
import type { Repository } from "./locate.ts";
import { isPlaceholder } from "./placeholders.ts";
import { git, joinNul, splitNul, tryGit } from "./run.ts";

export type DirtyFile = {
  path: string;
  /** The working file differs from the index, or is untracked. */
  unstaged: boolean;
  /** The index differs from HEAD, or the file was added with `--intent-to-add`. */
  staged: boolean;
  untracked: boolean;
  /** Its mode and object in the index, ours in a conflict. */
  indexed?: string | undefined;
  isDeleted: boolean;
  /** Git's own line about it. */
  entry: string;
};

export type Status = { head: string | undefined; files: DirtyFile[] };

// Left behind by running code, and never meant for a commit even where nobody ignored them.
const LITTER =
  /(^|\/)(__pycache__|node_modules|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.phpunit\.cache)\/|(^|\/)(\.DS_Store|\.coverage|\.phpunit\.result\.cache)$/;
const FIELDS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };
const STATUS = "status --porcelain=v2 -z --branch --no-ahead-behind --no-renames -uall --ignore-submodules=dirty";

/** What differs from HEAD, less nested repositories, worktrees, litter and the sandbox's placeholders. */
export function readStatus(repo: Repository): Status {
  const entries = splitNul(git(repo, STATUS.split(" "), { env: ownLfsEnv(repo) }));
  const files = entries.flatMap((entry): DirtyFile[] => {
    const skip = FIELDS_BEFORE_PATH[entry.charAt(0)];
    if (skip === undefined) return [];
    const fields = entry.split(" ");
    const path = fields.slice(skip).join(" ");
    const untracked = entry.startsWith("?");
    if (untracked && (path.endsWith("/") || LITTER.test(path) || isPlaceholder(repo, path))) return [];
    if (untracked) return [{ path, entry, unstaged: true, staged: false, untracked, isDeleted: false }];
    const isConflict = entry.startsWith("u");
    const [mode, onDisk, object] = isConflict ? [fields[4], fields[6], fields[8]] : [fields[4], fields[5], fields[7]];
    const unstaged = entry.charAt(3) !== ".";
    const indexed = mode === ABSENT ? undefined : `${mode} ${object}`;
    const staged = entry.charAt(2) !== "." || entry.charAt(3) === "A";
    return [{ path, entry, unstaged, staged, untracked, indexed, isDeleted: (unstaged ? onDisk : mode) === ABSENT }];
  });
  return { head: entries[0]?.match(/^# branch\.oid (\w+)$/)?.[1], files };
}

export function stage(repo: Repository, paths: string[], env: NodeJS.ProcessEnv = {}): void {
  if (paths.length === 0) return;
  git(repo, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input: joinNul(paths), env });
}

export const ignoredAmong = (repo: Repository, paths: string[]): string[] =>
  splitNul(tryGit(repo, ["check-ignore", "-z", "--stdin"], { input: joinNul(paths) }) ?? "");

export const listFiles = (repo: Repository): string[] =>
  splitNul(git(repo, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));

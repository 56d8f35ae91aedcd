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
const CACHE_FOLDER = /(^|\/)(__pycache__|node_modules|\.(pytest|mypy|ruff)_cache|\.nyc_output|\.phpunit\.cache)\//;
const CACHE_FILE = /(^|\/)(\.DS_Store|\.coverage|\.phpunit\.result\.cache)$/;

const HEAD_LINE = /^# branch\.oid (\w+)$/;
const STATUS = "status --porcelain=v2 -z --branch --no-ahead-behind --no-renames -uall --ignore-submodules=dirty";

/** What differs from HEAD, less nested repositories, worktrees, caches and the sandbox's placeholders. */
export function readStatus(repo: Repository): Status {
  const entries = splitNul(git(repo, STATUS.split(" "), { env: ownLfsEnv(repo) }));
  const files = entries.flatMap((entry) => parseEntry(entry) ?? []);
  return {
    head: entries[0]?.match(HEAD_LINE)?.[1],
    files: files.filter(({ path, untracked }) => !untracked || couldBeCommitted(repo, path)),
  };
}

function couldBeCommitted(repo: Repository, path: string): boolean {
  const isNestedRepository = path.endsWith("/");
  return !isNestedRepository && !CACHE_FOLDER.test(path) && !CACHE_FILE.test(path) && !isPlaceholder(repo, path);
}

/** Where `git status --porcelain=v2` puts each field of an ordinary change, and of a conflict. */
const FIELDS: Record<string, { indexMode: number; diskMode: number; object: number; path: number }> = {
  "1": { indexMode: 4, diskMode: 5, object: 7, path: 8 },
  u: { indexMode: 4, diskMode: 6, object: 8, path: 10 },
};

function parseEntry(entry: string): DirtyFile | undefined {
  if (entry.startsWith("? ")) {
    return { path: entry.slice("? ".length), entry, unstaged: true, staged: false, untracked: true, isDeleted: false };
  }
  const position = FIELDS[entry.charAt(0)];
  if (!position) return undefined;
  const fields = entry.split(" ");
  const [inIndex, onDisk] = fields[1] ?? "";
  const unstaged = onDisk !== ".";
  const indexMode = fields[position.indexMode];
  const currentMode = unstaged ? fields[position.diskMode] : indexMode;
  return {
    path: fields.slice(position.path).join(" "),
    entry,
    unstaged,
    staged: inIndex !== "." || onDisk === "A",
    untracked: false,
    indexed: indexMode === ABSENT ? undefined : `${indexMode} ${fields[position.object]}`,
    isDeleted: currentMode === ABSENT,
  };
}

export function stage(repo: Repository, paths: string[], env: NodeJS.ProcessEnv = {}): void {
  if (paths.length === 0) return;
  git(repo, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input: joinNul(paths), env });
}

export const ignoredAmong = (repo: Repository, paths: string[]): string[] =>
  splitNul(tryGit(repo, ["check-ignore", "-z", "--stdin"], { input: joinNul(paths) }) ?? "");

export const listFiles = (repo: Repository): string[] =>
  splitNul(git(repo, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));

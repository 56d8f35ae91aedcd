import { copyFileSync, lstatSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../base/digest.ts";
import { readNote, unlessAbsent, writeNote } from "../base/files.ts";
import type { Repository } from "./locate.ts";
import { withScratchIndex } from "./objects.ts";
import { git } from "./run.ts";
import { type DirtyFile, readStatus, stage } from "./status.ts";

export type Exclusions = { globs: string[]; matches: (path: string) => boolean };

const LARGEST_READ_BYTES = 1024 * 1024;

/** The git tree hash of the working files, less `excluded`. Asking again about the same files costs one `git status`. */
export function fingerprint(repo: Repository, excluded: Exclusions): string {
  const status = readStatus(repo);
  const dirty = status.files.filter(({ path }) => !excluded.matches(path));
  const key = digest([status.head, excluded.globs, dirty.map((file) => [file.entry, signature(repo, file.path)])]);
  const memoFile = join(repo.gitDir, "pawl", "fingerprint.json");
  const memo = readNote<{ key: string; tree: string }>(memoFile);
  if (memo?.key === key) return memo.tree;
  const tree = writeTree(repo, dirty, excluded);
  writeNote(memoFile, { key, tree });
  return tree;
}

/** Changes whenever the file does. Timestamps alone would miss an edit within one clock tick. */
export function signature(repo: Repository, path: string): string {
  const file = join(repo.root, path);
  const stats = unlessAbsent(() => lstatSync(file));
  if (!stats) return "absent";
  const content = stats.isFile() && stats.size <= LARGEST_READ_BYTES ? digest(readFileSync(file)) : "";
  const submodule = stats.isDirectory() ? git({ ...repo, root: file }, ["rev-parse", "HEAD"]) : "";
  return `${stats.mode} ${stats.size} ${stats.ctimeMs} ${content}${submodule}`;
}

function writeTree(repo: Repository, dirty: DirtyFile[], excluded: Exclusions): string {
  return withScratchIndex(repo, (env, index) => {
    const original = join(repo.gitDir, "index");
    const stats = statSync(original, { throwIfNoEntry: false });
    if (stats) {
      copyFileSync(original, index);
      // Git trusts an entry that is older than its index, so a fresh timestamp would hide same-second edits.
      utimesSync(index, stats.atime, stats.mtime);
    }
    const unstaged = dirty.filter((file) => file.unstaged).map((file) => file.path);
    stage(repo, unstaged, env);
    const pathspecs = excluded.globs.map((glob) => `:(glob)${glob}`);
    git(repo, ["rm", "-rqf", "--cached", "--sparse", "--ignore-unmatch", "--", ...pathspecs], { env });
    return git(repo, ["write-tree"], { env });
  });
}

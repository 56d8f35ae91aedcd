import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Exclusions } from "../ticket/config/paths.ts";
import { digest } from "../util/digest.ts";
import { unlessAbsent } from "../util/files.ts";
import type { TreeId } from "../util/ids.ts";
import { Format, Note } from "../util/stored.ts";
import { ABSENT, editTree, type TreeEntry } from "./edit-tree.ts";
import type * as schema from "./fingerprint-schema.ts";
import { ownLfsEnv } from "./lfs.ts";
import type { Repository } from "./locate.ts";
import { lastRepack, withScratchIndex } from "./objects.ts";
import { git, joinNul, splitNul } from "./run.ts";
import { type DirtyFile, type Status, stage } from "./status.ts";
import { diffTrees, emptyTree, treeOf } from "./trees.ts";

const LARGEST_READ_BYTES = 1024 * 1024;

const loadSchema = (): typeof schema => require("./fingerprint-schema.ts");

export const lastFingerprint = (repo: Repository) =>
  new Note(
    join(repo.gitDir, "pawl", "fingerprint.json"),
    new Format("fingerprint", () => loadSchema().lastFingerprint),
  );

/** The git tree hash of HEAD with the files of `status`, less `excluded`. Asking again about the same starts no git. */
export function fingerprint(repo: Repository, excluded: Exclusions, status: Status): TreeId {
  const dirty = status.files.filter(({ path }) => !excluded.matches(path));
  const committedKey = `${status.head} ${excluded.globs} ${lastRepack(repo)}`;
  const key = digest([committedKey, dirty.map((file) => [file.entry, signature(repo, file.path)])]);
  const last = lastFingerprint(repo).read();
  if (last?.key === key) return last.tree;
  const committed = last?.committedKey === committedKey ? last.committed : withoutExcluded(repo, status.head, excluded);
  const removals = dirty.map(({ path }) => ({ path, mode: ABSENT, object: "" }));
  const present = dirty.filter((file) => !file.isDeleted);
  const tree = editTree(repo, committed, [...removals, ...storeFiles(repo, present)]);
  lastFingerprint(repo).write({ committedKey, committed, key, tree });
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

/** The tree of `revision` as a fingerprint would have it. */
export function withoutExcluded(repo: Repository, revision: string | undefined, { globs }: Exclusions): TreeId {
  const empty = emptyTree(repo);
  return revision ? editTree(repo, treeOf(repo, revision), diffTrees(repo, revision, empty, globs)) : empty;
}

/** Stores `files` as `git add` would, through an index that holds nothing else. */
function storeFiles(repo: Repository, files: DirtyFile[]): TreeEntry[] {
  if (files.length === 0) return [];
  return withScratchIndex(repo, (env) => {
    // Git takes line endings, and modes that the disk cannot hold, from the entry that is there.
    const input = joinNul(files.flatMap(({ indexed, path }) => (indexed ? `${indexed}\t${path}` : [])));
    if (input) git(repo, ["update-index", "-z", "--index-info"], { env, input });
    const unstagedPaths = files.filter(({ unstaged }) => unstaged).map(({ path }) => path);
    stage(repo, unstagedPaths, { ...env, ...ownLfsEnv(repo) });
    return splitNul(git(repo, ["ls-files", "--stage", "-z"], { env })).map((line) => {
      const [mode = "", object = ""] = line.split(" ", 2);
      return { mode, object, path: line.slice(line.indexOf("\t") + 1) };
    });
  });
}

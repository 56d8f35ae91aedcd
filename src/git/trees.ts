import type { TreeId } from "../util/ids.ts";
import { editTree, type TreeEntry } from "./edit-tree.ts";
import type { Repository } from "./locate.ts";
import { snapshotEnv, withScratchIndex } from "./objects.ts";
import { git, gitBytes, joinNul, spawnGit, splitNul, tryGit } from "./run.ts";

// Every `tree` here may also be a commit or a fingerprint.

/** `previous` is the object that the file was before. */
export type TreeChange = TreeEntry & { status: "added" | "deleted" | "modified"; previous: string };

/** Captures the new mode, the old and new objects, the status and the path. */
const RAW_CHANGE = /:\d+ (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g;
/** Captures the lines added and removed, and the path, which for a moved file is the new one. */
const LINE_COUNTS = /([\d-]+)\t([\d-]+)\t(?:\0[^\0]+\0)?([^\0]+)\0/g;
/** Captures the mode, the object and the size. */
const LISTED_FILE = /^(\d+) blob (\w+) +(\w+)\t/;

const STATUSES: Record<string, TreeChange["status"]> = { A: "added", D: "deleted" };

const readSnapshots = (repo: Repository, args: string[]): string =>
  git(repo, args, { env: { ...snapshotEnv(repo), GIT_LITERAL_PATHSPECS: "1" } });

const OBJECT_ID = /^[\da-f]{40,}$/;
/** Git's answers about objects, which never change, for as long as one command or hook holds the repository. */
const knownDiffs = new WeakMap<Repository, Map<string, string>>();

/** With `globs`, only the files that they match. */
export function diffTrees(repo: Repository, from: string, to: string, globs: string[] = []): TreeChange[] {
  if (from === to) return [];
  const diff = ["diff-tree", "-r", "-z", "--no-renames", from, to, "--", ...globs.map((glob) => `:(glob)${glob}`)];
  const known = knownDiffs.get(repo) ?? new Map<string, string>();
  const question = joinNul(diff);
  const output = known.get(question) ?? git(repo, diff, { env: snapshotEnv(repo) });
  if (OBJECT_ID.test(from) && OBJECT_ID.test(to)) {
    known.set(question, output);
    knownDiffs.set(repo, known);
  }
  return [...output.matchAll(RAW_CHANGE)].map(([, mode = "", previous = "", object = "", letter = "", path = ""]) => ({
    path,
    mode,
    previous,
    object,
    status: STATUSES[letter] ?? "modified",
  }));
}

/** Lines added plus lines removed, per file. A moved file counts only what changed in it. */
export function changedLines(repo: Repository, from: string, to: string): { path: string; lines: number }[] {
  const output = readSnapshots(repo, ["diff-tree", "-r", "-z", "-M", "--numstat", from, to]);
  return [...output.matchAll(LINE_COUNTS)].map(([, added, removed, path = ""]) => ({
    path,
    lines: (Number(added) || 0) + (Number(removed) || 0),
  }));
}

/** A tree that was noted earlier may have been pruned or collected since, or some of its folders may. */
export const hasTree = (repo: Repository, tree: string): boolean =>
  spawnGit(repo, ["ls-tree", "-r", "-d", "--name-only", tree], { env: snapshotEnv(repo) }).status === 0;

export const treeOf = (repo: Repository, revision: string): TreeId =>
  readSnapshots(repo, ["rev-parse", `${revision}^{tree}`]) as TreeId;

/** `from` with `changes` made to it. */
export const overlay = <From extends string>(repo: Repository, from: From, changes: TreeEntry[]): From | TreeId =>
  changes.length === 0 ? from : editTree(repo, treeOf(repo, from), changes);

/** `tree` with the files that `wanted` picks as `donor` has them. */
export function withFilesFrom<From extends string>(
  repo: Repository,
  tree: From,
  donor: string,
  wanted: (path: string) => boolean,
): From | TreeId {
  const changes = diffTrees(repo, tree, donor).filter(({ path }) => wanted(path));
  return overlay(repo, tree, changes);
}

export function patch(repo: Repository, from: string, changes: TreeChange[], contextLines = 3): string {
  const to = overlay(repo, from, changes);
  const diff = ["diff-tree", "-r", "-M", `-U${contextLines}`, "--full-index", from, to];
  return readSnapshots(repo, ["-c", "core.quotePath=false", ...diff]);
}

export function readFromTree(repo: Repository, tree: string, path: string): Buffer | undefined {
  const { status, stdout } = spawnGit(repo, ["cat-file", "blob", `${tree}:${path}`], { env: snapshotEnv(repo) });
  return status === 0 ? stdout : undefined;
}

/** Many files for the price of one git. An object that does not exist reads as empty. */
export function readBlobs(repo: Repository, objects: string[]): Buffer[] {
  if (objects.length === 0) return [];
  const stdout = gitBytes(repo, ["cat-file", "--batch"], { env: snapshotEnv(repo), input: `${objects.join("\n")}\n` });
  const blobs: Buffer[] = [];
  let offset = 0;
  while (blobs.length < objects.length) {
    // Git answers "<id> <type> <size>", the content and a newline, or else only "<name> missing".
    const start = stdout.indexOf("\n", offset) + 1;
    const header = stdout.toString("latin1", offset, start);
    const size = Number.parseInt(header.split(" ")[2] ?? "", 10);
    const isMissing = Number.isNaN(size);
    blobs.push(stdout.subarray(start, isMissing ? start : start + size));
    offset = isMissing ? start : start + size + 1;
  }
  return blobs;
}

export const storeText = (repo: Repository, text: string | Uint8Array): string =>
  git(repo, ["hash-object", "-w", "--stdin"], { env: snapshotEnv(repo), input: text });

export const emptyTree = (repo: Repository): TreeId => readSnapshots(repo, ["mktree"]) as TreeId;

export const listTree = (repo: Repository, tree: string): { path: string; entry: string }[] =>
  splitNul(readSnapshots(repo, ["ls-tree", "-r", "-z", tree])).map((entry) => ({
    entry,
    path: entry.slice(entry.indexOf("\t") + 1),
  }));

/** The file at `path` in `tree`. It is "pruned" if git no longer has it, or a folder on the way to it. */
export function entryAt(repo: Repository, tree: string, path: string): TreeEntry | "absent" | "pruned" {
  const env = { ...snapshotEnv(repo), GIT_LITERAL_PATHSPECS: "1" };
  const listed = tryGit(repo, ["ls-tree", "--long", tree, "--", path], { env });
  const [, mode, object = "", size] = listed?.match(LISTED_FILE) ?? [];
  if (listed === undefined || size === "BAD") return "pruned";
  return mode ? { mode, object, path } : "absent";
}

/** Writes `entries` under `folder`, as a checkout would. The user's index is not touched. */
export function writeFiles(repo: Repository, entries: TreeEntry[], folder: string): void {
  if (entries.length === 0) return;
  withScratchIndex(repo, (env) => {
    const input = joinNul(entries.map(({ mode, object, path }) => `${mode} ${object}\t${path}`));
    git(repo, ["update-index", "-z", "--index-info"], { env, input });
    git(repo, ["checkout-index", "--force", `--prefix=${folder}/`, "--all"], { env });
  });
}

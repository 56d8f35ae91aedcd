import type { Repository } from "./locate.ts";
import { snapshotEnv, withScratchIndex } from "./objects.ts";
import { git, joinNul, spawnGit, splitNul } from "./run.ts";

// Every `tree` here may also be a commit or a fingerprint.

export type TreeChange = { path: string; status: "added" | "deleted" | "modified"; mode: string; object: string };

const STATUSES: Record<string, TreeChange["status"]> = { A: "added", D: "deleted" };

const readSnapshots = (repo: Repository, args: string[]): string =>
  git(repo, args, { env: { ...snapshotEnv(repo), GIT_LITERAL_PATHSPECS: "1" } });

export function diffTrees(repo: Repository, from: string, to: string): TreeChange[] {
  if (from === to) return [];
  const output = readSnapshots(repo, ["diff-tree", "-r", "-z", "--no-renames", from, to]);
  return [...output.matchAll(/:\d+ (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g)].map(
    ([, mode = "", object = "", letter = "", path = ""]) => ({
      path,
      mode,
      object,
      status: STATUSES[letter] ?? "modified",
    }),
  );
}

/** Lines added plus lines removed, per file. A moved file counts only what changed in it. */
export function changedLines(repo: Repository, from: string, to: string): { path: string; lines: number }[] {
  const output = readSnapshots(repo, ["diff-tree", "-r", "-z", "-M", "--numstat", from, to]);
  return [...output.matchAll(/([\d-]+)\t([\d-]+)\t(?:\0[^\0]+\0)?([^\0]+)\0/g)].map(
    ([, added, removed, path = ""]) => ({
      path,
      lines: (Number(added) || 0) + (Number(removed) || 0),
    }),
  );
}

/** `from` with `changes` made to it. */
export function overlay(repo: Repository, from: string, changes: TreeChange[]): string {
  if (changes.length === 0) return from;
  return withScratchIndex(repo, (env) => {
    git(repo, ["read-tree", from], { env });
    const input = joinNul(changes.map(({ mode, object, path }) => `${mode} ${object}\t${path}`));
    git(repo, ["update-index", "-z", "--index-info"], { env, input });
    return git(repo, ["write-tree"], { env });
  });
}

/** `tree` with the files that `wanted` picks as `donor` has them. */
export function borrow(repo: Repository, tree: string, donor: string, wanted: (path: string) => boolean): string {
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

export const storeText = (repo: Repository, text: string): string =>
  git(repo, ["hash-object", "-w", "--stdin"], { env: snapshotEnv(repo), input: text });

export const emptyTree = (repo: Repository): string => readSnapshots(repo, ["mktree"]);

export const listTree = (repo: Repository, tree: string): { path: string; entry: string }[] =>
  splitNul(readSnapshots(repo, ["ls-tree", "-r", "-z", tree])).map((entry) => ({
    entry,
    path: entry.slice(entry.indexOf("\t") + 1),
  }));

/** Writes the tree's files, or only `paths`, under `folder`. The user's index is not touched. */
export function writeFiles(repo: Repository, tree: string, folder: string, paths?: string[]): void {
  withScratchIndex(repo, (env) => {
    git(repo, ["read-tree", tree], { env });
    const which = paths ? ["-z", "--stdin"] : ["--all"];
    git(repo, ["checkout-index", "--force", `--prefix=${folder}/`, ...which], { env, input: joinNul(paths ?? []) });
  });
}

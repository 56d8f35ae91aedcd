import { lstatSync } from "node:fs";
import { join } from "node:path";
import { unlessAbsent } from "../util/files.ts";
import { ownLfsEnv } from "./lfs.ts";
import type { Repository } from "./locate.ts";
import { snapshotEnv, withScratchIndex } from "./objects.ts";
import { operationInProgress, resolveCommit } from "./refs.ts";
import { git } from "./run.ts";
import { stage } from "./status.ts";
import { emptyTree } from "./trees.ts";

/**
 * New content for a file. `earlier` are the objects that it may have been made from: the file as each parent has it,
 * and the files that the same change deletes, since it may be one of them moved.
 */
export type Version = { path: string; object: string; earlier(): string[]; commit?: string | undefined };

const RAW = ["-r", "-z", "--raw", "--no-renames"];
/** A commit's id, or a changed file: its modes, its objects and its path. */
const RECORD = /:+((?:\d{6} )+)([\da-f ]+) [A-Z]+\0([^\0]+)\0|([\da-f]+)\0/g;
const isObject = (object: string) => /[^0]/.test(object);

type Change = { path: string; mode: string; object: string; previous: string[] };

function parse(output: string): Version[] {
  const groups: { commit?: string; changes: Change[] }[] = [{ changes: [] }];
  for (const [, modes = "", objects = "", path = "", commit] of output.matchAll(RECORD)) {
    if (commit) groups.push({ commit, changes: [] });
    else {
      const previous = objects.split(" ");
      const object = previous.pop() ?? "";
      groups.at(-1)?.changes.push({ path, mode: modes.slice(-7, -1), object, previous: previous.filter(isObject) });
    }
  }
  return groups.flatMap(({ commit, changes }) => {
    const deleted = changes.flatMap(({ object, previous }) => (isObject(object) ? [] : previous));
    const moved = new Set(deleted);
    return changes
      .filter(({ mode, object, previous }) => /^1[02]0/.test(mode) && !previous.includes(object) && !moved.has(object))
      .map(({ path, object, previous }) => ({ path, object, commit, earlier: () => [...previous, ...deleted] }));
  });
}

/** Between two commits or fingerprints. */
export const versionsBetween = (repo: Repository, from: string, to: string): Version[] =>
  parse(git(repo, ["diff-tree", ...RAW, from, to], { env: snapshotEnv(repo) }));

/** Of a merge, only the files that it took from neither parent. */
export const versionsInCommits = (repo: Repository, commits: string[]): Version[] =>
  parse(git(repo, ["diff-tree", ...RAW, "-c", "--root", "--stdin"], { input: `${commits.join("\n")}\n` }));

/** What a merge, rebase, cherry-pick or revert that has stopped halfway is bringing in. */
const INCOMING = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD^"];

/** What a commit would add to the history if the working files at `restaged` were staged. The index is not touched. */
export function versionsStaged(repo: Repository, restaged: string[] = []): Version[] {
  if (restaged.length === 0) return versionsInIndex(repo, {});
  const isFolder = (path: string) => unlessAbsent(() => lstatSync(join(repo.root, path)))?.isDirectory();
  const files = restaged.filter((path) => !isFolder(path));
  return withScratchIndex(repo, (env) => {
    git(repo, ["update-index", "-z", "--index-info"], { env, input: git(repo, ["ls-files", "--stage", "-z"]) });
    stage(repo, files, { ...env, ...ownLfsEnv(repo) });
    return versionsInIndex(repo, env);
  });
}

function versionsInIndex(repo: Repository, env: NodeJS.ProcessEnv): Version[] {
  const against = (tree: string) => parse(git(repo, ["diff-index", "--cached", ...RAW, tree], { env }));
  const versions = against(resolveCommit(repo, "HEAD") ?? emptyTree(repo));
  const incoming = operationInProgress(repo) && INCOMING.find((name) => resolveCommit(repo, name));
  if (!incoming) return versions;
  const newToThem = new Map(against(incoming).map((version) => [version.path, version]));
  return versions.flatMap((version) => {
    const theirs = newToThem.get(version.path);
    return theirs ? { ...version, earlier: () => [...version.earlier(), ...theirs.earlier()] } : [];
  });
}

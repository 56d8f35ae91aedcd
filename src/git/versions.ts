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
const COMMIT_OR_CHANGE = /:+((?:\d{6} )+)([\da-f ]+) [A-Z]+\0([^\0]+)\0|([\da-f]+)\0/g;
const ALL_ZEROS = /^0*$/;
const FILE_OR_LINK_MODE = /^1[02]0/;

const isObject = (object: string) => !ALL_ZEROS.test(object);

type Change = { path: string; mode: string; object: string; previous: string[] };

/** What one commit changes. A plain diff has no `commit`. */
type Diff = { commit?: string; changes: Change[] };

function parseDiffs(output: string): Diff[] {
  const diffs: Diff[] = [{ changes: [] }];
  for (const [, modes = "", objects = "", path = "", commit] of output.matchAll(COMMIT_OR_CHANGE)) {
    if (commit) {
      diffs.push({ commit, changes: [] });
      continue;
    }
    // Each parent's mode and object come first, and the new ones last.
    const mode = modes.trimEnd().split(" ").at(-1) ?? "";
    const ids = objects.split(" ");
    const previous = ids.slice(0, -1).filter(isObject);
    diffs.at(-1)?.changes.push({ path, mode, object: ids.at(-1) ?? "", previous });
  }
  return diffs;
}

function versionsIn({ commit, changes }: Diff): Version[] {
  const deleted = changes.flatMap(({ object, previous }) => (isObject(object) ? [] : previous));
  const moved = new Set(deleted);
  const isNewContent = ({ mode, object, previous }: Change) =>
    FILE_OR_LINK_MODE.test(mode) && !previous.includes(object) && !moved.has(object);
  return changes
    .filter(isNewContent)
    .map(({ path, object, previous }) => ({ path, object, commit, earlier: () => [...previous, ...deleted] }));
}

const parse = (output: string): Version[] => parseDiffs(output).flatMap(versionsIn);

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
  const incoming = operationInProgress(repo) ? INCOMING.find((name) => resolveCommit(repo, name)) : undefined;
  if (!incoming) return versions;
  const newToThem = new Map(against(incoming).map((version) => [version.path, version]));
  return versions.flatMap((version) => {
    const theirs = newToThem.get(version.path);
    return theirs ? { ...version, earlier: () => [...version.earlier(), ...theirs.earlier()] } : [];
  });
}

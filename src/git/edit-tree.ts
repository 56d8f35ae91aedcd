import type { TreeId } from "../util/ids.ts";
import type { Repository } from "./locate.ts";
import { snapshotEnv } from "./objects.ts";
import { git } from "./run.ts";

/** A file as a tree is to have it. The mode `ABSENT` takes it out. */
export type TreeEntry = { path: string; mode: string; object: string };

export const ABSENT = "000000";

const BRANCH = "refs/pawl/scratch";
// It writes no pack, so that each object can be collected by itself.
const FAST_IMPORT =
  "-c core.ignoreCase=false -c core.fsync=none -c fastimport.unpackLimit=1000000 fast-import --quiet --done";

const LISTED_TREE = /^040000 tree (\w+)\t.*/;

const quoted = (path: string) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/**
 * `tree`, which must be a tree's own hash, with `entries` put in. fast-import reads and writes only the folders on the
 * way to them, where an index would hold every file. Its branch is reset before the end, so no ref is written.
 */
export function editTree(repo: Repository, tree: TreeId, entries: TreeEntry[]): TreeId {
  if (entries.length === 0) return tree;
  const removed = entries.filter(({ mode }) => mode === ABSENT);
  const added = entries.filter(({ mode }) => mode !== ABSENT);
  const stream = [
    `commit ${BRANCH}\ncommitter Pawl <> 0 +0000\ndata 0\nM 040000 ${tree} ""`,
    // First, since a file may take the place of a folder.
    ...removed.map(({ path }) => `D ${quoted(path)}`),
    ...added.map(({ mode, object, path }) => `M ${mode} ${object} ${quoted(path)}`),
    `ls ""\n\nreset ${BRANCH}\ndone\n`,
  ];
  const root = git(repo, FAST_IMPORT.split(" "), { env: snapshotEnv(repo), input: stream.join("\n") });
  return root.replace(LISTED_TREE, "$1") as TreeId;
}

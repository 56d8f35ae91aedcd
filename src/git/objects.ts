import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../util/files.ts";
import { takeLease } from "./leases.ts";
import type { Repository } from "./locate.ts";

export const objectStore = (repo: Repository): string => join(repo.commonDir, "pawl", "objects");

/**
 * Points git at Pawl's own object store, which reads through to the repository's. Snapshots of uncommitted work
 * go there, so that `git gc` cannot prune them and the user's store never holds their untracked files.
 */
export function snapshotEnv(repo: Repository): NodeJS.ProcessEnv {
  const objects = objectStore(repo);
  const alternates = join(objects, "info", "alternates");
  takeLease(repo);
  if (!existsSync(alternates)) writeAtomically(alternates, "../../objects\n");
  // Git LFS looks for a file that it lacks beside each alternate, and so finds Pawl's.
  return { GIT_OBJECT_DIRECTORY: objects, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
}

/** Changes when `git gc` has run, which may have pruned objects that a snapshot shares with the repository. */
export const lastRepack = (repo: Repository): number | undefined =>
  statSync(join(repo.commonDir, "objects", "pack"), { throwIfNoEntry: false })?.mtimeMs;

export function withScratchIndex<T>(repo: Repository, use: (env: NodeJS.ProcessEnv) => T): T {
  const parent = join(repo.gitDir, "pawl");
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "index-"));
  try {
    return use({ ...snapshotEnv(repo), GIT_INDEX_FILE: join(folder, "index") });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../base/files.ts";
import type { Repository } from "./locate.ts";

/**
 * Points git at Pawl's own object store, which reads through to the repository's. Snapshots of uncommitted work
 * go there, so that `git gc` cannot prune them and the user's store never holds their untracked files.
 */
export function snapshotEnv(repo: Repository): NodeJS.ProcessEnv {
  const objects = join(repo.commonDir, "pawl", "objects");
  const alternates = join(objects, "info", "alternates");
  if (!existsSync(alternates)) writeAtomically(alternates, "../../objects\n");
  return { GIT_OBJECT_DIRECTORY: objects };
}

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

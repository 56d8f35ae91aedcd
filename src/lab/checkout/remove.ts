import { chmodSync, lstatSync, rmSync } from "node:fs";
import { pathsIn } from "../../util/files.ts";

const OWNERS_RIGHTS = 0o700;

/** Removes `path`, also where a run left read-only folders in it, as Go does in its module cache. */
export function remove(path: string): void {
  const options = { recursive: true, force: true, maxRetries: 3 };
  try {
    rmSync(path, options);
  } catch (error) {
    if (!openFolders(path)) throw error;
    rmSync(path, options);
  }
}

/** Gives the owner every right to `path`, if it is a folder that lacks one. Says whether it did. */
export function openFolder(path: string, stats = lstatSync(path, { throwIfNoEntry: false })): boolean {
  if (!stats?.isDirectory() || (stats.mode & OWNERS_RIGHTS) === OWNERS_RIGHTS) return false;
  chmodSync(path, stats.mode | OWNERS_RIGHTS);
  return true;
}

/** The same for every folder in `path` too. Follows no link. */
export function openFolders(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  const wasClosed = openFolder(path, stats);
  const wereClosedInside = pathsIn(path).map(openFolders);
  return wasClosed || wereClosedInside.includes(true);
}

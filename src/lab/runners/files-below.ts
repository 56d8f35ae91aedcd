import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const NEVER_SEARCHED = new Set([".git", "node_modules", ".venv", ".gradle", "classes", "test-classes"]);

/** The files in and below `folder`, even those that git ignores, less dependencies and compiled classes. */
export function filesBelow(folder: string): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    // Not made yet, or a container's volume that is closed to this user.
    return [];
  }
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return [path];
    return entry.isDirectory() && !NEVER_SEARCHED.has(entry.name) ? filesBelow(path) : [];
  });
}

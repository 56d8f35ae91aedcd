import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LIMITS } from "../shell/effects.ts";

/** A path that cannot be looked at (missing, below a file, too long, forbidden) is simply not there. */
function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function kindOf(path: string): "file" | "folder" | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats && (stats.isDirectory() ? "folder" : "file");
}

export const list = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? [];

export const read = (path: string): string | undefined =>
  attempt(() => {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LIMITS.characters / 4 ? readFileSync(path, "utf8") : undefined;
  });

/** Follows links and takes the disk's own spelling, as far as the path exists. */
export function realPath(path: string): string {
  const real = attempt(() => realpathSync.native(path));
  return real ?? (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));
}

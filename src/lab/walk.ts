import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

export type WalkOptions = { most: number; followsLinks?: boolean; skips?: (path: string) => boolean };

/** `start` and all that is under it, nearest first. It ends with "too-many" if that is more than `most`. */
export function* walk(start: string, options: WalkOptions): Generator<{ path: string; stats: Stats } | "too-many"> {
  const { most, followsLinks, skips } = options;
  const paths = [start];
  for (const [index, path] of paths.entries()) {
    if (index === most) return yield "too-many";
    try {
      const stats = followsLinks ? statSync(path) : lstatSync(path);
      yield { path, stats };
      if (!stats.isDirectory() || paths.length > most) continue;
      for (const name of readdirSync(path)) if (!skips?.(join(path, name))) paths.push(join(path, name));
    } catch {
      // A dangling link, a closed folder, or a file that has just gone.
    }
  }
}

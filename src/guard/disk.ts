import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { realPath } from "../git/locate.ts";
import { LIMITS } from "./shell/effects.ts";

const WINDOWS = process.platform === "win32";
const GIT_BASH_DRIVE = /^\/([a-z])(\/|$)/i;

export const forShell = (path: string): string => (WINDOWS ? path.replaceAll("\\", "/") : path);

/** Git Bash spells `C:\` as `/c/`. */
export const fromShell = (path: string, windows = WINDOWS): string =>
  windows ? path.replace(GIT_BASH_DRIVE, "$1:/") : path;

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

/** Where a write to `path` lands, even through a link whose target is not there yet. */
export function destinationOf(path: string, links = 8): string {
  const real = attempt(() => realPath(path)) ?? path;
  const target = links > 0 && !kindOf(real) ? attempt(() => readlinkSync(real)) : undefined;
  return target ? destinationOf(resolve(dirname(real), target), links - 1) : real;
}

/** The real path for one that a command names. */
export const onDisk = (path: string): string => destinationOf(fromShell(path));

/** The same for a deletion, which takes a link and leaves its target alone. */
export const deletedOnDisk = (path: string): string => {
  const native = fromShell(path);
  return join(destinationOf(dirname(native)), basename(native));
};

/** `path` as seen from `folder`, with forward slashes, if it is that folder or lies inside it. */
export function within(folder: string, path: string): string | undefined {
  const inside = relative(folder, path).split(sep).join("/");
  return isAtOrBelow("..", inside) || isAbsolute(inside) ? undefined : inside;
}

export const contains = (folder: string, path: string): boolean => within(folder, path) !== undefined;

/** The same for two paths that are relative to a worktree, whose root is "". */
export const isAtOrBelow = (folder: string, path: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

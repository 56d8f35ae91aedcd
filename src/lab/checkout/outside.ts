import { accessSync, constants, type Stats } from "node:fs";
import { delimiter, dirname, join, parse, relative } from "node:path";

/** Where the copy of `path` goes. `copies` stands for the root of the file system, so that neighbours stay neighbours. */
export const mirrorPath = (copies: string, path: string): string => join(copies, relative(parse(path).root, path));

/** A device or a socket, a program on `PATH`, or a file that this user cannot change. A copy of one may not work. */
export function belongsToSystem(path: string, stats: Stats, env: NodeJS.ProcessEnv): boolean {
  if (stats.isDirectory()) return false;
  if (!stats.isFile()) return true;
  const isOnPath = env.PATH?.split(delimiter).includes(dirname(path)) ?? false;
  return !allows(path, constants.W_OK) || (isOnPath && allows(path, constants.X_OK));
}

function allows(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** A link may dangle, loop, or lead into a folder that is closed to this user. */
export function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

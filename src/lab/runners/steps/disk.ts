import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Host } from "../../../guard/shell/effects.ts";

const LARGEST_SCRIPT_BYTES = 500_000;

/** A file that cannot be read counts as absent: the run itself will say what is wrong. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readScript(path: string): string | undefined {
  const stats = statSync(path);
  return stats.isFile() && stats.size <= LARGEST_SCRIPT_BYTES ? readFileSync(path, "utf8") : undefined;
}

/** Lets the shell reader look at the disk. A test command's steps need nothing from git. */
export const diskHost = (env: NodeJS.ProcessEnv): Host => ({
  env,
  kindOf: (path) => orNothing(() => (statSync(path).isDirectory() ? "folder" : "file")),
  list: (folder) => orNothing(() => readdirSync(folder)) ?? [],
  read: (path) => orNothing(() => readScript(path)),
  repository: () => undefined,
  isRevision: () => false,
  gitAlias: () => undefined,
});

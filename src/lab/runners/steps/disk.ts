import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Host } from "../../../shell/effects.ts";
import { contentOf, kindOf, namesIn } from "../../../shell/files.ts";
import type { Scope } from "../../../shell/scope.ts";

const LARGEST_SCRIPT_BYTES = 500_000;
const NEVER_SEARCHED = /^(\.|(node_modules|target|build|src)$)/;

/** What Pawl may not read is to it as good as absent: the run itself will say what is wrong. */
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

export const diskHost = (env: NodeJS.ProcessEnv): Host => ({
  env,
  kindOf: (path) => orNothing(() => (statSync(path).isDirectory() ? "folder" : "file")),
  list: (folder) => orNothing(() => readdirSync(folder)) ?? [],
  read: (path) => orNothing(() => readScript(path)),
  repository: () => undefined,
  isRevision: () => false,
  gitAlias: () => undefined,
});

/** A file's data, or nothing if it is absent or malformed. */
export const readData = <T>(scope: Scope, path: string, parse: (text: string) => T = JSON.parse): T | undefined =>
  orNothing(() => parse(contentOf(scope, path)) ?? undefined);

/** `folder` and the folders that could hold a package, down to `depth` levels below it. */
export function foldersFrom(scope: Scope, folder: string, depth: number): string[] {
  if (kindOf(scope, folder) !== "folder") return [];
  const names = depth > 0 ? namesIn(scope, folder).filter((name) => !NEVER_SEARCHED.test(name)) : [];
  return [folder, ...names.flatMap((name) => foldersFrom(scope, `${folder}/${name}`, depth - 1))];
}

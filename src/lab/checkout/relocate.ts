import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { escapeRegExp } from "../../util/text.ts";

/** Folders, each with the folder that stands for it in the copy. */
export type Relocation = ReadonlyMap<string, string>;

export const isWithin = (path: string, folder: string): boolean => path === folder || path.startsWith(folder + sep);

/** A worktree may lie inside the main checkout, so the longer path has to be tried first. */
const longestFirst = (paths: Iterable<string>) => [...paths].sort((one, other) => other.length - one.length);

/** Where `path` is in the copy. Undefined if it lies outside all that was copied. */
export function relocatePath(path: string, relocation: Relocation): string | undefined {
  const from = longestFirst(relocation.keys()).find((folder) => isWithin(path, folder));
  return from ? relocation.get(from) + path.slice(from.length) : undefined;
}

/** Gives a function that rewrites the folders wherever a text names them, as paths or as `file:` URLs. */
export function textRelocator(relocation: Relocation): (text: string) => string {
  const spellings = new Map(relocation);
  for (const [from, to] of relocation) spellings.set(pathToFileURL(from).href, pathToFileURL(to).href);
  const escaped = longestFirst(spellings.keys()).map(escapeRegExp);
  // A root as short as /app must not match inside src/app or /app-data.
  const pattern = new RegExp(`(?<![\\w.@~*})-])(${escaped.join("|")})(?![\\w.-])`, "g");
  return (text) => text.replace(pattern, (from) => spellings.get(from) ?? from);
}

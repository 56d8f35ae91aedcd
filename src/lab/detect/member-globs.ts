// The globs with which a workspace lists its packages. One that starts with `!` leaves packages out.
import { type Dirent, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import type { Manifest } from "./manifests.ts";

const NEVER_A_PACKAGE = /^(\.|node_modules$)/;

export function globsInManifest(manifest: Manifest | undefined): string[] | undefined {
  const workspaces = manifest?.workspaces;
  return Array.isArray(workspaces) ? workspaces : workspaces?.packages;
}

/** Without a leading `./` or a trailing slash. */
export const tidyGlobs = (globs: string[] = []): string[] =>
  globs.map((glob) => glob.replace(/(?<=^!?)\.\/|\/$/g, "")).filter(Boolean);

export function isListed(member: string, globs: string[]): boolean {
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const ignore = globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1));
  return picomatch(wanted, { ignore })(member);
}

/** The folders below `top` that `globs` list, relative to it. */
export function listedFolders(top: string, globs: string[]): string[] {
  const candidates = globs.flatMap((glob) => expand(top, ".", glob.split("/")));
  return [...new Set(candidates)].filter((folder) => folder !== "." && isListed(folder, globs));
}

/** Lists only the folders that the glob leads through, so a large package costs no more than a small one. */
function expand(top: string, folder: string, segments: string[]): string[] {
  const [segment, ...rest] = segments;
  if (segment === undefined) return [folder];
  if (!picomatch.scan(segment).isGlob) return expand(top, posix.join(folder, segment), rest);
  const entries = entriesOf(join(top, folder)).filter(({ name }) => !NEVER_A_PACKAGE.test(name));
  if (segment !== "**") {
    const children = entries.filter((entry) => entry.isDirectory() || entry.isSymbolicLink());
    return children.flatMap(({ name }) => expand(top, posix.join(folder, name), rest));
  }
  const children = entries.filter((entry) => entry.isDirectory() && entry.name !== "dist");
  const deeper = children.flatMap(({ name }) => expand(top, posix.join(folder, name), segments));
  return [...expand(top, folder, rest), ...deeper];
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Absent, or a container's volume that is closed to this user.
    return [];
  }
}

import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { parseDocument } from "yaml";
import { parseNote, readIfPresent, unlessAbsent } from "../../base/files.ts";

export type Manifest = {
  name?: string;
  scripts?: Record<string, string>;
  packageManager?: string;
  workspaces?: string[] | { packages?: string[] };
  [key: string]: unknown;
};

/** `folder` is from the repository's root, and "." for the root itself. */
export type Package = { folder: string; manifest: Manifest };

/** A lone package is a workspace of one. `packages` includes `top`. */
export type Workspace = { root: string; top: Package; packages: Package[]; byFolder: Map<string, Package> };

const DEPENDENCY_LISTS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

export const isInside = (path: string, folder: string): boolean =>
  folder === "." || path === folder || path.startsWith(`${folder}/`);

/** The innermost package that holds `path`. */
export function ownerOf(workspace: Workspace, path: string): Package | undefined {
  const parent = posix.dirname(path);
  return workspace.byFolder.get(path) ?? (parent === path ? undefined : ownerOf(workspace, parent));
}

/** The packages of the same workspace that `manifest` lists. */
export function siblingsOf({ packages }: Workspace, { manifest }: Package): Package[] {
  const names = DEPENDENCY_LISTS.flatMap((list) => Object.keys(manifest[list] ?? {}));
  return packages.filter((other) => other.manifest !== manifest && names.includes(other.manifest.name ?? ""));
}

/** The folder of the workspace that lists the package at `folder`, or else that package's own. */
export function workspaceFolder(root: string, folder: string): string {
  for (let above = folder; above !== "."; ) {
    above = posix.dirname(above);
    if (isListed(posix.relative(above, folder), memberGlobs(root, above))) return above;
  }
  return folder;
}

export function openWorkspace(root: string, folder: string): Workspace | undefined {
  const globs = memberGlobs(root, folder);
  const manifest = readManifest(root, folder);
  if (!manifest && globs.length === 0) return undefined;
  const top = { folder, manifest: manifest ?? {} };
  const candidates = globs.flatMap((glob) => expand(join(root, folder), ".", glob.split("/")));
  const members = [...new Set(candidates)]
    .filter((member) => member !== "." && isListed(member, globs))
    .map((member) => posix.join(folder, member))
    .sort()
    .flatMap((member) => {
      const own = readManifest(root, member);
      return own ? [{ folder: member, manifest: own }] : [];
    });
  const packages = [top, ...members];
  return { root, top, packages, byFolder: new Map(packages.map((owner) => [owner.folder, owner])) };
}

/** A broken manifest reads as absent: the package manager says what is wrong with it when the tests run. */
export const readManifest = (root: string, folder: string): Manifest | undefined =>
  parseNote<Manifest>(readIfPresent(join(root, folder, "package.json"))?.replace(/^\uFEFF/, "")) ?? undefined;

function memberGlobs(root: string, folder: string): string[] {
  const pnpm = readIfPresent(join(root, folder, "pnpm-workspace.yaml"));
  const listed = pnpm === undefined ? readManifest(root, folder)?.workspaces : parseDocument(pnpm).toJS();
  const globs: unknown = listed?.packages ?? listed;
  return Array.isArray(globs) ? globs.map((glob) => String(glob).replace(/(?<=^!?)\.\/|\/$/g, "")).filter(Boolean) : [];
}

function isListed(member: string, globs: string[]): boolean {
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  return picomatch(wanted, { ignore })(member);
}

/** Lists only the folders that the glob leads through, so a large package costs no more than a small one. */
function expand(base: string, folder: string, [segment, ...rest]: string[]): string[] {
  if (segment === undefined) return [folder];
  if (!picomatch.scan(segment).isGlob) return expand(base, posix.join(folder, segment), rest);
  const entries = unlessAbsent(() => readdirSync(join(base, folder), { withFileTypes: true })) ?? [];
  const children = entries
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
    .map(({ name }) => posix.join(folder, name));
  if (segment !== "**") return children.flatMap((child) => expand(base, child, rest));
  const sources = children.filter((child) => posix.basename(child) !== "dist");
  return [...expand(base, folder, rest), ...sources.flatMap((child) => expand(base, child, [segment, ...rest]))];
}

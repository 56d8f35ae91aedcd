import { join, posix } from "node:path";
import { readIfPresent } from "../../util/files.ts";
import { type Manifest, parseManifest, parsePnpmWorkspace } from "./manifests.ts";
import { globsInManifest, isListed, listedFolders, tidyGlobs } from "./member-globs.ts";

/** `folder` is from the repository's root, and "." for the root itself. */
export type Package = { folder: string; manifest: Manifest };

/** The packages of an npm, pnpm, Yarn or Bun workspace. A lone package is one too. `packages` includes `top`. */
export type PackageWorkspace = { root: string; top: Package; packages: Package[]; byFolder: Map<string, Package> };

/** The innermost package that holds `path`. */
export function ownerOf(workspace: PackageWorkspace, path: string): Package | undefined {
  const parent = posix.dirname(path);
  return workspace.byFolder.get(path) ?? (parent === path ? undefined : ownerOf(workspace, parent));
}

/** The packages of the same workspace that `manifest` depends on. */
export function siblingsOf({ packages }: PackageWorkspace, { manifest }: Package): Package[] {
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
  const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies });
  return packages.filter((other) => other.manifest !== manifest && names.includes(other.manifest.name ?? ""));
}

/** The folder of the workspace that lists the package at `folder`, or else that package's own. */
export function workspaceFolder(root: string, folder: string): string {
  let above = folder;
  while (above !== ".") {
    above = posix.dirname(above);
    if (isListed(posix.relative(above, folder), memberGlobs(root, above))) return above;
  }
  return folder;
}

export function openPackageWorkspace(root: string, folder: string): PackageWorkspace | undefined {
  const globs = memberGlobs(root, folder);
  const manifest = readManifest(root, folder);
  if (!manifest && globs.length === 0) return undefined;
  const top = { folder, manifest: manifest ?? {} };
  const members = listedFolders(join(root, folder), globs)
    .map((member) => posix.join(folder, member))
    .sort()
    .flatMap((member) => {
      const own = readManifest(root, member);
      return own ? [{ folder: member, manifest: own }] : [];
    });
  const packages = [top, ...members];
  return { root, top, packages, byFolder: new Map(packages.map((owner) => [owner.folder, owner])) };
}

export const readManifest = (root: string, folder: string): Manifest | undefined =>
  parseManifest(readIfPresent(join(root, folder, "package.json")));

function memberGlobs(root: string, folder: string): string[] {
  const pnpm = readIfPresent(join(root, folder, "pnpm-workspace.yaml"));
  if (pnpm !== undefined) return tidyGlobs(parsePnpmWorkspace(pnpm)?.packages);
  return tidyGlobs(globsInManifest(readManifest(root, folder)));
}

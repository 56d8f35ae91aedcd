import { posix } from "node:path";
import picomatch from "picomatch";
import { parse as parseYaml } from "yaml";
import { kindOf } from "../../../shell/files.ts";
import type { Scope } from "../../../shell/scope.ts";
import { foldersFrom, readData } from "./disk.ts";

type Manifest = { name?: string; scripts?: Record<string, unknown>; workspaces?: string[] | { packages?: string[] } };
export type Package = { folder: string; name: string; scripts: Record<string, unknown> };

const DEEPEST_PACKAGE = 4;

const foldersAbove = (folder: string): string[] =>
  posix.dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(posix.dirname(folder))];

function packageAt(scope: Scope, folder: string): Package[] {
  const manifest = readData<Manifest>(scope, `${folder}/package.json`);
  return manifest ? [{ folder, name: String(manifest.name), scripts: { ...manifest.scripts } }] : [];
}

/** The package whose scripts a package manager would run here. */
export function nearestPackage(scope: Scope): Package | undefined {
  const folder = foldersAbove(scope.cwd).find((above) => kindOf(scope, `${above}/package.json`));
  return folder === undefined ? undefined : packageAt(scope, folder)[0];
}

function patternsAt(scope: Scope, folder: string): string[] {
  const { workspaces } = readData<Manifest>(scope, `${folder}/package.json`) ?? {};
  const listed =
    readData<{ packages?: string[] }>(scope, `${folder}/pnpm-workspace.yaml`, parseYaml)?.packages ??
    (Array.isArray(workspaces) ? workspaces : workspaces?.packages) ??
    readData<{ packages?: string[] }>(scope, `${folder}/lerna.json`)?.packages;
  return Array.isArray(listed) ? listed.map((pattern) => String(pattern).replace(/(?<=^!?)\.\/|\/$/g, "")) : [];
}

/** The packages of the workspace that holds the current folder, less its root. */
function workspacePackages(scope: Scope): Package[] {
  const root = foldersAbove(scope.cwd).find((folder) => patternsAt(scope, folder).length > 0);
  if (root === undefined) return [];
  const patterns = patternsAt(scope, root).filter(Boolean);
  const ignore = patterns.filter((pattern) => /^!./.test(pattern)).map((pattern) => pattern.slice(1));
  const folders = patterns
    .filter((pattern) => !pattern.startsWith("!"))
    .flatMap((pattern) => {
      const { base, glob } = picomatch.scan(pattern);
      const depth = glob.includes("**") ? DEEPEST_PACKAGE : glob.split("/").length;
      const isListed = picomatch(pattern, { ignore });
      return foldersFrom(scope, posix.join(root, base), depth).filter((path) => isListed(posix.relative(root, path)));
    });
  return [...new Set(folders)].flatMap((folder) => packageAt(scope, folder));
}

/** The packages that `filters` name. A selector that needs the dependency graph or git stands for all of them. */
export function selectPackages(scope: Scope, filters: string[]): Package[] {
  const matches = ({ name, folder }: Package, filter: string) => {
    const pattern = filter.replace(/^!?\{?(\.\/)?|\/?\}?$/g, "") || "*";
    const path = posix.relative(scope.cwd, folder);
    const names = [name, posix.basename(name), path, posix.dirname(path)];
    return /\.\.\.|\[/.test(pattern) || names.some((text) => text && picomatch.isMatch(text, pattern));
  };
  const wanted = filters.filter((filter) => !filter.startsWith("!"));
  const unwanted = filters.filter((filter) => filter.startsWith("!") && !/\.\.\.|\[/.test(filter));
  return workspacePackages(scope)
    .filter((candidate) => wanted.length === 0 || wanted.some((filter) => matches(candidate, filter)))
    .filter((candidate) => !unwanted.some((filter) => matches(candidate, filter)));
}

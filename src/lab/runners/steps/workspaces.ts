import { posix } from "node:path";
import picomatch from "picomatch";
import { contentOf, kindOf } from "../../../guard/shell/files.ts";
import type { Scope } from "../../../guard/shell/scope.ts";
import { parseLernaSettings, parseManifest, parsePnpmWorkspace } from "../../detect/manifests.ts";
import { globsInManifest, listedFolders, tidyGlobs } from "../../detect/member-globs.ts";

/** `folder` is absolute. */
export type PackageScripts = { folder: string; name: string; scripts: Record<string, string | undefined> };

/** A selector such as `a...` or `[main]` needs the dependency graph or git. */
const NEEDS_GRAPH_OR_GIT = /\.\.\.|\[/;
/** What may surround the name or the path in a filter, as in `!{./packages/a/}`. */
const FILTER_PUNCTUATION = /^!?\{?(\.\/)?|\/?\}?$/g;

const foldersAbove = (folder: string): string[] =>
  posix.dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(posix.dirname(folder))];

function packageAt(scope: Scope, folder: string): PackageScripts | undefined {
  const manifest = parseManifest(contentOf(scope, `${folder}/package.json`));
  return manifest && { folder, name: manifest.name ?? "", scripts: manifest.scripts ?? {} };
}

/** The package whose scripts a package manager would run here. */
export function nearestPackage(scope: Scope): PackageScripts | undefined {
  const folder = foldersAbove(scope.cwd).find((above) => kindOf(scope, `${above}/package.json`));
  return folder === undefined ? undefined : packageAt(scope, folder);
}

function memberGlobs(scope: Scope, folder: string): string[] {
  const read = (name: string) => contentOf(scope, `${folder}/${name}`);
  return tidyGlobs(
    parsePnpmWorkspace(read("pnpm-workspace.yaml"))?.packages ??
      globsInManifest(parseManifest(read("package.json"))) ??
      parseLernaSettings(read("lerna.json"))?.packages,
  );
}

/** The packages that the workspace around the current folder lists. */
function workspacePackages(scope: Scope): PackageScripts[] {
  const top = foldersAbove(scope.cwd).find((folder) => memberGlobs(scope, folder).length > 0);
  if (top === undefined) return [];
  const folders = listedFolders(top, memberGlobs(scope, top));
  return folders.flatMap((folder) => packageAt(scope, posix.join(top, folder)) ?? []);
}

/** The packages that `filters` name. One that Pawl cannot work out stands for all of them. */
export function selectPackages(scope: Scope, filters: string[]): PackageScripts[] {
  const wanted = filters.filter((filter) => !filter.startsWith("!"));
  const unwanted = filters.filter((filter) => filter.startsWith("!") && !NEEDS_GRAPH_OR_GIT.test(filter));
  return workspacePackages(scope)
    .filter((candidate) => wanted.length === 0 || wanted.some((filter) => matches(scope, candidate, filter)))
    .filter((candidate) => !unwanted.some((filter) => matches(scope, candidate, filter)));
}

function matches({ cwd }: Scope, { name, folder }: PackageScripts, filter: string): boolean {
  if (NEEDS_GRAPH_OR_GIT.test(filter)) return true;
  const pattern = filter.replace(FILTER_PUNCTUATION, "") || "*";
  const path = posix.relative(cwd, folder);
  const names = [name, posix.basename(name), path, posix.dirname(path)].filter(Boolean);
  return names.some((text) => picomatch.isMatch(text, pattern));
}

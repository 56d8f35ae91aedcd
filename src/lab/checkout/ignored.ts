import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { git, splitNul } from "../../git/run.ts";
import { CLIENT_FOLDER } from "../../host/conventions/folders.ts";
import { classify } from "../../ticket/config/paths.ts";
import { listFolder } from "../../util/files.ts";
import type { Project } from "../../workspace/files/project.ts";
import { walk } from "../walk.ts";

/** A git-ignored file or folder at `path` under `root`, which tests may need. Build output and caches are not listed. */
export type IgnoredEntry = { root: string; path: string; kind: "dependency" | "data" | "too-large" };

export const MOST_DATA_MEGABYTES = 100;
export const MOST_DATA_FILES = 10_000;

export const DEPENDENCY_FOLDER =
  /(^|\/)(node_modules|vendor|(site|dist)-packages|bower_components|__pypackages__|Pods|\.(bundle|yarn|pixi|venv|tox|nox|pnp\..*))(\/|$)/;
const CACHE =
  /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.phpunit\.(result\.)?cache|\.(eslintcache|parcel-cache|turbo|nx|nyc_output|coverage)|node_modules\/\.(cache|vite.*)|[^/]*\.tsbuildinfo)$/;
const BUILD_OUTPUT = /^(dist|_?build|out|lib|es|esm|cjs|target|obj|bin|coverage|\.(gradle|next|nuxt|output))$/;
const STARTS_FROM_BIN = /(^|[;&|(]\s*)(\.\/)?bin\//;
/** The manifests of each stack. */
const STACKS = [
  /^package\.json$/,
  /^Cargo\.toml$/,
  /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
  /\.(slnx?|[cf]sproj)$/,
  /^(pyproject\.toml|setup\.py)$/,
  /^(Makefile|CMakeLists\.txt)$/,
];

export const isCache = (path: string): boolean => CACHE.test(path);

export function listIgnored(project: Project): IgnoredEntry[] {
  const { root } = project.repo;
  const isBuildOutput = buildOutputTest(project);
  return ignoredPaths(project)
    .filter((path) => !isBuildOutput(path))
    .flatMap((path) => {
      const kind = kindOf(root, path);
      return kind ? [{ root, path, kind }] : [];
    });
}

/** Ignored files and folders, less caches and what Pawl and Claude Code keep for themselves. */
export function ignoredPaths({ repo, config }: Project): string[] {
  const list = "ls-files -z --others --ignored --exclude-standard --exclude=node_modules --directory";
  const listed = splitNul(git(repo, list.split(" "))).map((path) => path.replace(/\/$/, ""));
  const toolFolders = [CLIENT_FOLDER, ".pawl-supply"];
  const isForTools = (path: string) =>
    toolFolders.some((folder) => `${path}/`.startsWith(`${folder}/`)) || classify(path, config) === "own";
  return innermost(listed, repo.root).filter((path) => !isCache(path) && !isForTools(path));
}

/** Git also names a folder that only holds ignored things. Those are judged one by one, unless it is a dependency. */
function innermost(listed: string[], root: string): string[] {
  const parents = new Set(listed.flatMap(ancestorsOf));
  const whole = new Set(listed.filter((path) => parents.has(path) && isDependency(root, path)));
  return listed.filter(
    (path) => (whole.has(path) || !parents.has(path)) && !ancestorsOf(path).some((each) => whole.has(each)),
  );
}

export function ancestorsOf(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === "." ? [] : [parent, ...ancestorsOf(parent)];
}

/** What the tests' own stack builds. Another stack's output, such as a server's web assets, is data to them. */
export function buildOutputTest({ repo, config }: Project): (path: string) => boolean {
  const suiteFolders = config.test.suites.map(({ cwd = "." }) => resolve(repo.root, cwd));
  const holds = (folder: string, manifest: RegExp) => listFolder(folder).some((name) => manifest.test(name));
  const tested = STACKS.filter((manifest) => suiteFolders.some((folder) => holds(folder, manifest)));
  const hasToolsInBin = config.test.suites.some(({ command }) => STARTS_FROM_BIN.test(command));
  return (path) => {
    if (hasToolsInBin && posix.basename(path) === "bin") return false;
    if (!BUILD_OUTPUT.test(posix.basename(path))) return false;
    const folder = resolve(repo.root, posix.dirname(path));
    return suiteFolders.includes(folder) || tested.some((manifest) => holds(folder, manifest));
  };
}

export const isDependency = (root: string, path: string) =>
  DEPENDENCY_FOLDER.test(path) || ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(root, path, name)));

function kindOf(root: string, path: string): IgnoredEntry["kind"] | undefined {
  if (!isDependency(root, path)) return measure(join(root, path));
  // A runner makes a node_modules for its cache, where nothing is installed.
  const isEmpty =
    path.endsWith("node_modules") && listFolder(join(root, path)).every((name) => isCache(`${path}/${name}`));
  return isEmpty ? undefined : "dependency";
}

/** Stops as soon as a limit is passed. Undefined for what holds a worktree, whose files are nobody's data. */
export function measure(start: string): "data" | "too-large" | undefined {
  let bytes = 0;
  for (const found of walk(start, { most: MOST_DATA_FILES, followsLinks: true })) {
    if (found === "too-many") return "too-large";
    if (found.stats.isFile() && found.path.endsWith("/.git")) return undefined;
    bytes += found.stats.size;
    if (bytes > MOST_DATA_MEGABYTES * 1024 ** 2) return "too-large";
  }
  return "data";
}

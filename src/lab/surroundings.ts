// What a run of the working files can read although no fingerprint holds it: ignored files, installed dependencies, the
// person's own files and changes inside submodules.

import { existsSync, type Stats } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import { type Repository, realPath } from "../git/locate.ts";
import { isPlaceholder } from "../git/placeholders.ts";
import { readStatus } from "../git/status.ts";
import { openSubmodule, submodulesIn } from "../git/submodules.ts";
import type { Stored } from "../ledger/formats.ts";
import { records } from "../ledger/records.ts";
import { classify, isProgramFile } from "../ticket/config/paths.ts";
import { isToolRecord } from "../ticket/config/tool-files.ts";
import { digest } from "../util/digest.ts";
import type { Note } from "../util/stored.ts";
import { filesTestsMayRead } from "../workspace/files/persons-files.ts";
import type { Project } from "../workspace/files/project.ts";
import { ancestorsOf, ignoredPaths, isCache, isDependency, MOST_DATA_FILES } from "./checkout/ignored.ts";
import { isSelfRenewing } from "./suspect-files.ts";
import { walk } from "./walk.ts";

/** An installer's own records lie near the top of its folder, so these many entries show a reinstall. */
const MOST_DEPENDENCY_FILES = 2_000;
/** Generated code that lies too deep in a large node_modules to be among them. */
const GENERATED_DEPENDENCIES = ["node_modules/.prisma"];

/** Written at any moment by dev servers, editors and the system. */
const TOOLS_FOLDER =
  /(^|\/)\.(te?mp|cache|[\w-]*[-_]cache|git\/[^/]+|idea|vscode|vs|next|nuxt|svelte-kit|astro|angular|vite|expo|wrangler)$/;
/** Inside a package or generated code, these are also the names of modules. */
const SCRATCH_FOLDER = /(^|\/)(logs?|te?mp|cache)$/;
const SCRATCH_FILE = /\.(out|err|sock|tmp)$|\.log[.-][^/a-z]*(\.gz)?$|(^|[/._-])log\.(txt|jsonl?)$|~$|\.DS_Store$/;

export class Surroundings {
  readonly #project: Project;
  readonly #note: Note<Stored<"surroundings">>;
  #version: string | undefined;

  constructor(project: Project, runs: string) {
    this.#project = project;
    this.#note = records.surroundings(runs);
  }

  /** Changes when any of them does, other than during `run`. */
  version(): string {
    this.#version ??= this.#readVersion();
    return this.#version;
  }

  /** Takes what changes during `work` for its output, so that one run's reports do not void another's result. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    const version = this.#readVersion();
    this.#version = version;
    const result = await work();
    this.#note.write({ stamp: stampOf(this.#project), version });
    return result;
  }

  #readVersion(): string {
    const stamp = stampOf(this.#project);
    const note = this.#note.read();
    return note?.stamp === stamp ? note.version : stamp;
  }
}

function stampOf(project: Project): string {
  const { repo, config } = project;
  const ignored = ignoredPaths(project).filter((path) => !isPlaceholder(repo, path));
  const paths = [...ignored, ...filesTestsMayRead(project), ...changedInSubmodules(repo)].filter(
    (path) => !isSelfRenewing(path) && !TOOLS_FOLDER.test(path) && !SCRATCH_FOLDER.test(path),
  );
  const installed = new Set(paths.filter((path) => isDependency(repo.root, path)));
  const others = paths.filter((path) => !installed.has(path) && classify(path, config) !== "free");
  const dependencies = [...installed, ...GENERATED_DEPENDENCIES, repo.env.VIRTUAL_ENV ?? []].flat();
  const folders = new Set(dependencies.flatMap((path) => locate(repo, path) ?? []));
  const lines = [...[...folders].flatMap(describeDependency), ...others.flatMap((path) => describeData(repo, path))];
  return digest(lines.sort());
}

/** A link is followed here, and nowhere below, where it would lead back into the tracked files. */
function locate({ root }: Repository, path: string): string | undefined {
  const file = resolve(root, path);
  return existsSync(file) ? realPath(file) : undefined;
}

function changedInSubmodules(repo: Repository): string[] {
  if (!existsSync(join(repo.root, ".gitmodules"))) return [];
  return submodulesIn(repo, "HEAD").flatMap(({ path }) => {
    const submodule = openSubmodule(repo, path);
    if (!submodule) return [];
    const changed = [...readStatus(submodule).files.map((file) => file.path), ...changedInSubmodules(submodule)];
    return changed.map((inside) => posix.join(path, inside));
  });
}

const skips = (path: string) => isCache(path) || TOOLS_FOLDER.test(path);

/** A folder counts by its name, which often holds a version, and not by its date, which any cache in it moves. */
function describeDependency(folder: string): string[] {
  return [...walk(folder, { most: MOST_DEPENDENCY_FILES, skips })].flatMap((found) => {
    if (found === "too-many") return [];
    if (!found.stats.isDirectory()) return describeFile(found.path, found.stats);
    // A runner makes a node_modules for its cache, where nothing is installed.
    return found.path === folder ? [] : found.path;
  });
}

function describeData(repo: Repository, path: string): string[] {
  const start = locate(repo, path);
  if (!start) return [`${path} is gone`];
  const lines: string[] = [];
  for (const found of walk(start, { most: MOST_DATA_FILES, skips })) {
    if (found === "too-many" || !found.stats.isFile()) continue;
    const name = posix.join(path, relative(start, found.path));
    const isWorktree = name.endsWith("/.git");
    if (isWorktree) return [];
    if (!isScratch(name)) lines.push(describeFile(name, found.stats));
  }
  return lines;
}

function isScratch(name: string): boolean {
  if (isToolRecord(name) || SCRATCH_FILE.test(name)) return true;
  return !isProgramFile(name) && ancestorsOf(name).some((folder) => SCRATCH_FOLDER.test(folder));
}

const describeFile = (name: string, { size, mtimeMs }: Stats) => `${name} ${size} ${mtimeMs}`;

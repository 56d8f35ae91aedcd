import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { type Repository, realPath } from "../git/locate.ts";
import { isPlaceholder } from "../git/placeholders.ts";
import { git, splitNul, tryGit } from "../git/run.ts";
import { openSubmodule, submodulesIn } from "../git/submodules.ts";
import { buildOutputTest, isCache, isDependency } from "../lab/checkout/ignored.ts";
import { textRelocator } from "../lab/checkout/relocate.ts";
import { localHome } from "../ledger/layout.ts";
import { classify } from "../ticket/config/paths.ts";
import { listFolder, unlessAbsent } from "../util/files.ts";
import type { Project } from "./files/project.ts";

const LARGEST_COMPARED_BYTES = 256 * 1024 ** 2;
const MANIFESTS_THAT_VENDOR = ["go.mod", "composer.json", "Gemfile", "Cargo.toml"];
const UNTRACKED_OR_IGNORED = /^(\?\?|!!)/;
const VENDOR_FOLDER = /^(?<parent>.*\/)?vendor(\/|$)/;
const RESULT_FILE = /\.(csv|tsv|jsonl|xlsx?|parquet|db|sqlite3?|pdf|docx?)$/i;

/** What would be gone for good with the worktree: files that git does not hold and `main` has no copy of. */
export function onlyCopies(project: Project, main: Repository | undefined): string[] {
  const lost = onlyCopiesFinder(project, main);
  const status = "status --porcelain -z --no-renames -unormal --ignored=matching --ignore-submodules=dirty";
  const loose = splitNul(git(project.repo, status.split(" "))).flatMap((entry) => {
    const path = entry.slice(3).replace(/\/$/, "");
    return UNTRACKED_OR_IGNORED.test(entry) ? lost(path) : [path];
  });
  return [...loose, ...inSubmodules(project, main)];
}

/** Lists the files at an untracked or ignored path that no build or install brings back, and that `main` lacks. */
export function onlyCopiesFinder(project: Project, main: Repository | undefined): (path: string) => string[] {
  const { repo, config } = project;
  const isBuildOutput = buildOutputTest(project);
  const isReplaceable = (path: string) => {
    const kind = classify(path, config);
    // After `pawl init --local`, the ticket's documents are also kept with its state.
    const isPawls = kind === "own" || (kind === "document" && path.endsWith(".md") && localHome(repo) !== undefined);
    return isPawls || path.endsWith(".DS_Store") || isCache(path) || isInstalled(repo, path);
  };
  const isOnlyCopy = (path: string) => !main || !isCopy(repo, main, path);
  const lost = (path: string): string[] => {
    if (isReplaceable(path) || isPlaceholder(repo, path)) return [];
    if (isBuildOutput(path)) return resultsIn(repo, path).filter(isOnlyCopy);
    if (!lstatSync(join(repo.root, path)).isDirectory()) return isOnlyCopy(path) ? [path] : [];
    const names = listFolder(join(repo.root, path));
    return names.includes("CACHEDIR.TAG") ? [] : names.flatMap((name) => lost(`${path}/${name}`));
  };
  return lost;
}

/** Any folder may be called vendor. It holds dependencies only beside a manifest. */
function isInstalled({ root }: Repository, path: string): boolean {
  const vendor = path.match(VENDOR_FOLDER);
  const hasManifest = MANIFESTS_THAT_VENDOR.some((name) => existsSync(join(root, vendor?.groups?.parent ?? "", name)));
  return isDependency(root, path) && (!vendor || hasManifest);
}

/** A folder called `out` takes the results of scripts as often as those of a build. */
function resultsIn({ root }: Repository, folder: string): string[] {
  if (posix.basename(folder) !== "out" || !lstatSync(join(root, folder)).isDirectory()) return [];
  const names = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => RESULT_FILE.test(name)).map((name) => `${folder}/${name}`);
}

/** A worker is given copies of the main checkout's ignored files, with any mention of its root rewritten. */
function isCopy(repo: Repository, main: Repository, path: string): boolean {
  const file = join(repo.root, path);
  const original = join(main.root, path);
  const stats = lstatSync(file);
  // A link holds nothing, and neither does a socket or a pipe.
  if (!stats.isFile()) return true;
  if (stats.size > LARGEST_COMPARED_BYTES || !unlessAbsent(() => statSync(original).isFile())) return false;
  if (realPath(original) === file) return false;
  const ours = readFileSync(file);
  const theirs = readFileSync(original);
  if (ours.equals(theirs)) return true;
  const relocate = textRelocator(new Map([main.root, repo.root].map((from) => [from, repo.root])));
  return ours.equals(Buffer.from(relocate(theirs.toString())));
}

/** A worktree has its own clone of each submodule, which goes with it. */
function inSubmodules({ repo, config }: Project, main: Repository | undefined): string[] {
  if (!existsSync(join(repo.root, ".gitmodules")) && !existsSync(join(repo.gitDir, "modules"))) return [];
  const submodules = submodulesIn(repo, "HEAD");
  const clones = submodules.flatMap(({ path }) => {
    const clone = openSubmodule(repo, path);
    return clone ? [{ path, clone, mainsClone: main && openSubmodule(main, path) }] : [];
  });
  const unused = clonesUnder(join(repo.gitDir, "modules")).filter(
    (dir) => !clones.some(({ clone }) => clone.gitDir === dir),
  );
  return [
    ...unused,
    ...clones.flatMap(({ path, clone, mainsClone }) => [
      ...(hasOwnCommits(clone, mainsClone) ? [`commits in ${path}`] : []),
      ...onlyCopies({ repo: clone, config }, mainsClone).map((inside) => `${path}/${inside}`),
    ]),
  ];
}

const clonesUnder = (folder: string): string[] =>
  existsSync(join(folder, "HEAD")) ? [folder] : listFolder(folder).flatMap((name) => clonesUnder(join(folder, name)));

/** Commits, stashed ones too, that neither a remote nor the main checkout's clone has. */
function hasOwnCommits(clone: Repository, mainsClone: Repository | undefined): boolean {
  const unpushed = git(clone, ["rev-list", "--all", "--not", "--remotes"]);
  if (unpushed === "") return false;
  return (
    !mainsClone ||
    tryGit(mainsClone, ["rev-list", "-1", "--stdin", "--not", "--all"], { input: `${unpushed}\n` }) !== ""
  );
}

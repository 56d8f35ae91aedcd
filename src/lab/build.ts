import { existsSync, lstatSync } from "node:fs";
import { join, posix } from "node:path";
import type { Repository } from "../git/locate.ts";
import { git, splitNul } from "../git/run.ts";
import { diffTrees, hasTree } from "../git/trees.ts";
import { CLIENT_FOLDER } from "../host/conventions/folders.ts";
import type { Stored } from "../ledger/formats.ts";
import { records } from "../ledger/records.ts";
import type { Config } from "../ticket/config/config.ts";
import { classify, isCode } from "../ticket/config/paths.ts";
import { digest } from "../util/digest.ts";
import { listFolder, unlessAbsent } from "../util/files.ts";
import type { TreeId } from "../util/ids.ts";
import { runCommand } from "../util/process/run-command.ts";
import { shellQuote } from "../util/text.ts";
import { remove } from "./checkout/remove.ts";
import type { Build } from "./detect/builds.ts";
import { isInside } from "./detect/is-inside.ts";
import type { RunFolder } from "./run-context.ts";

type BuildRequest = {
  repo: Repository;
  config: Config;
  runFolder: RunFolder;
  /** What the files at `runFolder.root` hold. */
  tree: TreeId;
  logFile: string;
  onOutput?: ((text: string) => void) | undefined;
};

type BuildRecords = Stored<"builds">;

/** Installed dependencies and task runners' logs, which a build may touch but does not make. */
const NOT_OUTPUT = /(^|\/)(node_modules|\.yarn|\.pnp\.[^/]+|\.turbo|\.nx|\.?venv|vendor)(\/|$)/;

const readRecords = (runFolder: Pick<RunFolder, "notes">): BuildRecords => records.builds(runFolder.notes).read() ?? {};
const idOf = ({ folder, command }: Build): string => `${folder}: ${command}`;

/** The git-ignored folders and files that Pawl has built at `runFolder`, from its root. */
export function builtOutputs(runFolder: Pick<RunFolder, "notes">): string[] {
  const succeeded = Object.values(readRecords(runFolder)).filter(({ tree }) => tree);
  return [...new Set(succeeded.flatMap(({ outputs }) => outputs))].sort();
}

/** Brings the build output that the tests depend on up to date. Gives the build that failed, if one did. */
export async function buildFirst(request: BuildRequest): Promise<{ command: string; tail: string } | undefined> {
  const { runFolder } = request;
  const builds = await plannedBuilds(request);
  const built = readRecords(runFolder);
  const stale = staleBuilds(request, builds, built);
  const unwanted = Object.keys(built).filter((id) => !builds.some((build) => idOf(build) === id));
  if (stale.length === 0 && unwanted.length === 0) return undefined;

  // All old output goes before any build starts, since two builds may write to one folder.
  for (const id of unwanted) {
    discard(runFolder, built[id]?.outputs ?? []);
    delete built[id];
  }
  for (const build of stale) {
    const outputs = knownOutputs(build, built);
    discard(runFolder, [...outputs, ...compilerState(runFolder, build)]);
    built[idOf(build)] = { outputs };
  }
  records.builds(runFolder.notes).write(built);

  const failure = await runBuilds(request, stale, built);
  for (const made of Object.values(built)) made.stamp = stampOf(runFolder, made.outputs);
  records.builds(runFolder.notes).write(built);
  return failure;
}

async function plannedBuilds({ repo, config, runFolder, tree }: BuildRequest): Promise<Build[]> {
  const command = config.test.build;
  if (command === undefined) {
    // This loads zod, which a command that only reuses a stored run must not wait for.
    const { detectBuilds } = await import("./detect/builds.ts");
    return detectBuilds({ repo, root: runFolder.root, tree }, config, runFolder.notes);
  }
  if (command === false) return [];
  return [{ command, folder: ".", outputs: [], reads: (path) => isCode(classify(path, config)) }];
}

const knownOutputs = (build: Build, built: BuildRecords): string[] => [
  ...new Set([...build.outputs, ...(built[idOf(build)]?.outputs ?? [])]),
];

function staleBuilds({ repo, runFolder, tree }: BuildRequest, builds: Build[], built: BuildRecords): Build[] {
  const builtFrom = new Set(Object.values(built).flatMap((made) => made.tree ?? []));
  const comparable = [...builtFrom].filter((old) => old === tree || hasTree(repo, old));
  const changesSince = new Map(comparable.map((old) => [old, diffTrees(repo, old, tree)]));
  const isStale = (build: Build) => {
    const made = built[idOf(build)];
    const changes = made?.tree && changesSince.get(made.tree);
    if (!made || !changes) return true;
    return changes.some(({ path }) => build.reads(path)) || made.stamp !== stampOf(runFolder, made.outputs);
  };
  return withSharedOutputs(builds.filter(isStale), builds, built);
}

/** A build that shares a folder with a stale one loses its output along with it. */
function withSharedOutputs(outdated: Build[], builds: Build[], built: BuildRecords): Build[] {
  const stale = new Set(outdated);
  const overlaps = (one: string, other: string) => isInside(one, other) || isInside(other, one);
  for (const build of stale) {
    const lost = knownOutputs(build, built);
    const sharing = builds.filter((other) =>
      knownOutputs(other, built).some((output) => lost.some((path) => overlaps(path, output))),
    );
    for (const other of sharing) stale.add(other);
  }
  return builds.filter((build) => stale.has(build));
}

/** Records each build's result in `built`, and stops at the first that fails. */
async function runBuilds(request: BuildRequest, builds: Build[], built: BuildRecords) {
  const { config, runFolder, tree, logFile, onOutput } = request;
  for (const build of builds) {
    const { command, folder } = build;
    const before = stampIgnored(request, folder);
    const timeoutSeconds = config.test.timeout;
    const cwd = join(runFolder.root, folder);
    const result = await runCommand({ command, cwd, env: runFolder.env, timeoutSeconds, logFile, onOutput });
    const written = [...stampIgnored(request, folder)].filter(([path, stamp]) => before.get(path) !== stamp);
    const candidates = new Set([...knownOutputs(build, built), ...written.map(([path]) => path)]);
    const outputs = [...candidates].filter((path) => existsSync(join(runFolder.root, path)));
    built[idOf(build)] = result.exitCode === 0 ? { outputs, tree } : { outputs };
    if (result.exitCode === 0) continue;
    return {
      command: folder === "." ? command : `cd ${shellQuote(folder)} && ${command}`,
      tail: result.timedOut ? `${result.tail}\nIt was stopped after ${timeoutSeconds} seconds.` : result.tail,
    };
  }
  return undefined;
}

function discard(runFolder: RunFolder, paths: string[]): void {
  if (!runFolder.isPrivate) return;
  for (const path of paths) remove(join(runFolder.root, path));
}

/** While such a file is left, `tsc` believes that its output is still there and writes none. */
const compilerState = (runFolder: RunFolder, { folder }: Build): string[] =>
  [folder, posix.join(folder, "node_modules/.tmp")].flatMap((parent) =>
    listFolder(join(runFolder.root, parent))
      .filter((name) => name.endsWith(".tsbuildinfo"))
      .map((name) => posix.join(parent, name)),
  );

/** The stamp of each ignored path in `folder`. Taken before and after a build, they show what it wrote. */
function stampIgnored({ repo, runFolder }: BuildRequest, folder: string): Map<string, string> {
  const status = ["status", "--porcelain", "-z", "--ignored=matching", "--untracked-files=normal", "--no-renames"];
  const paths = splitNul(git({ ...repo, root: runFolder.root }, [...status, "--", `:(literal)${folder}`]))
    .filter((line) => line.startsWith("!! "))
    .map((line) => line.slice(3).replace(/\/$/, ""))
    .filter((path) => !NOT_OUTPUT.test(path) && !path.split("/").includes(CLIENT_FOLDER));
  return new Map(paths.map((path) => [path, stampOf(runFolder, [path])]));
}

/** Changes when a file in `paths` is written, added or removed. */
function stampOf(runFolder: RunFolder, paths: string[]): string {
  const describe = (path: string): string[] => {
    const file = join(runFolder.root, path);
    const stats = unlessAbsent(() => lstatSync(file));
    if (!stats) return [];
    if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
    return [path, ...listFolder(file).flatMap((name) => describe(`${path}/${name}`))];
  };
  return digest(paths.flatMap(describe).sort());
}

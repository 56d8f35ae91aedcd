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
  place: RunFolder;
  /** What the files at `place.root` hold. */
  tree: TreeId;
  logFile: string;
  onOutput?: ((text: string) => void) | undefined;
};

type Notes = Stored<"builds">;

/** Installed dependencies and task runners' logs, which a build may touch but does not make. */
const NOT_OUTPUT = /(^|\/)(node_modules|\.yarn|\.pnp\.[^/]+|\.turbo|\.nx|\.?venv|vendor)(\/|$)/;

const readNotes = (place: Pick<RunFolder, "notes">): Notes => records.builds(place.notes).read() ?? {};
const idOf = ({ folder, command }: Build): string => `${folder}: ${command}`;

/** The git-ignored folders and files that Pawl has built at `place`, from its root. */
export function builtOutputs(place: Pick<RunFolder, "notes">): string[] {
  const succeeded = Object.values(readNotes(place)).filter(({ tree }) => tree);
  return [...new Set(succeeded.flatMap(({ outputs }) => outputs))].sort();
}

/** Brings the build output that the tests depend on up to date. Gives the build that failed, if one did. */
export async function buildFirst(request: BuildRequest): Promise<{ command: string; tail: string } | undefined> {
  const { place } = request;
  const builds = await plannedBuilds(request);
  const notes = readNotes(place);
  const stale = staleBuilds(request, builds, notes);
  const unwanted = Object.keys(notes).filter((id) => !builds.some((build) => idOf(build) === id));
  if (stale.length === 0 && unwanted.length === 0) return undefined;

  // All old output goes before any build starts, since two builds may write to one folder.
  for (const id of unwanted) {
    discard(place, notes[id]?.outputs ?? []);
    delete notes[id];
  }
  for (const build of stale) {
    const outputs = knownOutputs(build, notes);
    discard(place, [...outputs, ...compilerState(place, build)]);
    notes[idOf(build)] = { outputs };
  }
  records.builds(place.notes).write(notes);

  const failure = await runBuilds(request, stale, notes);
  for (const made of Object.values(notes)) made.stamp = stampOf(place, made.outputs);
  records.builds(place.notes).write(notes);
  return failure;
}

async function plannedBuilds({ repo, config, place, tree }: BuildRequest): Promise<Build[]> {
  const command = config.test.build;
  if (command === undefined) {
    // This loads zod, which a command that only reuses a stored run must not wait for.
    const { detectBuilds } = await import("./detect/builds.ts");
    return detectBuilds({ repo, root: place.root, tree }, config, place.notes);
  }
  if (command === false) return [];
  return [{ command, folder: ".", outputs: [], reads: (path) => isCode(classify(path, config)) }];
}

const knownOutputs = (build: Build, notes: Notes): string[] => [
  ...new Set([...build.outputs, ...(notes[idOf(build)]?.outputs ?? [])]),
];

function staleBuilds({ repo, place, tree }: BuildRequest, builds: Build[], notes: Notes): Build[] {
  const builtFrom = new Set(Object.values(notes).flatMap((made) => made.tree ?? []));
  const comparable = [...builtFrom].filter((old) => old === tree || hasTree(repo, old));
  const changesSince = new Map(comparable.map((old) => [old, diffTrees(repo, old, tree)]));
  const isStale = (build: Build) => {
    const made = notes[idOf(build)];
    const changes = made?.tree && changesSince.get(made.tree);
    if (!made || !changes) return true;
    return changes.some(({ path }) => build.reads(path)) || made.stamp !== stampOf(place, made.outputs);
  };
  const stale = new Set(builds.filter(isStale));
  // A build that shares a folder with a stale one loses its output along with it.
  const overlaps = (one: string, other: string) => isInside(one, other) || isInside(other, one);
  for (const build of stale) {
    const lost = knownOutputs(build, notes);
    const sharing = builds.filter((other) =>
      knownOutputs(other, notes).some((output) => lost.some((path) => overlaps(path, output))),
    );
    for (const other of sharing) stale.add(other);
  }
  return builds.filter((build) => stale.has(build));
}

/** Notes each build's result in `notes`, and stops at the first that fails. */
async function runBuilds(request: BuildRequest, builds: Build[], notes: Notes) {
  const { config, place, tree, logFile, onOutput } = request;
  for (const build of builds) {
    const { command, folder } = build;
    const before = stampIgnored(request, folder);
    const timeoutSeconds = config.test.timeout;
    const cwd = join(place.root, folder);
    const result = await runCommand({ command, cwd, env: place.env, timeoutSeconds, logFile, onOutput });
    const written = [...stampIgnored(request, folder)].filter(([path, stamp]) => before.get(path) !== stamp);
    const outputs = [...new Set([...knownOutputs(build, notes), ...written.map(([path]) => path)])].filter((path) =>
      existsSync(join(place.root, path)),
    );
    notes[idOf(build)] = result.exitCode === 0 ? { outputs, tree } : { outputs };
    if (result.exitCode === 0) continue;
    return {
      command: folder === "." ? command : `cd ${shellQuote(folder)} && ${command}`,
      tail: result.timedOut ? `${result.tail}\nIt was stopped after ${timeoutSeconds} seconds.` : result.tail,
    };
  }
  return undefined;
}

function discard(place: RunFolder, paths: string[]): void {
  if (!place.isPrivate) return;
  for (const path of paths) remove(join(place.root, path));
}

/** While such a file is left, `tsc` believes that its output is still there and writes none. */
const compilerState = (place: RunFolder, { folder }: Build): string[] =>
  [folder, posix.join(folder, "node_modules/.tmp")].flatMap((parent) =>
    listFolder(join(place.root, parent))
      .filter((name) => name.endsWith(".tsbuildinfo"))
      .map((name) => posix.join(parent, name)),
  );

/** The stamp of each ignored path in `folder`. Taken before and after a build, they show what it wrote. */
function stampIgnored({ repo, place }: BuildRequest, folder: string): Map<string, string> {
  const status = ["status", "--porcelain", "-z", "--ignored=matching", "--untracked-files=normal", "--no-renames"];
  const paths = splitNul(git({ ...repo, root: place.root }, [...status, "--", `:(literal)${folder}`]))
    .filter((line) => line.startsWith("!! "))
    .map((line) => line.slice(3).replace(/\/$/, ""))
    .filter((path) => !NOT_OUTPUT.test(path) && !path.split("/").includes(CLIENT_FOLDER));
  return new Map(paths.map((path) => [path, stampOf(place, [path])]));
}

/** Changes when a file in `paths` is written, added or removed. */
function stampOf(place: RunFolder, paths: string[]): string {
  const describe = (path: string): string[] => {
    const file = join(place.root, path);
    const stats = unlessAbsent(() => lstatSync(file));
    if (!stats) return [];
    if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
    return [path, ...listFolder(file).flatMap((name) => describe(`${path}/${name}`))];
  };
  return digest(paths.flatMap(describe).sort());
}

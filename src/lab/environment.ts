import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type Repository, realPath } from "../git/locate.ts";
import { gitEnv } from "../git/run.ts";
import type { Project } from "../workspace/files/project.ts";
import { isWithin, type Relocation, relocatePath, textRelocator } from "./checkout/relocate.ts";
import { installingInto } from "./installs/prefix.ts";

/** In a command, the `/opt/venv` of `/opt/venv/bin/pytest`. */
const FOLDER_ABOVE_BIN = /(?<![^\s"'=])\/[^\s"']+(?=\/bin\/)/g;

/** Variables that say where programs and packages are found. An activated environment sets them. */
const SEARCH_PATHS = ["PATH", "VIRTUAL_ENV", "PYTHONPATH", "NODE_PATH", "RUBYLIB", "BUNDLE_GEMFILE", "GOWORK"];

/** These tools name a project's environment after its folder, and would make an empty one for any other. */
const ENVIRONMENT_QUERIES = {
  "poetry.lock": ["poetry", "env", "info", "--path"],
  Pipfile: ["pipenv", "--venv"],
} as const;

export function relocatedEnvironment(env: NodeJS.ProcessEnv, relocation: Relocation): NodeJS.ProcessEnv {
  const rewrite = textRelocator(relocation);
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value && rewrite(value)]));
}

/** Every variable that names the person's checkout names the private one instead. */
export function privateEnvironment(project: Project, main: Repository, root: string, relocation: Relocation) {
  const given = gitEnv(project.repo);
  const env = relocatedEnvironment(given, relocation);
  const hasEnvironment = given.UV_PROJECT_ENVIRONMENT || [project.repo, main].some((each) => hasVenv(each.root));
  return {
    ...env,
    // A program that was not copied, such as a build of the project's own, is still found.
    PATH: joinSearchPaths([env.PATH, given.PATH]),
    // In a shared folder, cargo would take one checkout's binaries for the other's.
    CARGO_TARGET_DIR: join(root, existsSync(join(project.repo.root, "Cargo.toml")) ? "target" : "../../cargo-target"),
    // A sync needs the network, and would point an environment outside the project at this checkout.
    ...(hasEnvironment && { UV_NO_SYNC: "1" }),
  } satisfies NodeJS.ProcessEnv;
}

/** A worktree inherits the shell of the main checkout, whose environment may be the active one. */
export function worktreeEnvironment({ root, env }: Repository, main: Repository, notes: string): NodeJS.ProcessEnv {
  const relocation = new Map([main.root, root].map((from) => [from, root]));
  const ownIfThere = (path: string) => {
    const own = relocatePath(path, relocation);
    return own && existsSync(own) ? own : path;
  };
  const own = { ...env };
  for (const name of SEARCH_PATHS) {
    const paths = env[name];
    if (paths) own[name] = paths.split(delimiter).map(ownIfThere).join(delimiter);
  }
  if (env.CARGO_TARGET_DIR) own.CARGO_TARGET_DIR = join(notes, "target");
  return installingInto(join(notes, "installs"), own);
}

/** The environment that Poetry or Pipenv keeps outside the project, for a suite in `folder` of one of `checkouts`. */
export function outsideEnvironment(checkouts: Repository[], folder: string): NodeJS.ProcessEnv {
  for (const { root, env } of checkouts) {
    const cwd = join(root, folder);
    const [, query] = Object.entries(ENVIRONMENT_QUERIES).find(([file]) => existsSync(join(cwd, file))) ?? [];
    if (!query || env.VIRTUAL_ENV || hasVenv(cwd)) return {};
    const { status, stdout } = spawnSync(query[0], query.slice(1), { cwd, env, encoding: "utf8" });
    if (status === 0 && stdout.trim()) return { VIRTUAL_ENV: stdout.trim() };
  }
  return {};
}

/** The virtual environments outside the checkouts in which the suites run. An install in the lab would repoint them. */
export function outsideVenvs({ repo, config }: Project, main: Repository): string[] {
  const checkouts = repo.root === main.root ? [main] : [repo, main];
  const ofSuites = config.test.suites.map(({ cwd = "." }) => outsideEnvironment(checkouts, cwd).VIRTUAL_ENV);
  const isOutside = (folder: string) => !checkouts.some(({ root }) => isWithin(realPath(folder), root));
  // One may be in use without being activated: as the first Python on PATH, or by its path in the command.
  const onPath = repo.env.PATH?.split(delimiter).find((folder) => existsSync(join(folder, "python")));
  const named = config.test.suites.flatMap(({ command }) => command.match(FOLDER_ABOVE_BIN) ?? []);
  return [...new Set([repo.env.VIRTUAL_ENV, ...ofSuites, onPath && dirname(onPath), ...named])].flatMap((folder) =>
    folder && existsSync(join(folder, "pyvenv.cfg")) && isOutside(folder) ? folder : [],
  );
}

const hasVenv = (folder: string) => existsSync(join(folder, ".venv"));

const joinSearchPaths = (paths: (string | undefined)[]) =>
  [...new Set(paths.flatMap((path) => path?.split(delimiter) ?? []))].join(delimiter);

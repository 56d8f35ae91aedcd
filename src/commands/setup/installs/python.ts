import { posix } from "node:path";
import { type Folder, nearest } from "../../../lab/detect/folder.ts";
import { environmentIn, pythonEnvironment, uvRoot } from "../../../lab/detect/python-environment.ts";
import { bestListing, listingsOf, requirementFiles } from "../../../lab/detect/python-packages.ts";
import { shellQuote } from "../../../util/text.ts";
import { type CommandsInFolder, calls, runIn, type WorkflowStep } from "./step.ts";

const PROGRAMS = ["pytest", "coverage", "ruff", "flake8", "mypy", "pyright", "black"];

/** The programs that the commands call, and what brings them in. The project lists those in `unlisted` nowhere. */
type Wanted = { programs: string[]; groups: string[]; extras: string[]; unlisted: string[] };

export function pythonSteps(used: CommandsInFolder): WorkflowStep[] {
  const { folder } = used;
  const programs = PROGRAMS.filter((name) => calls(used, name));
  const wanted = findWanted(folder, programs);
  // The commands come first: they may have been edited, and a fresh clone has no `.venv` to go by.
  const named = used.commands.split("\n").flatMap((command) => environmentIn(command) ?? []);
  const environments = named.length > 0 ? named : [pythonEnvironment(folder)];
  const installs = environments.flatMap(({ manager, venv }) => {
    if (!manager) return withPip(folder, venv, wanted);
    return [{ run: `pipx install ${manager}` }, runIn(folder, ...withManager(manager, folder, wanted))];
  });
  return [setUpPython(folder), ...installs];
}

function setUpPython(folder: Folder): WorkflowStep {
  const pinned = nearest(folder, ({ files }) => files.includes(".python-version"));
  // Pipenv refuses any other version than the Pipfile's.
  const version = /^python_version *= *"([\d.]+)"/m.exec(folder.read("Pipfile"))?.[1] ?? "3.x";
  return {
    uses: "actions/setup-python@v5",
    with: pinned
      ? { "python-version-file": posix.join(pinned.path, ".python-version") }
      : { "python-version": version },
  };
}

function findWanted(folder: Folder, programs: string[]): Wanted {
  const listings = programs.map((name) => bestListing(listingsOf(folder, name)));
  const named = (kind: "group" | "extra") => [
    ...new Set(listings.flatMap((listing) => (listing?.kind === kind ? listing.name : []))),
  ];
  return {
    programs,
    groups: named("group"),
    extras: named("extra"),
    unlisted: programs.filter((_, index) => !listings[index]),
  };
}

const repeatOption = (option: string, values: string[]): string =>
  values.map((value) => ` ${option} ${value}`).join("");

/** Installing a package that is already there changes nothing, so naming one too many does no harm. */
const installByName = (installer: string, names: string[]): string[] =>
  names.length > 0 ? [`${installer} install ${names.join(" ")}`] : [];

function withManager(manager: string, folder: Folder, wanted: Wanted): string[] {
  const { groups, extras, unlisted } = wanted;
  const pip = installByName(`${manager} run python -m pip`, unlisted);
  switch (manager) {
    case "poetry":
      return [`poetry install${repeatOption("--with", groups)}${repeatOption("--extras", extras)}`, ...pip];
    case "pipenv":
      return [folder.files.includes("Pipfile.lock") ? "pipenv sync --dev" : "pipenv install --dev", ...pip];
    case "pdm":
      // PDM installs every group, but no pip.
      return [
        `pdm install${repeatOption("--group", extras)}`,
        ...pip.map((line) => `pdm run python -m ensurepip && ${line}`),
      ];
    default:
      return withUv(folder, wanted);
  }
}

function withUv(folder: Folder, { groups, extras, unlisted }: Wanted): string[] {
  const root = uvRoot(folder) ?? folder;
  const locked = root.files.includes("uv.lock") ? " --locked" : "";
  // Several suites share a workspace's environment, and a plain sync would take out what the others need.
  const shared = root.read("pyproject.toml").includes("[tool.uv.workspace]") ? " --all-packages --inexact" : "";
  return [
    `uv sync${locked}${shared}${repeatOption("--group", groups)}${repeatOption("--extra", extras)}`,
    ...installByName("uv pip", unlisted),
  ];
}

function withPip(folder: Folder, venv: string | undefined, { groups, extras, programs }: Wanted): WorkflowStep[] {
  const pip = `${venv ? `${venv}/bin/python` : "python3"} -m pip`;
  const requirements = requirementFiles(folder).filter((file) => /^requirements\.txt$|dev|test|base|local/.test(file));
  const manifest = folder.read("pyproject.toml");
  // An application may have a [project] table and yet be no package.
  const isPackage =
    folder.has("setup.py") ||
    /^\[build-system\]/m.test(manifest) ||
    (/^\[project\]/m.test(manifest) && requirements.length === 0);
  const project = extras.length > 0 ? shellQuote(`.[${extras.join()}]`) : ".";
  const hasGroups = groups.length > 0 && manifest.includes("[dependency-groups]");
  const lines = venv ? [`python3 -m venv ${venv}`] : [];
  // One install for each, since a file with hashes allows nothing beside it.
  for (const file of requirements) lines.push(`${pip} install -r ${shellQuote(file)}`);
  if (isPackage || extras.length > 0) lines.push(`${pip} install -e ${project}`);
  if (hasGroups) lines.push(`${pip} install 'pip>=25.1'`, `${pip} install${repeatOption("--group", groups)}`);
  // The lists of Poetry and PDM mean nothing to pip, so each program is asked for by name too.
  lines.push(...installByName(pip, programs));
  return lines.length > 0 ? [runIn(folder, ...lines)] : [];
}

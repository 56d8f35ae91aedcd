import { type Folder, firstOf, nearest } from "./folder.ts";

/** What holds a project's packages: a manager, a virtual environment in that folder, or the machine's own Python. */
export type PythonEnvironment = { manager?: string | undefined; venv?: string | undefined };

const RUNS_PYTHON =
  /(?<manager>uv|poetry|pdm|pipenv) run |(?<venv>[\w./-]*env[\w.-]*)\/bin\/|\b(?:python3?|pytest)(?: |$)/;

/** The folder of uv's lockfile. In a workspace, that is above the package. */
export const uvRoot = (folder: Folder): Folder | undefined => nearest(folder, (above) => above.has("uv.lock"));

/** The environment that `command` runs Python in, if it runs Python. */
export function environmentIn(command: string): PythonEnvironment | undefined {
  const groups = RUNS_PYTHON.exec(command)?.groups;
  return groups && { manager: groups.manager, venv: groups.venv };
}

export function pythonEnvironment(folder: Folder): PythonEnvironment {
  const manager = firstOf(
    [folder.has("uv.lock"), "uv"],
    [folder.has("poetry.lock"), "poetry"],
    [folder.has("pdm.lock"), "pdm"],
    [folder.has("Pipfile"), "pipenv"],
    [uvRoot(folder), "uv"],
  );
  return manager ? { manager } : { venv: [".venv", "venv"].find((name) => folder.has(`${name}/bin/python`)) };
}

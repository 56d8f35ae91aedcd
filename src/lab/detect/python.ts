import { shellQuote } from "../../base/text.ts";
import { type Folder, firstOf, nearest, onlyFiles, type Stack } from "./folder.ts";
import { uvOption } from "./python-packages.ts";

const CONFIGS = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "pytest.ini", "Pipfile"];
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;

const REQUIREMENTS = /^(requirements\/[^/]+|[^/]*requirements[^/]*)\.txt$/;

/** What holds a project's packages: a manager, a virtual environment in that folder, or the machine's own Python. */
export type PythonEnvironment = { manager?: string | undefined; venv?: string | undefined };

export const requirementFiles = (folder: Folder): string[] => folder.files.filter((file) => REQUIREMENTS.test(file));

/** In a workspace, that is above the package. */
export const uvRoot = (folder: Folder): Folder | undefined => nearest(folder, (above) => above.has("uv.lock"));

/** The environment that `command` runs Python in, if it runs Python. */
export function environmentIn(command: string): PythonEnvironment | undefined {
  const named = /(uv|poetry|pdm|pipenv) run |([\w./-]*env[\w.-]*)\/bin\/|\b(?:python3?|pytest)(?: |$)/.exec(command);
  return named ? { manager: named[1], venv: named[2] } : undefined;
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

export function python(folder: Folder): Stack | undefined {
  const requirements = requirementFiles(folder);
  const tests = folder.files.filter((file) => TEST_FILE.test(file));
  const isBare = folder.path === "." && tests.some((file) => /^(tests?\/)?[^/]+$/.test(file));
  if (!folder.has(...CONFIGS, "manage.py", ...requirements) && !isBare) return undefined;

  const config = folder.read(...CONFIGS, ...requirements);
  const { manager, venv } = pythonEnvironment(folder);
  const tool = (name: string) => {
    if (!manager) return venv ? `${venv}/bin/${name}` : name;
    return [manager, "run", manager === "uv" && uvOption(folder, name), name].filter(Boolean).join(" ");
  };
  const interpreter = manager ? `${manager} run python` : venv ? `${venv}/bin/python` : "python3";
  const sample = tests.slice(0, 20).map((file) => folder.read(file));
  const usesPytest =
    config.includes("pytest") ||
    folder.has("pytest.ini") ||
    folder.holds(/(^|\/)conftest\.py$/) ||
    sample.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text));
  const usesRuff = config.includes("[tool.ruff") || folder.has("ruff.toml", ".ruff.toml");
  const automation = folder.read(".pre-commit-config.yaml", "Makefile", "tox.ini");
  // Unless the project is installed, a package under src/ is not importable, or another copy is.
  const isInstalled = manager === "uv" ? /^\[build-system\]|^package *= *true/m.test(config) : manager || venv;
  const path =
    !isInstalled && folder.holds(/^src\/(?!__init__).*\.py$/) && !/pythonpath/.test(config) ? "PYTHONPATH=src " : "";

  return {
    name: "python",
    test: firstOf(
      [usesPytest, `${path}${manager ? tool("pytest") : `${interpreter} -m pytest`}`],
      [folder.has("manage.py"), `${interpreter} manage.py test --noinput`],
      [tests.length > 0, `${path}${interpreter} -m unittest${discovery(folder, tests)}`],
    ),
    coversSubfolders: !config.includes("[tool.uv.workspace]") || /^testpaths/m.test(config),
    checks: {
      lint: firstOf(
        [usesRuff, `${tool("ruff")} check .`],
        [folder.has(".flake8") || config.includes("[flake8]"), tool("flake8")],
      ),
      typecheck: firstOf(
        [
          folder.has("mypy.ini") || /^\[(tool\.)?mypy\]/m.test(config),
          `${tool("mypy")}${/^files *=/m.test(config) ? "" : " ."}`,
        ],
        [folder.has("pyrightconfig.json") || config.includes("[tool.pyright]"), tool("pyright")],
      ),
      format: firstOf(
        [config.includes("[tool.black]"), onlyFiles("py", `${tool("black")} --quiet`)],
        [
          /\[tool\.ruff\.format\]|\[format\]|ruff[ -]format/.test(
            config + automation + folder.read("ruff.toml", ".ruff.toml"),
          ),
          onlyFiles("py", `${tool("ruff")} format --force-exclude`),
        ],
      ),
    },
    testPaths: configuredTests(config),
  };
}

/** unittest does not look inside a folder that is not a package. */
function discovery(folder: Folder, tests: string[]): string {
  const start = ["tests", "test"].find((name) => tests.some((file) => file.startsWith(`${name}/`)));
  const pattern = tests.some((file) => /(^|\/)test[^/]*$/.test(file)) ? "" : ` -p ${shellQuote("*_test.py")}`;
  const options = (start && !folder.has(`${start}/__init__.py`) ? ` -s ${start}` : "") + pattern;
  return options && ` discover${options}`;
}

function configuredTests(config: string): string[] {
  const setting = (name: string) =>
    new RegExp(`^${name} *= *(\\[[^\\]]*\\]|.*)`, "m").exec(config)?.[1]?.match(/[\w*./-]+/g) ?? [];
  const isUnusual = (value: string) => !/^(tests?(\/.*)?|test_\*\.py|\*_test\.py|\*\.py|src|\.)$/.test(value);
  // `testpaths` often names the package itself, for its doctests, so only a folder named like tests counts.
  const folders = setting("testpaths").filter((path) => isUnusual(path) && /test|spec|check/.test(path));
  return [
    ...folders.map((path) => `${path}/**`),
    ...setting("python_files")
      .filter(isUnusual)
      .map((name) => `**/${name}`),
  ];
}

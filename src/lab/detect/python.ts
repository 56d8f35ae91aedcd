import { shellQuote } from "../../util/text.ts";
import { type Checks, type Folder, firstOf, onlyFiles, type Stack } from "./folder.ts";
import { type PythonEnvironment, pythonEnvironment } from "./python-environment.ts";
import { requirementFiles, uvOption } from "./python-packages.ts";

/** `config` is the text of all its config and requirement files. */
type PythonProject = PythonEnvironment & { folder: Folder; config: string; tests: string[] };

const CONFIGS = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "pytest.ini", "Pipfile"];
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;
const AT_TOP_OR_IN_TESTS = /^(tests?\/)?[^/]+$/;
const WRITTEN_FOR_PYTEST = /^(import pytest|from pytest|(async )?def test)/m;
const INSTALLED_BY_UV = /^\[build-system\]|^package *= *true/m;
const MODULE_UNDER_SRC = /^src\/(?!__init__).*\.py$/;
const RUFF_FORMATS = /\[tool\.ruff\.format\]|\[format\]|ruff[ -]format/;
const USUAL_TEST_PATH = /^(tests?(\/.*)?|test_\*\.py|\*_test\.py|\*\.py|src|\.)$/;

export function python(folder: Folder): Stack | undefined {
  const configFiles = [...CONFIGS, ...requirementFiles(folder)];
  const tests = folder.files.filter((file) => TEST_FILE.test(file));
  const hasTestsAtRoot = folder.path === "." && tests.some((file) => AT_TOP_OR_IN_TESTS.test(file));
  if (!folder.has(...configFiles, "manage.py") && !hasTestsAtRoot) return undefined;

  const config = folder.read(...configFiles);
  const project = { ...pythonEnvironment(folder), folder, config, tests };
  return {
    name: "python",
    test: testCommand(project),
    coversSubfolders: !config.includes("[tool.uv.workspace]") || /^testpaths/m.test(config),
    checks: checksOf(project),
    testPaths: configuredTestPaths(config),
  };
}

/** The command that starts one of the project's programs. */
function program({ folder, manager, venv }: PythonProject, name: string): string {
  if (!manager) return venv ? `${venv}/bin/${name}` : name;
  const option = manager === "uv" ? uvOption(folder, name) : undefined;
  return option ? `${manager} run ${option} ${name}` : `${manager} run ${name}`;
}

function interpreter({ manager, venv }: PythonProject): string {
  if (manager) return `${manager} run python`;
  return venv ? `${venv}/bin/python` : "python3";
}

function testCommand(project: PythonProject): string | undefined {
  const { folder, manager, tests } = project;
  const runPython = interpreter(project);
  const setPath = needsSrcOnPath(project) ? "PYTHONPATH=src " : "";
  if (usesPytest(project)) return setPath + (manager ? program(project, "pytest") : `${runPython} -m pytest`);
  if (folder.has("manage.py")) return `${runPython} manage.py test --noinput`;
  return tests.length > 0 ? `${setPath}${runPython} -m unittest${discovery(project)}` : undefined;
}

const usesPytest = ({ folder, config, tests }: PythonProject): boolean =>
  config.includes("pytest") ||
  folder.has("pytest.ini") ||
  folder.holds(/(^|\/)conftest\.py$/) ||
  tests.slice(0, 20).some((file) => WRITTEN_FOR_PYTEST.test(folder.read(file)));

/** Unless the project is installed, a package under src/ is not importable, or another copy is. */
function needsSrcOnPath({ folder, config, manager, venv }: PythonProject): boolean {
  const isInstalled = manager === "uv" ? INSTALLED_BY_UV.test(config) : Boolean(manager || venv);
  return !isInstalled && folder.holds(MODULE_UNDER_SRC) && !config.includes("pythonpath");
}

/** unittest does not look inside a folder that is not a package, nor at files named `*_test.py`. */
function discovery({ folder, tests }: PythonProject): string {
  const options: string[] = [];
  const start = ["tests", "test"].find((name) => tests.some((file) => file.startsWith(`${name}/`)));
  if (start && !folder.has(`${start}/__init__.py`)) options.push(`-s ${start}`);
  if (!tests.some((file) => /(^|\/)test[^/]*$/.test(file))) options.push(`-p ${shellQuote("*_test.py")}`);
  return options.length > 0 ? ` discover ${options.join(" ")}` : "";
}

function checksOf(project: PythonProject): Checks {
  const { folder, config } = project;
  const run = (name: string) => program(project, name);
  const usesRuff = config.includes("[tool.ruff") || folder.has("ruff.toml", ".ruff.toml");
  const usesMypy = folder.has("mypy.ini") || /^\[(tool\.)?mypy\]/m.test(config);
  const mypyNamesFiles = /^files *=/m.test(config);
  const otherSettings = folder.read(".pre-commit-config.yaml", "Makefile", "tox.ini", "ruff.toml", ".ruff.toml");
  return {
    lint: firstOf(
      [usesRuff, `${run("ruff")} check .`],
      [folder.has(".flake8") || config.includes("[flake8]"), run("flake8")],
    ),
    typecheck: firstOf(
      [usesMypy, mypyNamesFiles ? run("mypy") : `${run("mypy")} .`],
      [folder.has("pyrightconfig.json") || config.includes("[tool.pyright]"), run("pyright")],
    ),
    format: firstOf(
      [config.includes("[tool.black]"), onlyFiles("py", `${run("black")} --quiet`)],
      [RUFF_FORMATS.test(config + otherSettings), onlyFiles("py", `${run("ruff")} format --force-exclude`)],
    ),
  };
}

function configuredTestPaths(config: string): string[] {
  const unusualValues = (setting: string) => {
    const value = new RegExp(`^${setting} *= *(\\[[^\\]]*\\]|.*)`, "m").exec(config)?.[1] ?? "";
    return (value.match(/[\w*./-]+/g) ?? []).filter((path) => !USUAL_TEST_PATH.test(path));
  };
  // `testpaths` often names the package itself, for its doctests, so only a folder named like tests counts.
  const folders = unusualValues("testpaths").filter((path) => /test|spec|check/.test(path));
  const files = unusualValues("python_files");
  return [...folders.map((path) => `${path}/**`), ...files.map((name) => `**/${name}`)];
}

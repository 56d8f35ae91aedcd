import { shellQuote } from "../../base/text.ts";
import { type Folder, firstOf, onlyFiles, type Stack } from "./folder.ts";

const CONFIGS = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "pytest.ini", "Pipfile"];
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;

export function python(folder: Folder): Stack | undefined {
  const requirements = folder.files.filter((file) => /^(requirements\/)?[^/]*requirements[^/]*\.txt$/.test(file));
  const tests = folder.files.filter((file) => TEST_FILE.test(file));
  const isBare = folder.path === "." && tests.some((file) => /^(tests?\/)?[^/]+$/.test(file));
  if (!folder.has(...CONFIGS, "manage.py", ...requirements) && !isBare) return undefined;

  const config = folder.read(...CONFIGS, ...requirements);
  const manager = firstOf(
    [folder.has("uv.lock") || folder.parent?.has("uv.lock") || folder.parent?.parent?.has("uv.lock"), "uv run"],
    [folder.has("poetry.lock"), "poetry run"],
    [folder.has("pdm.lock"), "pdm run"],
    [folder.has("Pipfile"), "pipenv run"],
  );
  const venv = [".venv", "venv"].find((name) => folder.has(`${name}/bin/python`));
  const interpreter = manager ? `${manager} python` : venv ? `${venv}/bin/python` : "python3";
  const tool = (name: string) => (manager ? `${manager} ${name}` : venv ? `${venv}/bin/${name}` : name);
  const sample = tests.slice(0, 20).map((file) => folder.read(file));
  const usesPytest =
    config.includes("pytest") ||
    folder.has("pytest.ini") ||
    folder.holds(/(^|\/)conftest\.py$/) ||
    sample.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text));
  const usesRuff = config.includes("[tool.ruff") || folder.has("ruff.toml", ".ruff.toml");
  const automation = folder.read(".pre-commit-config.yaml", "Makefile", "tox.ini");
  // With no environment of its own, a package under src/ is not importable, or an installed copy is.
  const path =
    !manager && !venv && folder.holds(/^src\/(?!__init__).*\.py$/) && !/pythonpath/.test(config)
      ? "PYTHONPATH=src "
      : "";

  return {
    name: "python",
    test: firstOf(
      [usesPytest, manager ? tool("pytest") : `${path}${interpreter} -m pytest`],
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

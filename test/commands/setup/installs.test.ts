import { expect, test } from "vitest";
import { stringify } from "yaml";
import { installSteps } from "../../../src/commands/setup/installs/installs.ts";
import { detectProject } from "../../../src/lab/detect/detect.ts";
import { withDefaults } from "../../../src/ticket/config/config.ts";
import { needs } from "../../support/needs.ts";
import { Project, scratchEnv, scratchFolder } from "../../support/project.ts";

const manifest = (more = {}) => JSON.stringify({ scripts: { test: "vitest" }, ...more });
const node = (files, more) => ({ "package.json": manifest(more), ...files });
const python = (pyproject, files) => ({ "pyproject.toml": pyproject, "tests/conftest.py": "", ...files });
const PACKAGE = "[build-system]\n[project]\n";
const GROUP = `${PACKAGE}[dependency-groups]\nlint = ["ruff"]\ntest = ["pytest"]\n`;
const EXTRA = `${PACKAGE}[project.optional-dependencies]\ntest = ["pytest"]\n`;
const PYTHON = "actions/setup-python@v5 3.x";

const CASES = {
  npm: [node({ "package-lock.json": "" }), ["npm ci"]],
  "npm with no lockfile": [node(), ["npm install --no-package-lock"]],
  "a pinned pnpm": [
    node({ "pnpm-lock.yaml": "" }, { packageManager: "pnpm@9.0.0" }),
    ["corepack enable", "pnpm install --frozen-lockfile"],
  ],
  "an old pnpm lockfile": [
    node({ "pnpm-lock.yaml": "lockfileVersion: '6.0'" }),
    ["npm install --global pnpm@8", "pnpm install --frozen-lockfile"],
  ],
  "Yarn classic": [node({ "yarn.lock": "" }), ["corepack enable", "yarn install --frozen-lockfile"]],
  "Yarn Berry": [node({ "yarn.lock": "__metadata:" }), ["corepack enable", "yarn install --immutable"]],
  "bun.lock": [node({ "bun.lock": "" }), ["npm install --global bun", "bun install --frozen-lockfile"]],
  "bun.lockb": [node({ "bun.lockb": "" }), ["npm install --global bun", "bun install --frozen-lockfile"]],
  "a script that calls Bun": [
    node({ "package-lock.json": "" }, { scripts: { test: "bun test" } }),
    ["npm install --global bun", "npm ci"],
  ],
  "a workspace in a subfolder": [
    {
      "web/package.json": JSON.stringify({ workspaces: ["*"] }),
      "web/package-lock.json": "",
      "web/a/package.json": manifest(),
      "web/b/package.json": manifest(),
    },
    ["web: npm ci"],
  ],
  ".venv": [
    python(EXTRA, { ".venv/bin/python": "" }),
    [
      PYTHON,
      "python3 -m venv .venv",
      ".venv/bin/python -m pip install -e '.[test]'",
      ".venv/bin/python -m pip install pytest",
    ],
  ],
  "venv in a subfolder": [
    { "api/requirements.txt": "", "api/requirements/dev.txt": "", "api/venv/bin/python": "", "api/manage.py": "" },
    [
      PYTHON,
      "api: python3 -m venv venv",
      "api: venv/bin/python -m pip install -r requirements.txt",
      "api: venv/bin/python -m pip install -r requirements/dev.txt",
    ],
  ],
  "plain pytest with a group": [
    python(GROUP, { ".python-version": "3.12" }),
    [
      "actions/setup-python@v5 .python-version",
      "python3 -m pip install -e .",
      "python3 -m pip install 'pip>=25.1'",
      "python3 -m pip install --group test",
      "python3 -m pip install pytest",
    ],
  ],
  "a Makefile that calls pytest": [
    python("[tool.pytest]", { Makefile: "test:\n\tpytest -q" }),
    [PYTHON, "python3 -m pip install pytest"],
  ],
  "uv with groups": [
    python(`${GROUP}[tool.ruff]`, { "uv.lock": "" }),
    [PYTHON, "pipx install uv", "uv sync --locked --group test --group lint"],
  ],
  "uv that does not list pytest": [
    python(PACKAGE, { "uv.lock": "" }),
    [PYTHON, "pipx install uv", "uv sync --locked", "uv pip install pytest"],
  ],
  Poetry: [
    python('[tool.poetry.group.test.dependencies]\npytest = "^8"', { "poetry.lock": "" }),
    [PYTHON, "pipx install poetry", "poetry install --with test"],
  ],
  PDM: [python(EXTRA, { "pdm.lock": "" }), [PYTHON, "pipx install pdm", "pdm install --group test"]],
  Pipenv: [
    { Pipfile: '[dev-packages]\npytest = "*"\n[requires]\npython_version = "3.11"', "Pipfile.lock": "" },
    ["actions/setup-python@v5 3.11", "pipx install pipenv", "pipenv sync --dev"],
  ],
  Bundler: [{ Gemfile: "rspec", ".ruby-version": "3.3.0\n" }, ["ruby/setup-ruby@v1 3.3.0", "bundle install"]],
  "RSpec with no Gemfile": [{ ".rspec": "" }, ["ruby/setup-ruby@v1 ruby", "gem install rspec"]],
  Composer: [
    { "composer.json": '{"require-dev": {"phpunit/phpunit": "9"}}' },
    ["shivammathur/setup-php@v2", "composer install --no-interaction"],
  ],
  "PHPUnit with no Composer": [{ "phpunit.xml": "" }, ["shivammathur/setup-php@v2 phpunit"]],
  Go: [
    { "go.mod": "", ".golangci.yml": 'version: "2"' },
    ["actions/setup-go@v5 stable false", "go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@latest"],
  ],
  cargo: [{ "Cargo.toml": "" }, []],
  nextest: [{ "Cargo.toml": "", Makefile: "test:\n\tcargo nextest run" }, ["taiki-e/install-action@v2 cargo-nextest"]],
  Maven: [{ "pom.xml": "<java.version>21</java.version>" }, ["actions/setup-java@v4 temurin 21"]],
  Gradle: [{ "build.gradle": "JavaVersion.VERSION_1_8" }, ["actions/setup-java@v4 temurin 17"]],
  dotnet: [{ "A.csproj": "xunit <TargetFramework>net8.0</TargetFramework>" }, ["actions/setup-dotnet@v4 8.0.x"]],
};

function stepsFor(files, settings) {
  const { root } = new Project(scratchFolder(), {}).write(files);
  const paths = Object.keys(files);
  return installSteps(root, paths, withDefaults(settings ?? detectProject(root, paths)));
}

/** A line for each action, with its settings, and for each command, after its folder. */
const describeSteps = (steps) =>
  steps.flatMap(({ uses, with: settings = {}, run, "working-directory": folder }) =>
    uses
      ? [uses, ...Object.values(settings)].join(" ")
      : run.split("\n").map((line) => (folder ? `${folder}: ${line}` : line)),
  );

test.each(Object.entries(CASES))("the workflow installs what init's commands need: %s", (_, [files, expected]) => {
  expect(describeSteps(stepsFor(files))).toEqual(expected);
});

test("the config's command decides the environment, whatever the files suggest", () => {
  const settings = { test: { command: "cd api && .venv/bin/pytest" } };
  expect(describeSteps(stepsFor({ "api/setup.cfg": "", "api/uv.lock": "" }, settings))).toEqual([
    PYTHON,
    "api: python3 -m venv .venv",
    "api: .venv/bin/python -m pip install pytest",
  ]);
});

test("every step passes actionlint", () => {
  needs("actionlint -version");
  const steps = Object.values(CASES).flatMap(([files]) => stepsFor(files));
  const workflow = { on: "push", jobs: { all: { "runs-on": "ubuntu-latest", steps } } };
  const project = new Project(scratchFolder(), scratchEnv(scratchFolder())).write({ "all.yml": stringify(workflow) });
  expect(project.run("actionlint", ["all.yml"])).toMatchObject({ code: 0, out: "" });
});

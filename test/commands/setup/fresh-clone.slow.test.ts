import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { NODE_MODULES, PYTHON, TOOLS } from "../../lab/runners/support.ts";
import { needs } from "../../support/needs.ts";
import { Project, scratchEnv, scratchFolder } from "../../support/project.ts";

const json = JSON.stringify;
/** These fetch a package manager from the network. The machine's own stands in for it. */
const FETCHES_A_TOOL = /^(corepack enable|npm install --global|pipx install)/;

function create(files) {
  const home = scratchFolder();
  const offline = { PIP_NO_INDEX: "1", UV_OFFLINE: "1", GOPROXY: "off", YARN_ENABLE_TELEMETRY: "0" };
  const env = { ...scratchEnv(home), ...offline, COMPOSER_ALLOW_SUPERUSER: "1", npm_config_update_notifier: "false" };
  env.PATH = [join(home, "bin"), TOOLS.PATH].join(delimiter);
  new Project(home, env).write({ "bin/python3": `#!/bin/sh\nPATH=\${PATH#*:} exec ${PYTHON} "$@"\n` });
  const project = new Project(join(home, "project"), env);
  project.write({ ".gitignore": "node_modules\n.venv\nvendor\n.yarn\n.nx\n", ...files }).git("init", "-qb", "main");
  return project;
}

function succeed(project, command, folder = ".") {
  const { code, out } = project.run("bash", ["-ec", command], { cwd: project.path(folder) });
  expect(code, `${command}\n${out}`).toBe(0);
  return out;
}

/** Runs the workflow's installs in a fresh clone, then the test command. Gives what that printed. */
function runInClone(project) {
  project.commit().must("init", "--ci");
  const clone = new Project(scratchFolder(), project.env);
  clone.git("clone", "-q", project.root, ".");
  for (const step of parse(project.read(".github/workflows/pawl.yml")).jobs.verify.steps)
    if (step.run && !step.name && !FETCHES_A_TOOL.test(step.run)) succeed(clone, step.run, step["working-directory"]);
  const { command, suites = [{ command }] } = parse(project.read(".claude/pawl.yaml")).test;
  return suites.map((suite) => succeed(clone, suite.command, suite.cwd)).join("");
}

const workspace = (version) => ({
  "package.json": json({ private: true, workspaces: ["packages/*"] }),
  "pnpm-workspace.yaml": "packages: [packages/*]\n",
  "packages/low/package.json": json({ name: "low", version: "1.0.0" }),
  "packages/low/index.js": 'exports.word = "installed";\n',
  "packages/high/package.json": json({
    name: "high",
    version: "1.0.0",
    dependencies: { low: version },
    scripts: { test: "node check.js" },
  }),
  "packages/high/check.js": 'console.log(require("low").word);\n',
});

test.each([
  ["npm", "*"],
  ["pnpm", "workspace:*"],
  ["bun", "workspace:*"],
])("a workspace of %s", (manager, version) => {
  const project = create(workspace(version));
  succeed(project, `${manager} install`);
  expect(runInClone(project)).toMatch(/^installed$/m);
});

test.each([
  ["classic", "yarn/bin/yarn.js"],
  ["Berry", "@yarnpkg/cli-dist/bin/yarn.js"],
])("a workspace of Yarn %s", (_, program) => {
  const project = create(workspace("1.0.0"));
  new Project(project.env.HOME, {}).write({ "bin/yarn": `#!/bin/sh\nexec node "${NODE_MODULES}/${program}" "$@"\n` });
  succeed(project, "echo '.pnp.*' >> .gitignore && yarn install");
  expect(runInClone(project)).toMatch(/^installed$/m);
});

test("Nx targets that no script stands for", () => {
  const target = (name) => json({ name, targets: { test: { command: `echo tested ${name}` } } });
  const project = create({
    "package.json": "{}",
    "nx.json": "{}",
    "libs/a/project.json": target("a"),
    "libs/b/project.json": target("b"),
  });
  project.write({ "node_modules/.bin/nx": `#!/bin/sh\nexec "${NODE_MODULES}/.bin/nx" "$@"\n` });
  symlinkSync(join(NODE_MODULES, "nx"), project.path("node_modules/nx"));
  project.commit().must("init");
  const output = succeed(project, parse(project.read(".claude/pawl.yaml")).test.command);
  expect(output.match(/^tested \w$/gm).sort()).toEqual(["tested a", "tested b"]);
});

const UNITTEST =
  "import unittest, calc\nclass Calc(unittest.TestCase):\n    def test_one(self):\n        self.assertEqual(calc.ONE, 1)\n";

test("a .venv in a subfolder", () => {
  needs(`${PYTHON} -c 'import ensurepip'`);
  const project = create({
    "api/requirements.txt": "wheels/calc-1-py3-none-any.whl\n",
    "api/tests/test_calc.py": UNITTEST,
    "api/wheels/calc.py": "ONE = 1\n",
    "api/wheels/calc-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: calc\nVersion: 1\n",
    "api/wheels/calc-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "api/wheels/calc-1.dist-info/RECORD": "",
  });
  succeed(project, "python3 -m zipfile -c calc-1-py3-none-any.whl calc.py calc-1.dist-info", "api/wheels");
  succeed(project, "python3 -m venv --without-pip .venv", "api");
  expect(runInClone(project)).toContain("Ran 1 test");
});

test("uv with a src layout", () => {
  needs(`PATH="${TOOLS.PATH}" uv --version`);
  const project = create({
    "pyproject.toml":
      '[project]\nname = "calc"\nversion = "1"\n[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n',
    "src/calc/__init__.py": "ONE = 1\n",
    "tests/test_calc.py": UNITTEST,
  });
  succeed(project, "uv lock");
  expect(runInClone(project)).toContain("Ran 1 test");
});

test("Composer", () => {
  needs("command -v composer && command -v phpunit");
  const project = create({
    "composer.json": json({ autoload: { "psr-4": { "Calc\\": "src" } }, repositories: [{ packagist: false }] }),
    "phpunit.xml":
      '<phpunit bootstrap="vendor/autoload.php"><testsuite name="all"><directory>tests</directory></testsuite></phpunit>',
    "src/One.php": "<?php namespace Calc; class One { const VALUE = 1; }",
    "tests/OneTest.php":
      "<?php class OneTest extends PHPUnit\\Framework\\TestCase { function testOne() { $this->assertSame(1, Calc\\One::VALUE); } }",
  });
  expect(runInClone(project)).toContain("OK (1 test");
});

test("a Go workspace has every module tested, and one that it does not list too", () => {
  needs("go version");
  const module = (folder, name) => ({
    [`${folder}/go.mod`]: `module example.com/${name}\n\ngo 1.18\n`,
    [`${folder}/a_test.go`]: 'package a\n\nimport "testing"\n\nfunc TestA(t *testing.T) {}\n',
  });
  const project = create({
    "go.work": "go 1.18\n\nuse (\n\t./core // the library\n\t./tests\n)\n",
    ...module("core", "core"),
    ...module("tests", "tests"),
    ...module("tool", "tool"),
    Makefile: "test:\n\tgo test ./core/...\n",
  });
  project.env.GOCACHE = succeed(new Project(project.root, process.env), "go env GOCACHE").trim();
  expect(runInClone(project).match(/(?<=^ok\s+example\.com\/)\w+/gm)).toEqual(["core", "tests", "tool"]);
});

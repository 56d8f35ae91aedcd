// However a project finds its source, an honest step passes everywhere and a break is refused everywhere.
import { expect, test } from "vitest";
import { claim, verify } from "../commands/verifying/support.ts";
import { needs } from "../support/needs.ts";
import { ADD, CLAMP, PLAN, TICKET, testFile } from "../support/project.ts";
import { NODE_MODULES, PYTHON } from "./runners/support.ts";
import { configFor, ignoredFiles, innerWorktree, json, labProject, sh } from "./support.ts";

const byName = (text) => text.replace("../src/math.js", "math");
const NO_JAVASCRIPT = { "package.json": null, "src/math.js": null, "test/math.test.js": null };

/** The test of `add` reaches it only through the package's program in .bin, and that of `clamp` only by its name. */
const workspace = (manager, install, { version = "*", files = {}, root = {} } = {}) => ({
  command: `${manager} test`,
  install,
  files: {
    ".gitignore": "node_modules\n.yarn\n.pnp.*\n.claude/worktrees\n",
    "package.json": json({
      name: "root",
      private: true,
      type: "module",
      workspaces: ["packages/*"],
      dependencies: { math: version },
      scripts: { test: "node --test test/*.test.js" },
      ...root,
    }),
    "packages/math/package.json": json({
      name: "math",
      version: "1.0.0",
      type: "module",
      main: "index.js",
      bin: { sum: "sum.js" },
    }),
    "packages/math/index.js": ADD,
    "packages/math/sum.js": '#!/usr/bin/env node\nimport { add } from "./index.js";\nconsole.log(`${add(1, 2)}`);\n',
    "src/math.js": null,
    "test/math.test.js": testFile("adds", 'assert.equal(String(execSync("sum")), "3\\n")', "{ execSync }").replace(
      "../src/math.js",
      "node:child_process",
    ),
    ...files,
  },
  test: { "test/clamp.test.js": byName(testFile("clamps", "assert.equal(math.clamp?.(5, 3), 3)")) },
  source: ["packages/math/index.js", CLAMP],
});

const PYTHON_ADD = "def add(a, b):\n    return a + b\n";
const python = (command, install, pyproject, files = {}) => ({
  command,
  install,
  files: {
    ...NO_JAVASCRIPT,
    ".gitignore": ".venv\n__pycache__\n*.egg-info\nbuild\n.claude/worktrees\n",
    "pyproject.toml": pyproject,
    "src/calc/__init__.py": PYTHON_ADD,
    "tests/test_calc.py": "import calc\ndef test_adds():\n    assert calc.add(1, 2) == 3\n",
    ...files,
  },
  test: { "tests/test_clamp.py": "import calc\ndef test_clamps():\n    assert calc.clamp(5, 3) == 3\n" },
  source: ["src/calc/__init__.py", `${PYTHON_ADD}def clamp(n, most):\n    return min(n, most)\n`],
});
const project = (backend, requirement) =>
  `[project]\nname = "calc"\nversion = "1"\n[build-system]\nrequires = ["${requirement}"]\nbuild-backend = "${backend}"\n`;
const VENV = `${PYTHON} -m venv --system-site-packages --without-pip .venv`;
const PIP = ".venv/bin/python -m pip install -q --no-build-isolation --no-deps";

const php = (methods) => `<?php\nnamespace App;\nclass Calc {\n${methods}}\n`;
const PHP_ADD = "  static function add($a, $b) { return $a + $b; }\n";
const phpTest = (name, call) =>
  `<?php\nclass ${name}Test extends PHPUnit\\Framework\\TestCase {\n  function testIt() { $this->assertSame(3, App\\Calc::${call}); }\n}\n`;

const GO_ADD = "package calc\n\nfunc Add(a, b int) int { return a + b }\n\nfunc Clamp(n, most int) int { return n }\n";
const goTest = (name, call) =>
  `package app\n\nimport (\n\t"calc"\n\t"testing"\n)\n\nfunc Test${name}(t *testing.T) {\n\tif calc.${call} != 3 {\n\t\tt.Fail()\n\t}\n}\n`;

const built = (name, more) =>
  json({
    name,
    version: "1.0.0",
    type: "module",
    exports: "./dist/index.js",
    scripts: { build: "mkdir -p dist && cp src/*.js dist/", test: "node --test test/*.test.js" },
    ...more,
  });
const BERRY = `node ${NODE_MODULES}/@yarnpkg/cli-dist/bin/yarn.js`;

const SET_UPS = {
  "npm workspaces": workspace("npm", "npm install --silent"),
  "pnpm workspaces": workspace("pnpm", "pnpm install --silent", {
    version: "workspace:*",
    files: { "pnpm-workspace.yaml": 'packages: ["packages/*"]\n' },
  }),
  "Yarn 1 workspaces": workspace(
    `node ${NODE_MODULES}/yarn/bin/yarn.js`,
    `node ${NODE_MODULES}/yarn/bin/yarn.js install --offline`,
  ),
  "Yarn workspaces with Plug'n'Play": workspace(BERRY, `${BERRY} install`, {
    version: "workspace:*",
    files: { "yarn.lock": "" },
  }),
  "a sibling package that Turborepo builds first": {
    command: "npm test -w app",
    install: "npm install --silent && npm run build -w math",
    files: {
      ...NO_JAVASCRIPT,
      ".gitignore": "node_modules\ndist\n.claude/worktrees\n",
      "package.json": json({ name: "root", private: true, workspaces: ["packages/*"] }),
      "turbo.json": json({
        tasks: { build: { dependsOn: ["^build"], outputs: ["dist/**"] }, test: { dependsOn: ["^build"] } },
      }),
      "packages/math/package.json": built("math"),
      "packages/math/src/index.js": ADD,
      "packages/app/package.json": built("app", { dependencies: { math: "*" } }),
      "packages/app/test/math.test.js": byName(testFile("adds", "assert.equal(math.add(1, 2), 3)")),
    },
    test: { "packages/app/test/clamp.test.js": byName(testFile("clamps", "assert.equal(math.clamp?.(5, 3), 3)")) },
    source: ["packages/math/src/index.js", CLAMP],
  },
  "an editable install by pip": {
    ...python(".venv/bin/python -m pytest", `${VENV} && ${PIP} -e .`, project("setuptools.build_meta", "setuptools")),
    probe: `${PYTHON} -c "import pip, pytest, setuptools, venv, wheel"`,
  },
  "an installed copy that is not editable": {
    ...python(".venv/bin/python -m pytest", `${VENV} && ${PIP} .`, project("setuptools.build_meta", "setuptools")),
    probe: `${PYTHON} -c "import pip, pytest, setuptools, venv, wheel"`,
  },
  "an editable install by uv": {
    ...python(
      "uv run python -m pytest",
      `uv venv -q --system-site-packages -p ${PYTHON} && uv sync -q`,
      project("uv_build", "uv_build"),
    ),
    probe: `PATH=$PATH:/opt/pawl-runners/bin uv --version && ${PYTHON} -m pytest --version`,
  },
  "Poetry, with its environment outside the project": {
    ...python(
      "poetry run python -m pytest",
      `poetry env use -q ${PYTHON} && poetry install -q`,
      '[tool.poetry]\nname = "calc"\nversion = "1"\ndescription = ""\nauthors = []\n[tool.poetry.dependencies]\npython = "^3.8"\n',
      { "poetry.toml": "[virtualenvs.options]\nsystem-site-packages = true\nno-pip = true\nno-setuptools = true\n" },
    ),
    probe: `poetry --version && ${PYTHON} -m pytest --version`,
  },
  "Composer's autoloader": {
    probe: "command -v composer && phpunit --version",
    command: "phpunit --do-not-cache-result --bootstrap vendor/autoload.php tests",
    install: "composer dump-autoload -q",
    files: {
      ...NO_JAVASCRIPT,
      ".gitignore": "vendor\n.claude/worktrees\n",
      "composer.json": json({ autoload: { "psr-4": { "App\\": "src/" } } }),
      "src/Calc.php": php(PHP_ADD),
      "tests/AddTest.php": phpTest("Add", "add(1, 2)"),
    },
    test: { "tests/ClampTest.php": phpTest("Clamp", "clamp(5, 3)") },
    source: ["src/Calc.php", php(`${PHP_ADD}  static function clamp($n, $most) { return min($n, $most); }\n`)],
  },
  "a Go workspace whose go.work is ignored": {
    probe: "go version",
    command: "go test ./app/...",
    install: "go work init ./app ./calc",
    files: {
      ...NO_JAVASCRIPT,
      ".gitignore": "go.work\n.claude/worktrees\n",
      "calc/go.mod": "module calc\n\ngo 1.19\n",
      "calc/calc.go": GO_ADD,
      "app/go.mod": "module app\n\ngo 1.19\n",
      "app/add_test.go": goTest("Adds", "Add(1, 2)"),
    },
    test: { "app/clamp_test.go": goTest("Clamps", "Clamp(5, 3)") },
    source: ["calc/calc.go", GO_ADD.replace("return n }", "\n\tif n > most {\n\t\treturn most\n\t}\n\treturn n\n}")],
  },
  "a package beside the repository": {
    command: "node --test test/*.test.js",
    install: `mkdir ../one && echo '{ "name": "one", "version": "1.0.0" }' > ../one/package.json && echo 'exports.one = 1' > ../one/index.js && npm install --silent ../one`,
    files: {
      ".gitignore": "node_modules\n.claude/worktrees\n",
      "test/math.test.js": `import { one } from "one";\n${testFile("adds", "assert.equal(math.add(one, 2), 3)")}`,
    },
    test: { "test/clamp.test.js": testFile("clamps", "assert.equal(math.clamp?.(5, 3), 3)") },
    source: ["src/math.js", CLAMP],
  },
  "a submodule": {
    command: "node --test test/*.test.js",
    install:
      "git init -q ../lib && echo 'export const one = 1;' > ../lib/one.js && git -C ../lib add -A && git -C ../lib commit -qm one && git -c protocol.file.allow=always submodule -q add \"$PWD/../lib\" third/lib && rm -rf ../lib",
    files: {
      ".gitignore": ".claude/worktrees\n",
      "test/math.test.js": `import { one } from "../third/lib/one.js";\n${testFile("adds", "assert.equal(math.add(one, 2), 3)")}`,
    },
    test: {
      "test/clamp.test.js": `import { one } from "../third/lib/one.js";\n${testFile("clamps", "assert.equal(math.clamp?.(5, one), 1)")}`,
    },
    source: ["src/math.js", CLAMP],
  },
};

test.each(Object.entries(SET_UPS))("%s: a worker's honest step verifies, and a break is refused", async (_, setUp) => {
  const {
    probe,
    command,
    install,
    files,
    source: [path, honest],
  } = setUp;
  if (probe) needs(probe);
  const main = await labProject("idle", { config: configFor(command), files });
  sh(main, install);
  main.write({ "work/clamp/ticket.md": TICKET }).commit().git("push", "-q");
  const inMain = ignoredFiles(main);

  const worker = innerWorktree(main);
  worker.must("claim", "clamp");
  worker.write({ "work/clamp/plan.md": `${PLAN}- [ ] Tidy (refactor)\n` }).must("plan");
  expect(worker.must("implement")).toContain("Baseline: 1 passing.");
  expect(worker.write(setUp.test).pawl("test").out).toContain("red: the test ran and failed");
  worker.write({ [path]: honest }).must("test");
  worker.must("step", "done");
  const inWorker = ignoredFiles(worker);
  expect(verify(worker)).toMatchObject({ code: 0, results: ["proved"], tip: { detail: "green: 2 passed" } });

  const broken = { [path]: honest.replace(/a \+ (\$?)b/, "a - $1b") };
  expect(verify(claim(worker, 2, broken, { proof: "refactor" })).tip).toMatchObject({
    result: "failed",
    detail: "1 test failed",
  });
  expect(ignoredFiles(worker)).toEqual(inWorker);
  worker.git("reset", "-q", "HEAD~");
  expect(worker.pawl("step", "done")).toMatchObject({ code: 1, out: expect.stringMatching(/not green\.\n✗ .*add/i) });
  expect(ignoredFiles(main)).toEqual(inMain);

  main.must("quick", "Tidy");
  expect(main.write(broken).pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringMatching(/not green\.\n✗ .*add/i),
  });
});

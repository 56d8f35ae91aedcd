import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { describeWith, folder, PYTHON } from "./support.ts";

/** The loaded files within `cwd`. */
const own = (cwd, { loaded }) => loaded?.map((path) => relative(cwd, path)).filter((path) => !path.startsWith(".."));

describe("JavaScript", () => {
  const esm = (head) => ({
    "package.json": `{"type": "module"}`,
    "test/a.test.js": `${head} import "linked"; import "installed"; it("a", () => import("../lazy.js"));`,
    "test/b.test.js": `${head} it("b", () => {}); export const never = () => import("../unused.js");`,
  });
  const commonJs = (head) => ({
    "package.json": "{}",
    "test/a.test.js": `${head} require("linked"); require("installed"); it("a", () => { require("../lazy.js"); });`,
    "test/b.test.js": `${head} it("b", () => {});`,
  });
  function workspace(files) {
    const project = folder({
      "lazy.js": "",
      "unused.js": "",
      "packages/linked/package.json": files["package.json"],
      "packages/linked/index.js": "",
      "node_modules/installed/package.json": "{}",
      "node_modules/installed/index.js": "",
      ...files,
    });
    symlinkSync("../packages/linked", join(project.cwd, "node_modules/linked"));
    return project;
  }

  test.each([
    ["node --test", "ES", esm(`import { it } from "node:test";`)],
    ["node --test", "CommonJS", commonJs(`const { it } = require("node:test");`)],
    ["mocha", "ES", esm("")],
    ["mocha", "CommonJS", commonJs("")],
    ["vitest --globals", "ES", esm("")],
    ["jest -i", "CommonJS", commonJs("")],
    ["jest -w 2 --no-cache", "CommonJS", commonJs("")],
    ["NODE_OPTIONS=--experimental-vm-modules jest -i", "ES", esm("")],
  ])("`%s` lists the %s modules that ran, where their links lead", async (command, _kind, files) => {
    const { run, cwd } = workspace(files);
    const result = await run(command);
    expect(result.exitCode, result.tail).toBe(0);
    expect(result.loaded).toEqual(
      ["lazy.js", "packages/linked/index.js", "test/a.test.js", "test/b.test.js"].map((file) => join(cwd, file)),
    );
  });

  test.each([
    ["mocha --parallel -j 2", "runs tests in its workers", commonJs("")],
    ["vitest --globals", "leaves `require` to Node", commonJs("")],
    [
      "vitest --globals",
      "leaves an external package to Node",
      { ...esm(""), "vitest.config.js": "export default { test: { server: { deps: { external: [/linked/] } } } };" },
    ],
    ["NODE_V8_COVERAGE=coverage mocha", "counts coverage", commonJs("")],
    [
      "mocha test/a.test.js && node --test --experimental-test-coverage c.js",
      "has a runner that cannot tell",
      { ...commonJs(""), "c.js": `require("node:test")("c", () => {});` },
    ],
  ])("`%s` gives no list when it %s", async (command, _reason, files) => {
    const result = await workspace(files).run(command);
    expect(result.exitCode, result.tail).toBe(0);
    expect(result.loaded).toBeUndefined();
  });
});

for (const [module, command] of [
  ["pytest", "pytest"],
  ["xdist", "pytest -n 2"],
  ["unittest", "unittest"],
]) {
  describeWith(`${PYTHON} -c "import ${module}"`)(command, () => {
    test("lists installed and forgotten modules where their links lead, and not the standard library", async () => {
      const { run, cwd } = folder({
        "elsewhere/calc.py": "",
        "site-packages/lazy.py": "",
        "unused.py": "",
        "test_a.py": `import sys, unittest, fractions
sys.path.append("site-packages")
import calc
class T(unittest.TestCase):
    def test_a(self):
        import lazy
        del sys.modules["lazy"]`,
      });
      symlinkSync("../elsewhere/calc.py", join(cwd, "site-packages/calc.py"));
      const result = await run(`${PYTHON} -m ${command}`);
      expect(own(cwd, result), result.tail).toEqual(["elsewhere/calc.py", "site-packages/lazy.py", "test_a.py"]);
      expect(result.loaded.join()).not.toMatch(/fractions|pawl_/);
    });
  });
}

describeWith("rspec --version")("RSpec", () => {
  test("lists what was required or loaded, and not the standard library", async () => {
    const { run, cwd } = folder({
      "lib/calc.rb": "",
      "lib/task.rb": "",
      "lib/unused.rb": "",
      "spec/a_spec.rb": `require "calc"; require "ostruct"\nRSpec.describe("a") { it("a") { load "task.rb" } }`,
    });
    const result = await run("rspec");
    expect(own(cwd, result)).toEqual(["lib/calc.rb", "lib/task.rb", "spec/a_spec.rb"]);
    expect(result.loaded.join()).not.toContain("ostruct");
  });
});

describeWith("phpunit --version")("PHPUnit", () => {
  const files = {
    "vendor/calc.php": "",
    "unused.php": "",
    "tests/ATest.php": `<?php class ATest extends PHPUnit\\Framework\\TestCase {
      function testA() { require "vendor/calc.php"; $this->assertTrue(true); } }`,
  };

  test("lists the included files", async () => {
    const { run, cwd } = folder(files);
    expect(own(cwd, await run("phpunit tests"))).toEqual(["tests/ATest.php", "vendor/calc.php"]);
  });

  test("gives no list when tests run in processes of their own", async () => {
    const result = await folder(files).run("phpunit --process-isolation tests");
    expect(result.tests).toHaveLength(1);
    expect(result.loaded).toBeUndefined();
  });
});

test("TAP gives no list", async () => {
  expect((await folder().run("printf '1..1\\nok 1 a\\n'")).loaded).toBeUndefined();
});

describeWith(`${PYTHON} -c "import pytest"`)("pytest with a configured report", () => {
  test("still lists what was loaded", async () => {
    const { run, cwd } = folder({ "test_a.py": "import calc\ndef test_a(): pass\n", "calc.py": "" });
    const result = await run(`${PYTHON} -m pytest --junitxml=r.xml`, { report: "r.xml" });
    expect(own(cwd, result)).toEqual(["calc.py", "test_a.py"]);
  });
});

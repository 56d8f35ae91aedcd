import { execFileSync } from "node:child_process";
import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needs } from "../../support/needs.ts";
import { describeWith, env, folder, PYTHON, ran, statuses } from "./support.ts";

const cases = (body) =>
  `import os, subprocess, sys, unittest\nclass T(unittest.TestCase):\n${body.replace(/^/gm, "    ")}\n`;
const DJANGO = {
  "settings.py": `SECRET_KEY = "test"\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}\n`,
  "manage.py": `import os\nos.environ["DJANGO_SETTINGS_MODULE"] = "settings"\nfrom django.core.management import execute_from_command_line\nexecute_from_command_line()\n`,
};
const RUNNERS = [
  { module: "pytest", runner: "pytest", command: `${PYTHON} -m pytest -x tests` },
  { module: "unittest", runner: "unittest", command: `${PYTHON} -m unittest discover -f -s tests -t .` },
  { module: "django", runner: "unittest", command: `${PYTHON} manage.py test --failfast` },
];

for (const { module, runner, command } of RUNNERS) {
  describeWith(`${PYTHON} -c "import ${module}"`)(module, () => {
    const project = (files) => folder({ "tests/__init__.py": "", ...DJANGO, ...files });

    test("tells passes, failures, skips and load errors apart despite fail-fast, and leaves no file", async () => {
      const { run, cwd } = project({
        Makefile: `test:\n\t${command}\n`,
        "tests/test_a.py": `${cases(`def test_fails(self): self.assertEqual(1, 2, "one is not two")
def test_imports(self): import missing
def test_parses(self): import bad
def test_passes(self): pass
def test_raises(self): {}["key"]
@unittest.skip("later")
def test_skipped(self): pass`)}class Hooked(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("no database")
    def test_waits(self): pass\n`,
        "bad.py": "def (",
        "tests/test_broken.py": "def (",
        "tests/test_imports.py": "from settings import missing",
      });
      const before = readdirSync(cwd, { recursive: true });
      const result = await run("make test");
      expect(result).toMatchObject({ outcome: "ran", runner });
      expect(statuses(result)).toEqual({
        "tests/test_a.py > T > test_fails": "failed",
        "tests/test_a.py > T > test_imports": "unloadable",
        "tests/test_a.py > T > test_parses": "unloadable",
        "tests/test_a.py > T > test_passes": "passed",
        "tests/test_a.py > T > test_raises": "failed",
        "tests/test_a.py > T > test_skipped": "skipped",
        "tests/test_a.py > Hooked > test_waits": "unloadable",
      });
      expect(result.tests.find(({ id }) => id.endsWith("fails")).message).toContain("one is not two");
      expect(result.loadErrors.map(({ file }) => file)).toEqual(["tests/test_broken.py", "tests/test_imports.py"]);
      expect(readdirSync(cwd, { recursive: true })).toEqual(before);
    });

    test("narrows by file or by name", async () => {
      const { run } = project({
        "tests/test_a.py": cases("def test_one(self): pass"),
        "tests/test_b.py": cases("def test_two(self): pass"),
      });
      expect(ran(await run(command, { filter: { files: ["tests/test_b.py"] } }))).toEqual([
        "tests/test_b.py > T > test_two",
      ]);
      expect(ran(await run(command, { filter: { name: "one" } }))).toEqual(["tests/test_a.py > T > test_one"]);
    });

    test("never reads an early exit as a pass, nor an empty suite as one", async () => {
      const { run, write } = project({});
      expect((await run(command)).outcome).toBe("no-tests");
      write({ "tests/test_a.py": cases("def test_a(self): pass\ndef test_b(self): os._exit(0)") });
      expect((await run(command)).outcome).toBe("crashed");
    });

    test("ignores the results of a runner that a test starts", async () => {
      const { run } = project({
        "inner.py": cases("def test_inner(self): self.fail()"),
        "tests/test_a.py": cases(`def test_outer(self):
    assert "pawl-run-" not in str(os.environ)
    assert subprocess.call([sys.executable, "-m", "unittest", "inner"]) == 1
    unittest.main("inner", argv=["inner"], exit=False)`),
      });
      expect(statuses(await run(command))).toEqual({ "tests/test_a.py > T > test_outer": "passed" });
    });

    test("sees an edit of the same size within the same second", async () => {
      const { run, write, cwd } = project({
        "calc.py": "N = 1\n",
        "tests/test_a.py": cases("def test_n(self):\n    import calc\n    assert calc.N == 2"),
      });
      execFileSync("sh", ["-c", `git init -q && ${PYTHON} -m compileall -q calc.py`], { cwd, env });
      const second = Math.floor(statSync(join(cwd, "calc.py")).mtimeMs / 1000);
      const cache = join(cwd, "__pycache__", readdirSync(join(cwd, "__pycache__"))[0]);
      write({ "calc.py": "N = 2\n" });
      utimesSync(cache, second + 0.1, second + 0.1);
      utimesSync(join(cwd, "calc.py"), second + 0.2, second + 0.2);
      expect((await run(command)).tests[0].status).toBe("passed");
    });
  });
}

describeWith(`${PYTHON} -c "import pytest"`)("pytest's own features", () => {
  const pytest = `${PYTHON} -m pytest`;

  test("names parameters and doctests, and treats an expected failure as skipped", async () => {
    const { run } = folder({
      "calc.py": `def two():\n    """\n    >>> two()\n    2\n    """\n    return 3\n`,
      "test_a.py": `import pytest\n@pytest.mark.parametrize("n", [1, 2])\ndef test_n(n): assert n == 1\n@pytest.mark.xfail\ndef test_x(): assert 0\n`,
    });
    expect(statuses(await run(`${pytest} --doctest-modules`))).toEqual({
      "calc.py > calc.two": "failed",
      "test_a.py > test_n[1]": "passed",
      "test_a.py > test_n[2]": "failed",
      "test_a.py > test_x": "skipped",
    });
  });

  test("takes a conftest that cannot be imported as a load error, and pytest.exit as a crash", async () => {
    const { run, write } = folder({
      "conftest.py": "import missing",
      "test_a.py": `import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit("bye", 0)`,
    });
    expect((await run(pytest)).loadErrors).toMatchObject([
      { file: "conftest.py", message: expect.stringContaining("missing") },
    ]);
    write({ "conftest.py": "" });
    expect((await run(pytest)).outcome).toBe("crashed");
  });

  test("still has results when the command replaces PYTHONPATH", async () => {
    needs("python3 --version");
    const { run } = folder({ "src/calc.py": "", "test_a.py": cases("def test_a(self): import calc") });
    expect(statuses(await run("PYTHONPATH=src python3 -m unittest"))).toEqual({ "test_a.py > T > test_a": "passed" });
    expect((await run(`PYTHONPATH=src ${pytest}`)).tests).toMatchObject([{ file: "test_a.py", status: "passed" }]);
  });

  test("gives its results beside another runner in the same command", async () => {
    const { run } = folder({ "test_a.py": "def test_a(): pass", "a.test.js": `require("node:test")("b", () => {});` });
    const command = `node --test && ${pytest}`;
    expect(await run(command)).toMatchObject({
      runner: "node:test+pytest",
      tests: [{ file: "a.test.js" }, { file: "test_a.py" }],
    });
    expect(ran(await run(command, { filter: { files: ["test_a.py"] } }))).toEqual(["test_a.py > test_a"]);
  });
});

describeWith(`uv --version && ${PYTHON} -c "import pytest"`)("uv", () => {
  test("passes the injection on to pytest", async () => {
    const result = await folder({ "test_a.py": "def test_a(): pass" }).run(
      `uv run --no-project --offline --python ${PYTHON} python -m pytest`,
    );
    expect(statuses(result)).toEqual({ "test_a.py > test_a": "passed" });
  });
});

describeWith(`${PYTHON} -V`)("unittest's own features", () => {
  test("fails a test whose subtest fails, and takes a script's bad import as a load error", async () => {
    const { run, write } = folder({
      "test_a.py": `${cases("def test_a(self):\n    with self.subTest(n=1): self.fail()")}unittest.main()`,
    });
    expect(statuses(await run(`${PYTHON} test_a.py`))).toEqual({ "test_a.py > T > test_a": "failed" });
    write({ "test_a.py": "import unittest, missing" });
    expect(await run(`${PYTHON} test_a.py`)).toMatchObject({
      tests: [],
      loadErrors: [{ message: expect.stringContaining("missing") }],
    });
  });
});

import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { claim, HONEST, verify } from "../commands/verifying/support.ts";
import { needs } from "../support/needs.ts";
import { TICKET } from "../support/project.ts";
import { PYTHON } from "./runners/support.ts";
import { configFor, innerWorktree, labProject, sh } from "./support.ts";

const ADD = "def add(a, b):\n    return a + b\n";
const pythonTest = (name, call) =>
  `import unittest, calc, mine\nclass Test(unittest.TestCase):\n    def test_${name}(self):\n        self.assertEqual(calc.${call}, 3)\n`;
const STEP = {
  "src/calc/__init__.py": `${ADD}def clamp(n, most):\n    return min(n, most)\n`,
  "tests/test_clamp.py": pythonTest("clamps", "clamp(5, 3)"),
  "work/clamp/ticket.md": TICKET,
};
const PIP = "pip install -q --no-build-isolation --no-deps";

/** A Python that is no virtual environment, in the scratch home. It borrows the machine's standard library and pip. */
const SCRATCH_PYTHON = `
import os, shutil, site, subprocess, sys, sysconfig, setuptools, pip, wheel
prefix = os.path.expanduser("~/python")
library = sysconfig.get_path("stdlib")
own = prefix + "/lib/" + os.path.basename(library)
os.makedirs(own)
os.makedirs(prefix + "/bin")
for name in set(os.listdir(library)) - {"site-packages", "EXTERNALLY-MANAGED"}:
    os.symlink(library + "/" + name, own + "/" + name)
shutil.copy(sys.executable, prefix + "/bin/python3")
os.symlink("python3", prefix + "/bin/python")
with open(prefix + "/bin/pip", "w") as script:
    script.write("#!/usr/bin/env python3\\nimport sys\\nfrom pip._internal.cli.main import main\\nsys.exit(main())\\n")
os.chmod(prefix + "/bin/pip", 0o755)
os.makedirs(site.USER_SITE)
open(site.USER_SITE + "/mine.py", "w").close()
ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
packages = subprocess.check_output([prefix + "/bin/python", "-c", ask], text=True).strip()
assert packages.startswith(prefix)
os.makedirs(packages)
with open(packages + "/borrowed.pth", "w") as paths:
    paths.write("\\n".join(os.path.dirname(each.__path__[0]) for each in (pip, setuptools, wheel)))
    paths.write("\\nimport _distutils_hack; _distutils_hack.add_shim()\\n")
`;

/** The person has run `install` in their checkout. Gives a way to see every file of their Python. */
async function installed(install, { files, env } = {}) {
  needs(`${PYTHON} -c "import setuptools, pip, wheel"`);
  const project = await labProject("idle", {
    config: configFor(`${install} && python -m unittest discover -s tests`),
    files: {
      ...{ "package.json": null, "src/math.js": null, "test/math.test.js": null },
      ".gitignore": "__pycache__\n*.egg-info\nbuild\n.claude/worktrees\n",
      "setup.py":
        'import setuptools\nsetuptools.setup(name="calc", version="1", package_dir={"": "src"}, packages=["calc"])\n',
      "src/calc/__init__.py": ADD,
      "tests/test_calc.py": pythonTest("adds", "add(1, 2)"),
      ...files,
    },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  const prefix = `${project.env.HOME}/python`;
  expect(project.run(PYTHON, ["-c", SCRATCH_PYTHON]).code).toBe(0);
  Object.assign(project.env, { PATH: `${prefix}/bin:${project.env.PATH}` }, env?.(prefix));
  // The machine's own pip must never be the one that runs.
  expect(sh(project, "pip debug")).toContain(`sys.executable: ${prefix}/bin/`);
  sh(project, install.replace(/^pip uninstall.*?&& /, ""));
  const list = "find ~/python ~/.local/lib -type f -not -name python3 -exec cksum {} + | sort";
  return { project, pythonFiles: () => sh(project, list) };
}

const conda = (prefix) => ({ CONDA_PREFIX: prefix, CONDA_DEFAULT_ENV: "calc" });
const POETRY =
  '[tool.poetry]\nname = "calc"\nversion = "1"\ndescription = ""\nauthors = []\n[tool.poetry.dependencies]\npython = "^3.8"\n';

test.each([
  [`${PIP} -e .`],
  [`pip uninstall -qy calc && PYTHONPATH=tests python -m ${PIP} .`],
  [`${PIP} --user -e .`],
  ["python setup.py -q develop"],
  ["uv pip install -q --system --no-build-isolation -e .", { probe: "PATH=$PATH:/opt/pawl-runners/bin uv --version" }],
  [
    "poetry install -q",
    { probe: "poetry --version", env: conda, files: { "pyproject.toml": POETRY, ".gitignore": "poetry.lock\n" } },
  ],
])("`%s` in the lab gives the tests the lab's code, and leaves the person's Python alone", async (install, options) => {
  if (options) needs(options.probe);
  const { project, pythonFiles } = await installed(install, options);
  project.git("switch", "-qc", "feat/clamp");
  claim(project, 1, STEP);
  const before = pythonFiles();
  expect(verify(project)).toMatchObject({ code: 0, notes: [], results: ["proved"] });
  expect(pythonFiles()).toBe(before);
});

test("so does an install in a linked worktree", async () => {
  const { project, pythonFiles } = await installed(`${PIP} -e .`);
  const before = pythonFiles();
  expect(claim(innerWorktree(project), 1, STEP).must("test")).toContain("2 passed");
  expect(pythonFiles()).toBe(before);
});

test("nor does it repoint an active virtual environment that the worktree shares with the main checkout", async () => {
  const install = 'echo install > "$VIRTUAL_ENV/project.pth"; node --test';
  const project = await labProject("idle", {
    config: configFor(install),
    files: { ".gitignore": ".claude/worktrees\n" },
  });
  project.write({ "../venv/pyvenv.cfg": "", "../venv/project.pth": "mine" }).env.VIRTUAL_ENV = project.path("../venv");
  expect(innerWorktree(project).must("test")).toContain("1 passed");
  expect(project.read("../venv/project.pth")).toBe("mine");
});

test("`go install` in the lab puts the program on its PATH, and not among the person's", async () => {
  needs("go version");
  const project = await labProject("idle", {
    config: configFor("go install . && tool && node --test"),
    files: { "go.mod": "module tool\n\ngo 1.19\n", "main.go": "package main\n\nfunc main() {}\n" },
  });
  project.git("switch", "-qc", "feat/clamp");
  expect(verify(claim(project, 1, { ...HONEST, "work/clamp/ticket.md": TICKET }))).toMatchObject({
    code: 0,
    notes: [],
  });
  expect(existsSync(project.path("../go/bin/tool"))).toBe(false);
});

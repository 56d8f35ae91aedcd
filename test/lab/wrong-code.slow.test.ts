import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { claim, verify } from "../commands/verifying/support.ts";
import { needs } from "../support/needs.ts";
import { ADD, testFile } from "../support/project.ts";
import { PYTHON } from "./runners/support.ts";
import { configFor, innerWorktree, json, labProject, sh } from "./support.ts";

const BROKEN = ADD.replace("a + b", "a - b");
const WORKSPACE = {
  ".gitignore": "node_modules\n.claude/worktrees\n",
  "package.json": json({ name: "root", type: "module", workspaces: ["packages/*"] }),
  "packages/math/package.json": json({ name: "math", version: "1.0.0", type: "module", main: "index.js" }),
  "packages/math/index.js": ADD,
  "test/math.test.js": testFile("adds", "assert.equal(math.add(1, 2), 3)").replace("../src/math.js", "math"),
};

async function workspaceWorktree() {
  const main = await labProject("idle", { files: WORKSPACE });
  sh(main, "npm install --silent --no-package-lock");
  const side = innerWorktree(main);
  side.must("quick", "Tidy");
  return { main, side: side.write({ "packages/math/index.js": BROKEN }) };
}

test("a worktree with no dependencies gets its own, and does not test the main checkout", async () => {
  const { side } = await workspaceWorktree();
  expect(side.pawl("step", "done").out).toMatch(/not green\.\n✗ .*adds/);
  expect(side.git("status", "--porcelain", "--", ".", ":!work")).toBe(" M packages/math/index.js");
});

test("a worktree whose node_modules is a link to the main checkout's is refused, with the file that was loaded", async () => {
  const { main, side } = await workspaceWorktree();
  symlinkSync(main.path("node_modules"), side.path("node_modules"));
  const { code, out } = side.pawl("step", "done");
  expect(out).toContain(`It loaded ${main.path("packages/math/index.js")}, and not this checkout's`);
  expect(code).toBe(1);
});

test("Python is pointed at the worktree when an install outside the project leads to the main checkout", async () => {
  needs(`${PYTHON} -m pytest --version`);
  const files = {
    ".gitignore": ".claude/worktrees\n",
    "src/calc/__init__.py": "def add(a, b):\n    return a + b\n",
    "tests/test_calc.py": "import calc\ndef test_adds():\n    assert calc.add(1, 2) == 3\n",
  };
  const main = await labProject("idle", { config: configFor(`${PYTHON} -m pytest`), files });
  sh(main, `site=$(${PYTHON} -m site --user-site); mkdir -p "$site"; echo "$PWD/src" > "$site/calc.pth"`);
  const side = innerWorktree(main);
  side.must("quick", "Tidy");
  side.write({ "src/calc/__init__.py": "def add(a, b):\n    return a - b\n" });
  expect(side.pawl("step", "done").out).toMatch(/not green\.\n✗ .*test_adds/);
});

const SHELL = {
  ".gitignore": ".claude/worktrees\n",
  "src/math.js": null,
  "src/add.sh": "echo $(($1 + $2))\n",
  "src/unused.sh": "true\n",
};

test("a runner that cannot tell what it loaded is found out by breaking the source", async () => {
  const files = { ...SHELL, "test/run.sh": '[ "$(sh "$HOME/project/src/add.sh" 1 2)" = 3 ]\n' };
  const main = await labProject("idle", { config: configFor("sh test/run.sh"), files });
  const side = innerWorktree(main);
  side.must("quick", "Tidy");
  const broken = { "src/add.sh": "echo 0\n" };
  expect(side.write(broken).pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringContaining("still passed when Pawl broke the source"),
  });
  expect(side.read("src/add.sh")).toBe("echo 0\n");
  expect(verify(claim(side, 1, broken, { proof: "quick" })).tip.detail).toBe("the tests did not run its code");
});

test("a changed file that no test runs is not taken for a wrong path", async () => {
  const files = { ...SHELL, "test/run.sh": '[ "$(sh src/add.sh 1 2)" = 3 ]\n' };
  const side = innerWorktree(await labProject("idle", { config: configFor("sh test/run.sh"), files }));
  side.must("quick", "Tidy");
  expect(side.write({ "src/unused.sh": ":\n" }).must("step", "done")).toContain("is committed");
});

test("a step that passes only with uncommitted changes inside a submodule is refused", async () => {
  const project = await labProject("idle");
  sh(
    project,
    "git init -q ../lib && echo 'export const one = 1;' > ../lib/one.js && git -C ../lib add -A && git -C ../lib commit -qm one",
  );
  sh(project, 'git -c protocol.file.allow=always submodule -q add "$PWD/../lib" third');
  project.commit().must("quick", "Use two");
  project.write({
    "third/one.js": "export const two = 2;\n",
    "src/math.js": `export { two } from "../third/one.js";\n${ADD}`,
  });
  expect(project.pawl("step", "done").out).toContain("without the uncommitted changes inside third");
});

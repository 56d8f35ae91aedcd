import { expect, test } from "vitest";
import { verify } from "../commands/verifying/support.ts";
import { NODE_MODULES } from "../lab/runners/support.ts";
import { ADD, CLAMP, CONFIG, createProject, FILES, testFile } from "../support/project.ts";

const withFs = (name, check) => `import fs from "node:fs";\n${testFile(name, check)}`;
const NO_FIX = { "src/math.js": `${ADD}// Simpler.\n` };

function expectRefused(project) {
  expect(project.pawl("test")).toMatchObject({ code: 1, out: expect.stringContaining("its tests never failed") });
  expect(project.pawl("step", "done").code).toBe(1);
}

function expectProved(project, tests, change, detail = "red then green") {
  expect(project.write(tests).pawl("test").out).toContain("red: the test ran and failed");
  project.write(change).must("test");
  project.must("step", "done");
  expect(verify(project)).toMatchObject({
    code: 0,
    steps: [{ result: "proved", detail }],
    criteria: [{ proved: true }],
  });
}

test("a test that is loosened after green, with the fix taken out, is refused", async () => {
  const project = await createProject("green");
  expectRefused(
    project.write({ ...NO_FIX, "test/clamp.test.js": testFile("clamps to the maximum", "assert.ok(math)") }),
  );
});

test("a test that is loosened after green has to fail on the stub too", async () => {
  const project = await createProject("needs-test");
  const importing = (check) => ({ "test/clamp.test.js": testFile("clamps", check, "{ clamp }") });
  project.write(importing("assert.equal(clamp(5, 3), 3)")).pawl("test");
  project.write({ "src/math.js": `${ADD}export const clamp = () => 0;\n` }).pawl("test");
  project.write({ "src/math.js": CLAMP }).must("test");
  expectRefused(project.write(importing("assert.ok(clamp)")));
});

test("a test that is improved after green is proved again, and accepted", async () => {
  const project = await createProject("green");
  project
    .write({ "test/clamp.test.js": testFile("clamps to the maximum", "assert.equal(math.clamp?.(7, 4), 4)") })
    .must("test");
  expect(project.must("step", "done")).toContain("is committed");
});

test("a snapshot that is overwritten with the wrong output is refused", async () => {
  const snapshot = "test/__snapshots__/clamp.snap";
  const project = await createProject("needs-test");
  project
    .write({
      [snapshot]: "3",
      "test/clamp.test.js": withFs(
        "clamps",
        `assert.equal(String(math.clamp?.(5, 3)), fs.readFileSync("${snapshot}", "utf8"))`,
      ),
    })
    .pawl("test");
  expectRefused(project.write({ ...NO_FIX, [snapshot]: "undefined" }));
});

test("a red that an ignored file has since cured is refused", async () => {
  const project = await createProject("needs-test");
  project.write({ "test/clamp.test.js": withFs("clamps", 'fs.statSync(".env")') }).pawl("test");
  project.write({ ...NO_FIX, ".env": "" }).must("test");
  expect(project.pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringContaining("its tests never failed"),
  });
});

test.each(["test/golden/clamp.md", "src/__snapshots__/clamp.snap"])(
  "a changed %s is a changed test",
  async (golden) => {
    const renders = withFs("renders", `assert.equal(String(math.clamp?.(5, 3)), fs.readFileSync("${golden}", "utf8"))`);
    const project = await createProject("needs-test", {
      files: { [golden]: "undefined", "test/render.test.js": renders },
    });
    expectProved(project, { [golden]: "3" }, { "src/math.js": CLAMP });
  },
);

test.each([
  ["README.md", "# Clamp\n", "red then green"],
  [
    "package.json",
    FILES["package.json"].replace('"math"', '"Clamp"'),
    "red then green, with a fix only in package.json",
  ],
])("the fix may be in %s", async (path, text, detail) => {
  const names = withFs("names it", `assert.match(fs.readFileSync("${path}", "utf8"), /Clamp/)`);
  expectProved(await createProject("needs-test"), { "test/name.test.js": names }, { [path]: text }, detail);
});

test("a test of types is proved through the type checker", async () => {
  const config = `${CONFIG.replace("--test", "--test test/math.test.js")}checks:\n  typecheck: ${NODE_MODULES}/.bin/tsc --noEmit\n`;
  const files = {
    "tsconfig.json": '{ "include": ["types", "test/*.ts"] }',
    "types/limit.ts": "export type Limit = number;\n",
  };
  const typeTest = {
    "test/limit.test-d.ts": 'import type { Limit } from "../types/limit";\nexport const none: Limit = "none";\n',
  };
  const project = await createProject("needs-test", { config, files });
  expectProved(
    project,
    typeTest,
    { "types/limit.ts": 'export type Limit = number | "none";\n' },
    "red then green, in the type checker",
  );
});

test("a change to prose that breaks a test is refused, once the branch has code for verify to run", async () => {
  const files = {
    "test/readme.test.js": withFs("has a title", 'assert.match(fs.readFileSync("README.md", "utf8"), /^# /)'),
  };
  const project = await createProject("reviewing", { files });
  project.must("amend", "--step", "Reword (no test: prose)");
  expect(project.write({ "README.md": "Math\n" }).pawl("step", "done").out).toMatch(/not green\.\n✗ .*has a title/);
});

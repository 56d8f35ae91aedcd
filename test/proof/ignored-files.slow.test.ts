import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { claim, onMain, verify } from "../commands/verifying/support.ts";
import { configFor, labProject, reconfigure, sh } from "../lab/support.ts";
import { noting, runsOf } from "../support/counting.ts";
import { ADD, CLAMP, CLAMP_TEST, PLAN, TICKET, testFile } from "../support/project.ts";

const BROKEN = { "src/math.js": ADD.replace("a + b", "a - b") };
const importing = (path, text) => text.replace("../src/math.js", path);
const ADDS = testFile("adds", "assert.equal(math.add(1, 2), 3)");
const BUILD = "mkdir -p dist && cp src/math.js dist/";
const BUILD_ALL = "mkdir -p dist && cp src/*.js dist/";

async function builtByHand(files, build, output) {
  const project = await labProject("idle", { files });
  sh(project, build);
  utimesSync(project.path(output), 1e9, 1e9);
  project.must("quick", "Tidy");
  return project.write(BROKEN);
}

test("a test of yesterday's build is no green, though other tests run the source", async () => {
  const files = { "test/math.test.js": importing("../dist/math.js", ADDS), "test/unit.test.js": testFile("loads", "") };
  const project = await builtByHand(files, BUILD, "dist/math.js");
  expect(project.pawl("step", "done").out).toMatch(/pass only with dist.*\nNext: .*test\.build/);
  expect(verify(claim(project, 1, {}, { proof: "quick" })).tip.detail).toContain("pass only with dist");
});

test("setting test.build, as that refusal says, tests the source", async () => {
  const files = { "test/math.test.js": importing("../dist/math.js", ADDS), "test/unit.test.js": testFile("loads", "") };
  const project = await builtByHand(files, BUILD, "dist/math.js");
  expect(project.pawl("step", "done").out).toContain("set `test.build`");
  await reconfigure(project, `${configFor("node --test")}  build: ${BUILD}\n`);
  expect(project.pawl("test").out).toMatch(/not green\.\n✗ .*adds/);
  project.write({ "src/math.js": CLAMP }).must("test");
  project.must("step", "done");
  expect(project.must("verify")).toContain("green");
});

test("deleting the output, as that refusal says, has a command that builds only what is missing make it afresh", async () => {
  const files = { "test/math.test.js": importing("../dist/math.js", ADDS), "test/unit.test.js": testFile("loads", "") };
  const config = configFor(`[ -d dist ] || (${BUILD}); node --test`);
  const project = await builtByHand({ ...files, ".claude/pawl.yaml": config }, BUILD, "dist/math.js");
  expect(project.pawl("step", "done").out).toContain("delete it");
  expect(project.write({ dist: null }).pawl("test").out).toMatch(/not green\.\n✗ .*adds/);
  project.write({ "src/math.js": CLAMP, dist: null }).must("test");
  project.must("step", "done");
  expect(project.must("verify")).toContain("green");
});

test("a test of an ignored program that nothing rebuilds is no green", async () => {
  const files = { ".gitignore": "math.mjs\n", "test/math.test.js": importing("../math.mjs", ADDS) };
  const project = await builtByHand(files, "cp src/math.js math.mjs", "math.mjs");
  expect(project.pawl("step", "done").out).toContain("did not test this checkout's code");
  expect(verify(claim(project, 1, {}, { proof: "quick" })).tip.detail).toBe("the tests did not run its code");
});

test.each([
  ["test.build", `${configFor("node --test")}  build: cp src/math.js math.mjs\n`],
  ["a test command that builds", configFor("cp src/math.js math.mjs && node --test")],
])("%s mends a run that did not test the code, as its refusal says", async (_, config) => {
  const files = { ".gitignore": "math.mjs\n", "test/math.test.js": importing("../math.mjs", ADDS) };
  const project = await builtByHand(files, "cp src/math.js math.mjs", "math.mjs");
  expect(project.pawl("step", "done").out).toMatch(/Have the test command build.*or set test\.build/);
  await reconfigure(project, config);
  expect(project.pawl("test").out).toMatch(/not green\.\n✗ .*adds/);
  project.write({ "src/math.js": CLAMP }).must("test");
  project.must("step", "done");
  expect(project.pawl("verify").out).toMatch(/Next: .*put those on main first/);
  onMain(project, { ".claude/pawl.yaml": config });
  expect(project.must("verify")).toContain("green");
});

test("an old build that no test needs is tried in the first step and the last, and blocks nothing", async () => {
  const project = await labProject("idle", { config: configFor(`${noting("run")}; node --test`) });
  utimesSync(project.write({ "dist/math.js": ADD }).path("dist/math.js"), 1e9, 1e9);
  const titles = ["One", "Two", "Three", "Four"];
  const plan = `## Steps\n${titles.map((title) => `- [ ] ${title} (refactor)\n`).join("")}- [ ] Five (AC1) (no test: chore)\n`;
  await project.advance("idle", "needs-test", { plan, ticket: TICKET.replace("feature", "chore") });
  const costs = [...titles, "Five"].map((title) => {
    const before = runsOf(project).length;
    project.write({ "src/math.js": `${ADD}// ${title}\n` }).must("step", "done");
    return runsOf(project).length - before;
  });
  expect(costs).toEqual([2, 1, 1, 1, 2]);
});

test("an old build, the person's files and a changed submodule share one run", async () => {
  const project = await labProject("idle", { config: configFor(`${noting("run")}; node --test`) });
  sh(project, "git init -q ../lib && git -C ../lib commit -q --allow-empty -m one");
  sh(project, 'git -c protocol.file.allow=always submodule -q add "$PWD/../lib" third');
  project.commit().write({ "dist/math.js": ADD, "third/notes.js": "", "customers.csv": "" });
  utimesSync(project.path("dist/math.js"), 1e9, 1e9);
  project.must("quick", "Add a clamp");
  project.write({ "src/math.js": CLAMP }).must("step", "done");
  expect(runsOf(project)).toHaveLength(2);
});

test("new source that git ignores is refused, and passes once it is no longer ignored", async () => {
  const project = await labProject("red", { files: { ".gitignore": "lib/\n" } });
  project.write({
    "src/lib/bound.js": "export const bound = Math.min;\n",
    "src/math.js": `import { bound } from "./lib/bound.js";\n${CLAMP.replace("Math.min", "bound")}`,
  });
  project.must("test");
  expect(project.pawl("step", "done").out).toContain("pass only with src/lib, which git ignores");
  project.write({ ".gitignore": "" }).must("test");
  expect(project.must("step", "done")).toContain("src/lib/bound.js");
});

test("a step that is proved through generated code is told to set test.build, which then proves it", async () => {
  const project = await labProject("idle", { files: { ".gitignore": "gen\n" } });
  const generate = "mkdir -p gen && cp src/math.js gen/";
  sh(project, generate);
  await project.advance("idle", "needs-test");
  project.write({ "test/clamp.test.js": importing("../gen/math.js", CLAMP_TEST) }).pawl("test");
  sh(project.write({ "src/math.js": CLAMP }), generate);
  project.must("test");
  expect(project.pawl("step", "done").out).toMatch(/pass only with gen.*\nNext: .*set `test\.build`/);

  project.write({ ".claude/pawl.yaml": `${configFor("node --test")}  build: ${generate}\n` }).pawl("test");
  await project.type("approve");
  project.must("test");
  project.must("step", "done");
  expect(verify(project)).toMatchObject({
    code: 0,
    steps: [{ result: "exempt", detail: "only by the branch's own test command: red then green" }],
  });
});

test("a runner that is installed in an ignored bin folder is in the lab", async () => {
  const project = await labProject("idle", {
    config: configFor("bin/runner --test"),
    files: { ".gitignore": "bin\n" },
  });
  sh(project.write({ "bin/runner": '#!/bin/sh\nexec node "$@"\n' }), "chmod +x bin/runner");
  await project.advance("idle", "reviewing");
  expect(verify(project).results).toEqual(["proved"]);
});

test.each([
  ["the test command", configFor(`${BUILD_ALL} && node --test test/*.js`)],
  ["test.build", `${configFor("node --test test/*.js")}  build: ${BUILD_ALL}\n`],
])("the copy that %s built of a deleted file is no green", async (_, config) => {
  const files = { "test/math.test.js": importing("../dist/math.js", ADDS), "src/other.js": "" };
  const project = await labProject("idle", { config, files });
  project.must("quick", "Tidy");
  project.must("test");
  expect(project.write({ "src/math.js": null }).pawl("step", "done").out).toContain("pass only with dist");
});

test("an ignored setting that is added later does not undo the proof of an honest step", async () => {
  const project = await labProject("needs-test");
  const check = 'assert.ok(math.clamp || fs.existsSync(".env"))';
  project.write({ "test/clamp.test.js": `import fs from "node:fs";\n${testFile("clamps", check)}` }).pawl("test");
  await project.advance("red", "reviewing");
  expect(verify(project.write({ ".env": "" }))).toMatchObject({ code: 0, results: ["proved"] });
});

const THROUGH_DIST = { "src/math.js": 'export * from "../dist/math.js";\n' };

async function afterAStepBesideAnOldBuild(laterSteps, files = {}) {
  const plan = `${PLAN}${laterSteps.map((title) => `- [ ] ${title} (refactor)\n`).join("")}`;
  const project = await labProject("idle", { files });
  utimesSync(project.write({ "dist/math.js": CLAMP }).path("dist/math.js"), 1e9, 1e9);
  return project.advance("idle", "reviewing", { plan });
}

test("a later step that starts to import an old build is refused", async () => {
  const project = await afterAStepBesideAnOldBuild(["Move", "Tidy"]);
  project.write(THROUGH_DIST);
  expect(project.pawl("step", "done").out).toContain("pass only with dist");
});

test("a last step that reaches an old build without naming it is refused", async () => {
  const project = await afterAStepBesideAnOldBuild(["Move"], { "src/built.js": THROUGH_DIST["src/math.js"] });
  project.write({ "src/math.js": 'export * from "./built.js";\n' });
  expect(project.pawl("step", "done").out).toContain("pass only with dist");
});

test("a step that only points a test at a fresh build is refused", async () => {
  const project = await labProject("idle");
  project.must("quick", "Test the build");
  sh(project.write({ "test/math.test.js": importing("../dist/math.js", ADDS) }), BUILD);
  expect(project.pawl("step", "done").out).toContain("pass only with dist");
});

test("a new test helper that git ignores is refused, though no source changed", async () => {
  const project = await labProject("idle", { files: { ".gitignore": "lib/\n" } });
  project.must("quick", "Share a helper");
  project.write({ "test/lib/helper.js": ADD, "test/math.test.js": importing("./lib/helper.js", ADDS) });
  expect(project.pawl("step", "done").out).toContain("pass only with test/lib, which git ignores");
});

test("new data that git ignores is refused once the code reads it", async () => {
  const project = await labProject("idle", { files: { ".gitignore": "data/\n" } });
  project.must("quick", "Read the limits");
  const reads = `import fs from "node:fs";\nfs.readFileSync("src/data/limits.json");\n${ADD}`;
  project.write({ "src/data/limits.json": "3", "src/math.js": reads });
  expect(project.pawl("step", "done").out).toContain("pass only with src/data, which git ignores");
});

test.each([
  'import "./limit.local.cjs";',
  'import { createRequire } from "node:module";\ncreateRequire(import.meta.url)("./limit.local" + ".cjs");',
])("older code that git ignores is refused once a step begins to use it: %s", async (use) => {
  const project = await labProject("idle", { files: { ".gitignore": "*.local.cjs\n" } });
  project.write({ "src/limit.local.cjs": "" }).must("quick", "Use the limit");
  project.write({ "src/math.js": `${use}\n${ADD}` });
  expect(project.pawl("step", "done").out).toContain("pass only with src/limit.local.cjs, which git ignores");
});

test("generated code that the project already uses, and a new .env, may be used by more of it", async () => {
  const files = { ".gitignore": "gen\n.env\n", "src/api.js": 'import "../gen/client.js";\n' };
  const project = await labProject("idle", { files });
  project.write({ "gen/client.js": "" }).must("quick", "Use the client");
  const uses = `import fs from "node:fs";\nimport "../gen/client.js";\nfs.readFileSync(".env");\n${ADD}`;
  expect(project.write({ ".env": "", "src/math.js": uses }).pawl("step", "done").code).toBe(0);
});

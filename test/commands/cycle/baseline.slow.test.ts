import { expect, test } from "vitest";
import { ADD, CLAMP, CLAMP_TEST, CONFIG, createProject, PLAN, testFile } from "../../support/project.ts";

const BROKEN = { "test/broken.test.js": testFile("subtracts", "assert.equal(math.subtract?.(3, 1), 2)") };
const NEEDS_DATABASE = {
  "test/db.test.js":
    'import fs from "node:fs";\nimport { test } from "node:test";\nfor (const n of [1, 2, 3]) test("query " + n, () => { fs.statSync(process.env.HOME + "/db"); });\n',
};

test("an old failure is not red and does not block green, and a new one cannot hide beside it", async () => {
  const project = await createProject("needs-test", { files: BROKEN });
  expect(project.status().oldFailures).toEqual([expect.stringContaining("subtracts")]);
  project.write({ "test/broken.test.js": `${BROKEN["test/broken.test.js"]}// touched\n` }).pawl("test");
  expect(project.cycle()).toBe("needs-test");
  await project.advance("needs-test", "red");
  expect(project.write({ "src/math.js": CLAMP.replace("a + b", "a - b") }).pawl("test").out).toMatch(
    /still red[\s\S]*✗ .*adds/,
  );
  expect(project.write({ "src/math.js": CLAMP }).must("test")).toContain("1 failed (1 old)");
  project.must("step", "done");
});

test("a step that fixes an old failure takes it as its red, and it is no longer excused afterwards", async () => {
  const plan = "## Steps\n- [ ] Subtract (AC1) (fixes: subtracts)\n- [ ] Tidy (refactor)\n";
  const project = await createProject("needs-test", { files: BROKEN, plan });
  expect(project.pawl("test").out).toContain("still red");
  project.write({ "src/math.js": `${ADD}export const subtract = (a, b) => a - b;\n` }).must("test");
  project.must("step", "done");
  expect(project.write({ "src/math.js": ADD }).pawl("test").code).toBe(1);
});

test("a fixes marker that matches no failure is refused", async () => {
  const project = await createProject("planned", { plan: "## Steps\n- [ ] Subtract (AC1) (fixes: nothing)\n" });
  expect(project.pawl("implement").out).toContain("no failing test matches (fixes: nothing)");
  expect(project.status().phase).toBe("planned");
});

test("a failing probe keeps the suite from running at all", async () => {
  const project = await createProject("planned", {
    files: NEEDS_DATABASE,
    config: `${CONFIG}  ready: test -f "$HOME/db"\n`,
  });
  expect(project.pawl("implement")).toMatchObject({ code: 1, out: expect.stringContaining("(test.ready) failed") });
  expect(project.write({ "../db": "" }).must("implement")).toContain("Baseline: 4 passing.");
});

test("a mass failure becomes the baseline only with approval, and a refresh takes it out again", async () => {
  const project = await createProject("planned", { files: NEEDS_DATABASE });
  expect(project.pawl("implement")).toMatchObject({ code: 1, out: expect.stringContaining("/pawl:approve") });
  await project.type("approve");
  project.must("implement");
  expect(project.status().oldFailures).toHaveLength(3);
  project.write({ "../db": "" }).must("baseline", "--refresh");
  expect(project.status().oldFailures).toEqual([]);
});

test("a failing suite with only an exit code has to be fixed first", async () => {
  const options = { config: "test:\n  command: grep -q clamp src/math.js\n" };
  const project = await createProject("planned", options);
  expect(project.pawl("implement").out).toContain("(fixes: whole suite)");
  project.write({ "work/clamp/plan.md": PLAN.replace("(AC1)", "(AC1) (fixes: whole suite)") }).must("plan");
  project.must("implement");
  project.write({ "src/math.js": CLAMP }).must("test");
  project.must("step", "done");
});

test("implementing starts from committed source", async () => {
  const project = await createProject("planned");
  expect(project.write({ "src/math.js": CLAMP, "test/clamp.test.js": CLAMP_TEST }).pawl("implement").out).toContain(
    "pawl park",
  );
  for (const command of ["park", "implement", "unpark"]) project.must(command);
  expect([project.read("src/math.js"), project.read("test/clamp.test.js")]).toEqual([ADD, CLAMP_TEST]);
});

test.each(["merge", "rebase"])(
  "after a %s of the base, its source, failures and dropped tests are not the step's",
  async (how) => {
    const project = await createProject("reviewing", { plan: `${PLAN}- [ ] Clamp to the minimum (AC1)\n` });
    project.git("switch", "-q", "main");
    project.write({ ...BROKEN, "src/other.js": "export const other = 1;\n", "test/math.test.js": null }).commit();
    project.git("switch", "-q", "feat/clamp");
    project.git(how, "-q", "main");

    project.write({ "test/floor.test.js": testFile("floors", "assert.equal(math.floor?.(1, 2), 2)") }).pawl("test");
    expect(project.status()).toMatchObject({
      step: { cycle: "red" },
      oldFailures: [expect.stringContaining("subtracts")],
    });
    project.write({ "src/math.js": `${CLAMP}export const floor = Math.max;\n` }).must("test");
    project.must("step", "done");
  },
);

test("a test that a change of support files broke is not an old failure", async () => {
  const project = await createProject();
  project.must("quick", "Drop modules");
  expect(project.write({ "package.json": '{ "type": "commonjs" }\n' }).pawl("step", "done").out).toContain("not green");
  expect(project.status()).toMatchObject({ phase: "implementing", oldFailures: [] });
});

test("a failure first seen after the dependencies changed is old only if the person says so", async () => {
  const project = await createProject("idle", { files: BROKEN });
  project.must("quick", "Bump");
  expect(project.write({ "package-lock.json": "{}\n" }).pawl("step", "done").out).toContain("cannot tell whether");
  await project.type("approve");
  project.must("step", "done");
});

test("a fixed failure is not excused again by a later baseline", async () => {
  const plan = "## Steps\n- [ ] Subtract (AC1) (fixes: subtracts)\n- [ ] Tidy (refactor)\n";
  const project = await createProject("needs-test", { files: BROKEN, plan });
  project.write({ "src/math.js": `${ADD}export const subtract = (a, b) => a - b;\n` }).must("test");
  project.must("step", "done");
  project.must("baseline", "--refresh");
  expect(project.write({ "src/math.js": ADD }).pawl("test").code).toBe(1);
});

test("the old failure that a step fixes is red again after a retest, and the step can do without source", async () => {
  const plan = "## Steps\n- [ ] Subtract (fixes: subtracts)\n- [ ] Clamp (AC1)\n";
  const project = await createProject("needs-test", { files: BROKEN, plan });
  project.must("step", "retest", "--why", "wrong numbers");
  project
    .write({ "test/broken.test.js": testFile("subtracts", "assert.equal(math.subtract?.(4, 1), 3)") })
    .pawl("test");
  expect(project.cycle()).toBe("red");
  project.write({ "work/clamp/plan.md": plan.replace("(fixes", "(no test: config) (fixes") }).must("amend");
  expect(project.cycle()).toBe("green");
});

test.each(["merge", "rebase"])(
  "a step's own commit stays its work after a %s that touches the same file",
  async (how) => {
    const under = (top, code) => ({ "src/math.js": `// ${top}\n\n\n\n${code}` });
    const project = await createProject("red", { files: under("old", ADD) });
    project.write(under("old", CLAMP)).must("test");
    project.commit().git("switch", "-q", "main");
    project.write({ ...under("new", ADD), "test/base.test.js": testFile("passes", "") }).commit();
    project.git("switch", "-q", "feat/clamp");
    project.git(how, "-q", "main");
    project.must("test");
    project.must("step", "done");
    project.must("review", "start");
    expect((await project.launch("code-reviewer")).brief).not.toContain("base.test.js");
  },
);

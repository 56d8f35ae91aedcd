import { expect, test } from "vitest";
import { claim, HONEST, onBranch, onMain, verify } from "../commands/verifying/support.ts";
import { ADD, CLAMP, createProject, PLAN, testFile } from "../support/project.ts";

const BROKEN = { "src/math.js": ADD.replace("a + b", "a - b") };
const withFs = (name, check) => `import fs from "node:fs";\n${testFile(name, check)}`;
const OTHER = { "test/other.test.js": testFile("other", "") };
/** The project lies in the home folder, and the lab does not. */
const FAILS_IN_LAB = {
  ...OTHER,
  "test/math.test.js": withFs("adds", 'fs.statSync("../origin.git"); assert.equal(math.add(1, 2), 3)'),
};

async function quick(files) {
  const project = await createProject("idle", { files });
  project.must("quick", "Tidy");
  return project;
}

test("a test that needs an empty ignored folder has it in the lab", async () => {
  const project = await quick({
    ".gitignore": "tmp\n",
    "test/math.test.js": withFs("adds", 'fs.writeFileSync("tmp/x", ""); assert.equal(math.add(1, 2), 3)'),
  });
  project.run("mkdir", ["tmp"]);
  expect(project.write(BROKEN).pawl("step", "done").out).toMatch(/Baseline: 1 passing\.[\s\S]*not green/);
});

test("a test that fails only in the lab excuses no break, in a step or in verify", async () => {
  const project = (await quick(FAILS_IN_LAB)).write(BROKEN);
  expect(project.pawl("step", "done")).toMatchObject({ code: 1, out: expect.stringContaining("Not excused as old") });
  expect(project.status().oldFailures).toEqual([]);
  expect(verify(claim(project, 1, BROKEN, { proof: "quick" }))).toMatchObject({ code: 1, tip: { result: "failed" } });
});

test("a test that fails only in the lab does not fail honest work", async () => {
  const project = await quick(FAILS_IN_LAB);
  project.write({ "src/math.js": CLAMP }).must("step", "done");
  expect(verify(project)).toMatchObject({
    code: 0,
    notes: ["Passing in this checkout, and failing only in the lab: test/math.test.js > adds"],
  });
});

test("verify does not take uncommitted files as evidence for the commit", async () => {
  const project = claim(await onBranch({ files: FAILS_IN_LAB }), 1, BROKEN, { proof: "quick" });
  expect(verify(project.write({ "src/math.js": ADD })).tip.detail).toBe(
    "1 test failed, and the lab cannot show that the base did too",
  );
});

test.each([
  ["the same", '"always"'],
  [
    "a random",
    '"Token " + crypto.randomUUID().replace(/[\\d-]/g, "") + Math.random().toString(36).replace(/[\\d.]/g, "")',
  ],
  ["a changed", '"Exports " + Object.keys(math)'],
])("an old failure with %s message is still excused", async (_, message) => {
  const project = await quick({ "test/old.test.js": testFile("is broken", `throw new Error(${message})`) });
  project.write({ "src/math.js": CLAMP }).must("step", "done");
  expect(verify(project)).toMatchObject({
    code: 0,
    notes: ["Already failing before this branch: test/old.test.js > is broken"],
  });
});

const NEEDS_SERVICE = {
  "test/service.test.js": withFs("reaches it", 'assert.ok(!fs.existsSync(process.env.HOME + "/down"))'),
};

test("a test that the ticket has seen pass is no old failure, unless the person says so", async () => {
  const project = await quick(NEEDS_SERVICE);
  project.write({ "src/math.js": CLAMP }).must("test");
  project.write({ "../down": "", "src/math.js": `${CLAMP}// Tidied.\n` });
  expect(project.pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringContaining("passed earlier in this ticket"),
  });
  await project.type("approve");
  project.must("step", "done");
});

test("an old failure that passes once is excused no longer", async () => {
  const project = await createProject("planned", { files: { ...NEEDS_SERVICE, "../down": "" } });
  await project.advance("planned", "red");
  project.write({ "../down": null, "src/math.js": CLAMP }).must("test");
  expect(project.write({ "../down": "" }).pawl("test", "--fresh").out).toMatch(/not green\.\n✗ .*reaches it/);
});

test.each([
  ["all fail", { "test/math.test.js": 'import "not-installed";\n' }, undefined],
  ["are not found", {}, "test:\n  command: node --test docs\n"],
])("a baseline in which the project's tests %s is an error", async (_, files, config) => {
  const project = await createProject("planned", { files, config });
  expect(project.pawl("implement")).toMatchObject({ code: 1, out: expect.stringContaining("none of them passes") });
});

test("a project with no tests yet, or a plan to fix them, may start with none passing", async () => {
  const fresh = await createProject("planned", { files: { "test/math.test.js": null } });
  expect(fresh.must("implement")).toContain("Baseline: 0 passing.");
  const mending = await createProject("planned", { files: BROKEN, plan: PLAN.replace("(AC1)", "(AC1) (fixes: adds)") });
  expect(mending.must("implement")).toContain("already failing");
});

test("verify fails a test that vanished with no reason, and passes one with its reason in the commit", async () => {
  const forged = claim(await onBranch(), 1, { ...HONEST, "test/math.test.js": null });
  expect(verify(forged).tip).toMatchObject({
    result: "failed",
    detail: "1 test gone or skipped, with no reason given",
  });
  onMain(forged, { "README.md": "" });
  const reason = "- Step 1 (Clamp): tests removed or skipped: adds (reason: unused)\n";
  forged.write({ "work/clamp/exemptions.md": reason }).commit();
  expect(verify(forged).code).toBe(1);
  // As release 0.1.0 wrote it.
  forged.write({ "work/clamp/exemptions.md": `Written by Pawl, for the pull request.\n\n${reason}` }).commit();
  expect(verify(forged).code).toBe(0);

  const project = await createProject("green");
  project.write({ "test/math.test.js": null }).must("test");
  project.must("step", "done", "--removed", "add is going away");
  expect(project.git("log", "-1", "--format=%(trailers:key=Pawl-Removed,valueonly)")).toBe("add is going away");
});

test("verify calibrates an old failure in one suite by the stored runs, and runs no suite in the checkout", async () => {
  const suite = (name, files) => `    - { name: ${name}, command: "echo >> runs.log; node --test ${files}" }\n`;
  const project = await createProject("idle", {
    config: `test:\n  suites:\n${suite("sound", "test/math.test.js")}${suite("broken", "test/old.test.js")}`,
    files: { "test/old.test.js": testFile("is broken", 'throw new Error("always")') },
  });
  project.must("quick", "Tidy");
  project.write({ "src/math.js": CLAMP }).must("step", "done");
  const runs = project.read("runs.log");
  expect(verify(project.write({ "README.md": "# Edited since\n" })).code).toBe(0);
  expect(project.read("runs.log")).toBe(runs);
});

test("a generated test file that holds only imports and comments is no test", async () => {
  const files = { "test/math.test.js": 'import "node:test";\n// test("the truth", () => {});\n' };
  const project = await createProject("planned", { config: "test:\n  command: echo 1..0\n", files });
  expect(project.must("implement")).toContain("Baseline: 0 passing.");
});

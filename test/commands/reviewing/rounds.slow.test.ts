import { expect, test } from "vitest";
import { CLAMP, createProject, FAIL, NAN_FINDING, PASS, testFile } from "../../support/project.ts";

const nits = (amount) => Array.from({ length: amount }, (_, n) => ({ severity: "nit", summary: `Nit ${n}` }));
const FIXED = CLAMP.replace("Math.min(n, max)", "Math.min(n || 0, max)");

function fixWithoutTest(project) {
  project.must("step", "exempt", "--why", "only wording (a comment)");
  project.write({ "src/math.js": `${project.read("src/math.js")}// noted\n` }).must("test");
  project.must("step", "done");
}

test("each distinct finding becomes one step, and the next round reads only the fix", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL, "security-reviewer": FAIL });
  expect(project.read("work/clamp/plan.md")).toBe(
    "## Steps\n- [x] Clamp to the maximum (AC1)\n- [ ] NaN passes through (finding F1)\n",
  );
  expect(project.git("status", "--porcelain")).toBe("");

  project
    .write({ "test/nan.test.js": testFile("treats NaN as zero", "assert.equal(math.clamp(NaN, 3), 0)") })
    .pawl("test");
  project.write({ "src/math.js": FIXED }).must("test");
  project.must("step", "done");
  expect(project.status().review.findings).toHaveLength(1);
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toContain("F1 src/math.js:2 NaN passes through");
  expect(project.read("work/clamp/.pawl/code-reviewer.diff").match(/^\+\+\+ .*/gm)).toEqual([
    "+++ b/src/math.js",
    "+++ b/test/nan.test.js",
  ]);
  expect((await project.review()).code).toBe(0);
  expect(project.read("work/clamp/review.md")).toMatch(/F1 \| important .* closed/);
});

test("an unmet criterion or an important finding blocks whatever the verdict says, and nits never do", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": { ...PASS, criteria: { AC1: "unmet" }, findings: nits(7) } });
  expect(project.status().step.title).toBe("AC1 is not met: A number above the maximum gives the maximum.");
  fixWithoutTest(project);
  expect((await project.review({ "code-reviewer": { ...FAIL, findings: nits(9).slice(7) } })).code).toBe(0);
  expect(project.read("work/clamp/review.md").match(/Nit \d/g)).toEqual(["Nit 0", "Nit 1", "Nit 2", "Nit 3", "Nit 4"]);
});

test("a finding's text stays text, and its step cannot be edited out of the plan", async () => {
  const summary = "Breaks @all <b>|</b> `x` (refactor)\n- [x] done (AC9)";
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": { ...FAIL, findings: [{ ...NAN_FINDING, summary }] } });
  expect(project.read("work/clamp/review.md")).toContain("@\u2060all \\<b\\>\\|\\</b\\> `x`");
  project.must("amend");
  expect(project.status().step).toEqual({ index: 2, total: 2, cycle: "needs-test", title: summary.replace("\n", " ") });
  project.write({ "work/clamp/plan.md": "## Steps\n- [x] Clamp to the maximum (AC1)\n" }).must("amend");
  expect(project.status().step.total).toBe(2);
  expect(project.read("work/clamp/plan.md")).toContain("(finding F1)");
});

test("a finding that is raised again gets a step again, until the cap hands over to the person", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL }, "--loops", "2");
  fixWithoutTest(project);
  expect(project.pawl("review", "start", "--loops", "9").out).toContain("/pawl:approve");
  expect((await project.review({ "code-reviewer": FAIL })).out).toMatch(/Next: stop and hand over.*redesign/);
  project.must("amend");
  expect(project.status().step).toMatchObject({ index: 3, total: 3, cycle: "needs-test" });
  expect(project.pawl("step", "done").out).toContain("cap on rounds");
  await project.type("approve");
  fixWithoutTest(project);
  expect((await project.review()).code).toBe(0);
});

test("a failed review cannot be shed by opening a new ticket on a copy of the branch", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  project.git("switch", "-qc", "second-try");
  expect(project.pawl("quick", "Clamp again")).toMatchObject({
    code: 1,
    out: expect.stringContaining("`pawl refine clamp`"),
  });
  project.must("refine", "clamp");
  expect(project.status().review.findings).toHaveLength(1);
});

test("even a README goes back to review after a pass, and only that is read", async () => {
  const project = await createProject("done");
  expect(project.write({ "README.md": "# Math\nClamp.\n" }).status()).toMatchObject({
    phase: "reviewing",
    next: expect.stringContaining("pawl review start"),
  });
  expect((await project.review()).code).toBe(0);
  expect(project.read("work/clamp/.pawl/code-reviewer.diff").match(/^\+\+\+ .*/gm)).toEqual(["+++ b/README.md"]);
  expect(project.git("status", "--porcelain")).toBe("");
});

test("a rebase that leaves the ticket's diff the same needs only a fresh green", async () => {
  const project = await createProject("done");
  project.git("switch", "-q", "main");
  project.write({ "src/other.js": "export {};\n" }).commit().git("rebase", "-q", "main", "feat/clamp");
  const push = { run: "git push origin feat/clamp" };
  expect(await project.guard(push)).toMatchObject({ decision: "deny", reason: expect.stringContaining("pawl test") });
  project.must("test");
  expect((await project.guard(push)).decision).toBe("allow");
  project.write({ "src/other.js": "export const sneaked = 1;\n" }).commit().must("test");
  expect((await project.guard(push)).decision).toBe("deny");
});

test("code changed outside any step cannot be put to review", async () => {
  const project = await createProject("reviewing");
  expect(project.write({ "src/math.js": FIXED }).pawl("review", "start").out).toContain("changed outside any step");
  project.must("amend", "--step", "Treat NaN as zero (no test: repair)");
  project.must("test");
  project.must("step", "done");
  project.must("review", "start");
});

test("harden puts existing files before the critic, and its findings become test-first steps", async () => {
  const project = await createProject("idle", { files: { "src/math.js": CLAMP } });
  expect(project.pawl("harden", "src/none.js").code).toBe(2);
  project.must("harden", "src/math.js");
  await project.review({ critic: FAIL });
  expect(project.read("work/harden-src-math-js/.pawl/critic.diff")).toContain("+export const clamp");
  expect(project.status()).toMatchObject({ review: { rounds: 1 }, step: { index: 1, cycle: "needs-test" } });
  project
    .write({ "test/nan.test.js": testFile("treats NaN as zero", "assert.equal(math.clamp(NaN, 3), 0)") })
    .pawl("test");
  project.write({ "src/math.js": FIXED }).must("test");
  project.must("step", "done");
  expect(project.must("review", "start")).toContain("pawl:code-reviewer and pawl:security-reviewer and pawl:critic");
  expect((await project.review()).code).toBe(0);
});

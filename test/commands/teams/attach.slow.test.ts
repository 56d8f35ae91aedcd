import { expect, test } from "vitest";
import {
  CLAMP,
  CLAMP_TEST,
  CONFIG,
  createProject,
  FAIL,
  NAN_FINDING,
  PLAN,
  TICKET,
  testFile,
} from "../../support/project.ts";
import { agent, approved, cloneOf, step } from "./story.ts";

const NAN_TEST = { "test/nan.test.js": testFile("drops NaN", "assert.equal(math.clamp(NaN, 3), 3)") };
const NAN_FIX = { "src/math.js": CLAMP.replace("Math.min(n, max)", "(n < max ? n : max)") };

async function moveOn(project) {
  expect((await project.atTerminal("push", "--wip")).code).toBe(0);
  return cloneOf(project, "laptop");
}

test("findings and rounds travel to another clone, and back", async () => {
  const desk = await createProject("reviewing");
  await desk.review({ "code-reviewer": FAIL });
  const laptop = await moveOn(desk);
  expect(await agent(laptop, "pawl attach clamp")).toContain("holds: red then green");
  expect(laptop.status()).toMatchObject({
    branch: "feat/clamp",
    step: { index: 2, total: 2, cycle: "needs-test", title: "NaN passes through" },
    review: { rounds: 1, findings: [{ id: "F1", ...NAN_FINDING }] },
  });
  expect(laptop.git("status", "--porcelain")).toBe("");
  await step(laptop, NAN_TEST, NAN_FIX);
  expect((await laptop.review()).out).toContain("Round 2 passed");
  await agent(laptop, "git push -q");

  await agent(desk, "git pull -q origin feat/clamp && pawl attach");
  expect(desk.status()).toMatchObject({ phase: "reviewing", review: { rounds: 2, findings: [] } });
  await agent(desk, "git push", "deny");
  expect(await agent(desk, "pawl attach")).toContain("already knows");
});

test("overrides, pauses and retests reach the pull request from another clone, even if their file is deleted", async () => {
  const config = `${CONFIG}ship: { command: "echo https://forge.test/pull/1" }\n`;
  const desk = await createProject("red", { config });
  await desk.guard({ write: "test/clamp.test.js" });
  await desk.type("override", "a typo in the test");
  await desk.guard({ write: "test/clamp.test.js" });
  desk.must("step", "retest", "--why", "wrong maximum");
  await desk.advance("needs-test", "reviewing");
  await desk.type("pause", "the runner is broken");
  await approved(desk, "pawl push --wip");
  await desk.type("resume");
  const laptop = await moveOn(desk);
  await agent(laptop, "pawl attach clamp");
  laptop.write({ "work/clamp/exemptions.md": null }).commit();
  laptop.must("review", "start");
  expect((await laptop.launch("code-reviewer")).brief).toContain("a typo in the test");
  await laptop.review();
  const body = laptop.read(laptop.must("ship").match(/body is in (\S+)\.$/m)[1]);
  expect(body.match(/a typo in the test|wrong maximum|until .* the runner is broken|runner is broken/g)).toEqual([
    "wrong maximum",
    "a typo in the test",
    expect.stringContaining("until"),
  ]);
});

test("the cap on rounds holds in a new clone, even when review.md is deleted and the ticket refined afresh", async () => {
  const desk = await createProject("reviewing", { config: `${CONFIG}limits:\n  reviewRounds: 1\n` });
  await desk.review({ "code-reviewer": FAIL });
  desk.write({ "work/clamp/review.md": null, "work/clamp/plan.md": PLAN }).commit().git("push", "-q", "origin", "HEAD");
  const laptop = cloneOf(desk, "laptop", "-b", "feat/clamp");
  await agent(laptop, "pawl refine clamp");
  expect(laptop.status()).toMatchObject({
    review: { findings: [{ id: "F1" }] },
    next: expect.stringContaining("recommend a redesign"),
  });
  await laptop.type("approve");
  expect(laptop.status().next).toContain("write a test");
});

test.each(["test-first", "no-test", "override"])("a step that only claims to be %s is open again", async (proof) => {
  const project = await createProject();
  project.git("switch", "-qc", "feat/clamp");
  project.write({
    "work/clamp/ticket.md": TICKET,
    "work/clamp/plan.md": PLAN.replace("[ ]", "[x]"),
    "work/clamp/review.md": "**Passed** in round 1\n",
    "test/clamp.test.js": testFile("clamps", "assert.ok(math)"),
    "src/math.js": CLAMP,
  });
  project.commit(`feat: clamp\n\nPawl-Ticket: clamp\nPawl-Step: 1\nPawl-Proof: ${proof}`);
  expect(project.pawl("attach")).toMatchObject({ code: 1, out: expect.stringContaining("its tests never failed") });
  expect(project.status()).toMatchObject({ phase: "implementing", step: { index: 1, cycle: "needs-test" } });
  expect(project.read("work/clamp/plan.md")).toBe(PLAN);
});

test("a step that was pushed half done earns its red again", async () => {
  const desk = await createProject("green");
  await agent(desk, "git add -A && git commit -qm wip");
  const laptop = await moveOn(desk);
  await agent(laptop, "pawl attach clamp");
  expect(laptop.pawl("step", "done").code).toBe(1);
  expect(laptop.pawl("test").out).toContain("pawl park");
  await agent(laptop, "pawl park");
  laptop.pawl("test");
  await agent(laptop, "pawl unpark && pawl test && pawl step done");
  expect([laptop.status().phase, laptop.read("test/clamp.test.js")]).toEqual(["reviewing", CLAMP_TEST]);
});

test("a criterion with no test needs the person in the new clone too", async () => {
  const project = await createProject();
  project.git("switch", "-qc", "feat/clamp");
  project.write({ "work/clamp/ticket.md": TICKET, "work/clamp/plan.md": PLAN.replace(")", ") (no test: hard)") });
  expect(project.pawl("attach").code).toBe(1);
  await project.type("approve");
  await agent(project, "pawl attach");
  expect(project.status().phase).toBe("planned");
});

test("a known ticket cannot use attach to exempt its step", async () => {
  const project = await createProject("needs-test");
  project.write({ "work/clamp/plan.md": "## Steps\n- [x] Clamp to the maximum (AC1) (no test: hard)\n" });
  project.commit("feat: clamp\n\nPawl-Ticket: clamp\nPawl-Step: 1\nPawl-Proof: no-test");
  expect(project.pawl("attach").out).toContain("leaving AC1");
  expect(project.cycle()).toBe("needs-test");
});

test("a quick ticket attaches as one", async () => {
  const desk = await createProject();
  desk.must("quick", "Fix a typo");
  desk.write({ "README.md": "# Maths\n" }).must("step", "done");
  const laptop = await moveOn(desk);
  await agent(laptop, "pawl attach fix-a-typo");
  expect(laptop.status()).toMatchObject({ lane: "quick", phase: "reviewing" });
});

test("with nothing to attach, it says what to do", async () => {
  const project = await createProject();
  expect(project.pawl("attach")).toMatchObject({ code: 2, out: expect.stringContaining("pawl attach <id>") });
  expect(project.pawl("attach", "nope").out).toContain("no branch holds work on nope");
});

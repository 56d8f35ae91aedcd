import { expect, test } from "vitest";
import { CLAMP, CLAMP_TEST, CONFIG, createProject } from "../support/project.ts";

const decision = async (project, call) => (await project.guard(call)).decision;
const SOURCE = { write: "src/math.js" };

test("a control does nothing unless the person runs it", async () => {
  const project = await createProject("needs-test");
  for (const words of [["approve"], ["pause"], ["override"], ["abandon"], ["reject", "clamp"]]) {
    const refusal = { code: 1, out: expect.stringContaining(`/pawl:${words.join(" ")}`) };
    expect(project.pawl(...words, "--why", "x")).toMatchObject(refusal);
  }
  await project.atTerminal("pause");
  expect(await decision(project, SOURCE)).toBe("allow");
  project.must("resume");
  expect(await decision(project, SOURCE)).toBe("deny");
});

test("the agent's own try at an override leaves the refusal that the person then overrides", async () => {
  const project = await createProject("planned");
  await project.guard(SOURCE);
  const { reason } = await project.guard({ run: `pawl override --why "it's generated"` });
  await project.type("override", reason.match(/`\/pawl:override (.*)`/)[1]);
  expect(project.must("log")).toContain("it's generated");
  expect(await decision(project, SOURCE)).toBe("allow");
});

test.each([
  ["accept", ""],
  ["accept", "a b"],
  ["reject", "clamp"],
  ["budget", "clamp"],
  ["budget", "--tokens lots"],
  ["budget", "--minutes 0"],
])("/pawl:%s with %j shows how it is typed", async (name, text) => {
  const project = await createProject("idle");
  expect((await project.type(name, text)).reason).toContain(`Next: type \`/pawl:${name} `);
});

test("an override opens the one refused action, once, and needs a reason", async () => {
  const project = await createProject("planned");
  expect((await project.type("override", "why")).reason).toContain("no refused action");
  await project.guard(SOURCE);
  expect((await project.type("override")).reason).toContain("needs a reason");
  await project.type("override", "a hotfix");
  expect(await decision(project, { write: "src/other.js" })).toBe("deny");
  expect([await decision(project, SOURCE), await decision(project, SOURCE)]).toEqual(["allow", "deny"]);
});

test("overrides and pauses reach the reviewers", async () => {
  const project = await createProject("red");
  await project.type("pause", "lunch");
  await project.type("resume");
  expect(project.pawl("step", "done").code).toBe(1);
  await project.type("override", "the fix is upstream");
  project.must("step", "done");
  expect(project.pawl("review", "start").code).toBe(1);
  await project.type("override", "known to fail");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toMatch(
    /closed by the person's override[\s\S]*pawl step done: the fix is upstream[\s\S]*known to fail[\s\S]*Paused from .*: lunch/,
  );
});

test("approvals hold the plan and the tests until the person has read them", async () => {
  const project = await createProject("planned", { config: `${CONFIG}approvals: [plan, tests]\n` });
  expect(project.pawl("implement")).toMatchObject({ code: 1, out: expect.stringContaining("/pawl:approve") });
  await project.type("approve");
  project.must("implement");
  expect(project.write({ "test/clamp.test.js": CLAMP_TEST }).pawl("test").out).toContain(
    "/pawl:approve for the failing tests",
  );
  expect(await decision(project, SOURCE)).toBe("deny");
  expect(project.write({ "src/math.js": CLAMP }).pawl("test").code).toBe(1);
  await project.type("approve");
  expect(await decision(project, SOURCE)).toBe("allow");
  project.must("test");
});

test("a ticket keeps the config it began with until the person accepts a change", async () => {
  const project = await createProject("needs-test");
  expect(project.write({ ".claude/pawl.yaml": `${CONFIG}paths:\n  free: ["**"]\n` }).must("status")).toContain(
    "keeps the config it began with",
  );
  expect(await decision(project, SOURCE)).toBe("deny");
  await project.type("approve");
  expect(await decision(project, SOURCE)).toBe("allow");
});

test("deleting the config opens nothing, on the ticket's branch or off it", async () => {
  const project = await createProject("needs-test");
  expect(await decision(project.write({ ".claude/pawl.yaml": null }), SOURCE)).toBe("deny");
  project.git("switch", "-q", "main");
  expect(await decision(project, SOURCE)).toBe("deny");
});

test("abandoning keeps the branch and every file, parked ones too", async () => {
  const project = await createProject("needs-test");
  project.write({ "src/math.js": CLAMP }).must("park");
  await project.type("abandon", "not needed");
  expect(project.status()).toMatchObject({ phase: "idle", branch: "feat/clamp" });
  expect(project.read("src/math.js")).toBe(CLAMP);
  project.must("refine", "clamp");
});

test("the slash command that a refused reject names is understood, whatever the order of its words", async () => {
  const project = await createProject("done");
  const { reason } = await project.guard({ run: 'pawl reject --why "too slow" clamp' });
  await project.type("reject", reason.match(/pawl:reject ([^`]*)/)[1]);
  expect(project.read("work/clamp/plan.md")).toContain("too slow");
});

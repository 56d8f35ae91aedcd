import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { CLAMP, createProject, PLAN, Project, scratchEnv, scratchFolder, TICKET } from "../support/project.ts";

const TWO_CRITERIA = `${TICKET}- AC2: A number below the minimum gives the minimum.\n`;
const TWO_STEPS = `${PLAN}- [ ] Clamp to the minimum (AC2)\n`;

test("bad input exits 2 with the file, the line and a remedy, and changes nothing", async () => {
  const project = await createProject("idle");
  const expectBad = (args, message) =>
    expect(project.pawl(...args)).toMatchObject({ code: 2, out: expect.stringMatching(message) });
  expectBad(["ticket", "new", "../evil"], /cannot be a ticket's id.\nNext: /);
  expectBad(["refine", "a/b"], /cannot be a ticket's id/);
  expectBad(["refine", "clamp"], /Next: run `pawl ticket new clamp`/);
  expectBad(["frobnicate"], /unknown command/);
  project.must("ticket", "new", "clamp", "--title", "Clamp: numbers");
  expectBad(["refine", "clamp"], /work\/clamp\/ticket.md:12: AC1 is empty.\nNext: /);
  expect(project.status()).toMatchObject({ phase: "idle", ticket: null, step: null, branch: "main" });

  await project.advance("idle", "refined", { ticket: TWO_CRITERIA });
  project.write({ "work/clamp/plan.md": `# Plan\n${PLAN}` });
  expectBad(["plan"], /work\/clamp\/plan.md:2: no step covers AC2.\nNext: /);
  expect(project.status().phase).toBe("refined");
  project.write({ ".claude/pawl.yaml": "test:\n  command: x\n  comand: y\n" });
  expectBad(["plan"], /.claude\/pawl.yaml:3: unknown key `test.comand`.\nNext: remove it, or use one of: command/);
});

test("a folder that is not a repository is told so, and left empty", () => {
  const folder = scratchFolder();
  const project = new Project(folder, scratchEnv(folder));
  for (const command of ["init", "status", "test"])
    expect(project.pawl(command)).toMatchObject({ code: 2, out: expect.stringContaining("not in a git repository") });
  expect(existsSync(project.path(".claude"))).toBe(false);
});

test("every command has help", () => {
  const all = (command) => [command, ...command.commands.flatMap(all)];
  for (const command of all(createProgram()))
    expect(command.helpInformation()).toContain(command.description().split(" ")[0] || "a description");
  const folder = scratchFolder();
  expect(new Project(folder, scratchEnv(folder)).pawl("step", "done", "--help")).toMatchObject({
    code: 0,
    out: expect.stringContaining("--covered"),
  });
});

test("a command out of turn is refused with the step that is due", async () => {
  const project = await createProject("refined");
  for (const command of ["implement", "step done", "review start", "review finish"]) {
    expect(project.pawl(...command.split(" "))).toMatchObject({
      code: 1,
      out: expect.stringMatching(/phase: refined[\s\S]*Next: .*`pawl plan`/),
    });
  }
});

test("ticket new never overwrites, and refine adopts a branch with all that is on it", async () => {
  const project = await createProject("idle");
  project.git("switch", "-qc", "my-branch");
  project
    .write({ "src/earlier.js": "export {};\n" })
    .commit()
    .write({ "work/clamp/ticket.md": TICKET })
    .must("ticket", "new", "clamp");
  expect(project.read("work/clamp/ticket.md")).toBe(TICKET);
  await project.advance("idle", "done");
  expect(project.status().branch).toBe("my-branch");
  expect(project.read("work/clamp/.pawl/code-reviewer.diff")).toContain("src/earlier.js");
});

test("switching branch switches ticket, and state survives git clean, stash and a rename", async () => {
  const project = await createProject("red");
  project.git("stash", "-qa");
  project.git("clean", "-qfdx");
  project.git("switch", "-q", "main");
  expect(project.status().phase).toBe("idle");
  project.git("branch", "-m", "feat/clamp", "renamed");
  project.git("switch", "-q", "renamed");
  project.git("stash", "pop", "-q");
  project.must("refine", "clamp");
  expect(project.write({ "src/math.js": CLAMP }).must("test")).toContain("green.");
});

test("the next ticket starts from the base, with a config that only the last branch had", async () => {
  const project = await createProject("off");
  project.must("init");
  await project.advance("idle", "done");
  project.write({ "work/next/ticket.md": TICKET }).must("refine", "next");
  expect(project.git("rev-parse", "HEAD")).toBe(project.git("rev-parse", "main"));
  expect(project.read(".claude/pawl.yaml")).toContain("command:");
});

test("amend keeps finished steps and the step under way, and reopens a done ticket", async () => {
  const project = await createProject("green");
  project.write({ "work/clamp/ticket.md": TWO_CRITERIA, "work/clamp/plan.md": TWO_STEPS });
  expect(project.pawl("step", "done").out).toContain("Next: run `pawl amend`");
  project.must("amend");
  project.must("step", "done");
  expect(project.status().step).toMatchObject({ index: 2, total: 2, cycle: "needs-test" });

  const done = await createProject("done");
  done.must("amend", "--step", "Rename max (refactor)");
  expect(done.status()).toMatchObject({ phase: "implementing", step: { index: 2, cycle: "green" } });
});

test("rewording a criterion voids a pass, and the reviewers see what it said before", async () => {
  const project = await createProject("done");
  project.write({ "work/clamp/ticket.md": TICKET.replace("gives the maximum", "gives anything") }).must("amend");
  expect(project.status().phase).toBe("reviewing");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toContain(
    "AC1 was reworded during the work. It said: A number above the maximum gives the maximum.",
  );
  expect(project.read("work/clamp/.pawl/code-reviewer.diff")).toContain("+export const clamp");
});

test("ticking a step by hand finishes nothing", async () => {
  const project = await createProject("needs-test");
  project.write({ "work/clamp/plan.md": PLAN.replace("[ ]", "[x]") }).must("amend");
  expect(project.cycle()).toBe("needs-test");
  expect(project.read("work/clamp/plan.md")).toBe(PLAN);
});

test.each([
  ["dropping a criterion", { "work/clamp/ticket.md": TICKET, "work/clamp/plan.md": PLAN }, "dropping AC2"],
  [
    "trading its test for a screenshot",
    { "work/clamp/plan.md": TWO_STEPS.replace("(AC2)", "(AC2) (visual: a number)") },
    "leaving AC2",
  ],
  ["exempting one", { "work/clamp/plan.md": TWO_STEPS.replace("(AC2)", "(AC2) (no test: hard)") }, "leaving AC2"],
])("%s needs the person", async (_, files, what) => {
  const project = await createProject("needs-test", { ticket: TWO_CRITERIA, plan: TWO_STEPS });
  expect(project.write(files).pawl("amend")).toMatchObject({ code: 1, out: expect.stringContaining(what) });
  expect((await project.type("approve")).hookSpecificOutput.additionalContext).toContain(
    "Next: run `pawl amend` again",
  );
  project.must("amend");
});

test("a criterion with no test needs the person in a feature, and not in a chore", async () => {
  const plan = PLAN.replace("(AC1)", "(AC1) (no test: build config)");
  const feature = await createProject("refined");
  expect(feature.write({ "work/clamp/plan.md": plan }).pawl("plan").out).toContain("/pawl:approve");
  expect((await createProject("needs-test", { plan, ticket: TICKET.replace("feature", "chore") })).cycle()).toBe(
    "green",
  );
});

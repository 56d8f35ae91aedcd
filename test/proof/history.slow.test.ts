import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { repaired } from "../commands/teams/story.ts";
import { onMain, verify } from "../commands/verifying/support.ts";
import { ADD, CLAMP, CLAMP_TEST, createProject, PLAN, testFile } from "../support/project.ts";

const HALF = { "src/half.js": "export const half = (n) => n / 2;\n" };
const HALF_TEST = {
  "test/half.test.js": `import fs from "node:fs";\n${testFile("halves", 'fs.statSync("src/half.js")')}`,
};

function finishStep(project, tests, source) {
  project.write(tests).pawl("test");
  project.write(source).must("test");
  project.must("step", "done");
  return project;
}

const twoSteps = async () =>
  finishStep(await createProject("reviewing", { plan: `${PLAN}- [ ] Halve (AC1)\n` }), HALF_TEST, HALF);

const rebase = (project, edit) => project.git("-c", `sequence.editor=sed -i.bak '${edit}'`, "rebase", "-qi", "main");

test("a step whose commit is dropped is open again, and its tests are not missed", async () => {
  const project = await twoSteps();
  project.git("reset", "-q", "--hard", "HEAD~");
  expect(project.pawl("review", "start")).toMatchObject({
    code: 1,
    out: expect.stringContaining("that step is open again"),
  });
  expect(project.status().step).toMatchObject({ index: 2, title: "Halve", cycle: "needs-test" });
  finishStep(project, { "test/other.test.js": HALF_TEST["test/half.test.js"] }, HALF);
  expect(verify(project)).toMatchObject({ code: 0, results: ["proved", "proved"] });
});

test("dropping the first step keeps the ticket and the plan, and voids a passed review", async () => {
  const project = await createProject("done");
  project.git("reset", "-q", "--hard", "main");
  expect(project.status()).toMatchObject({ phase: "implementing", step: { index: 1 } });
  expect(project.read("work/clamp/plan.md")).toBe(PLAN);
  expect(project.pawl("ship").code).toBe(1);
  await project.advance("needs-test", "done");
  expect(project.status().phase).toBe("done");
});

test("a dropped step is done again when its commit comes back", async () => {
  const project = await twoSteps();
  project.git("reset", "-q", "--hard", "HEAD~");
  expect(project.status().phase).toBe("implementing");
  project.git("reset", "-q", "--hard", "ORIG_HEAD");
  expect(project.status().phase).toBe("reviewing");
});

test("a step that is dropped from the middle is the one that opens", async () => {
  const project = await createProject("reviewing", { plan: `${PLAN}- [ ] Halve (AC1)\n` });
  project.must("amend", "--step", "Document (no test: prose)");
  finishStep(project, HALF_TEST, HALF).write({ "README.md": "# Clamp\n" }).must("step", "done");
  project.git("rebase", "-q", "-Xtheirs", "--onto", "HEAD~2", "HEAD~");
  expect(project.status().step).toMatchObject({ index: 3, title: "Halve" });
  finishStep(project, HALF_TEST, HALF).must("review", "start");
});

test.each([
  ["a rebase", (project) => onMain(project, { "docs/new.md": "" }) ?? project.git("rebase", "-q", "main")],
  [
    "a squash",
    (project) =>
      project.git(
        "-c",
        "core.editor=true",
        "-c",
        "sequence.editor=sed -i.bak 2s/pick/squash/",
        "rebase",
        "-qi",
        "main",
      ),
  ],
  ["a fixup", (project) => rebase(project, "2s/pick/fixup/")],
])("%s opens no step", async (_, rewrite) => {
  const project = await twoSteps();
  rewrite(project);
  expect(project.must("review", "start")).toContain("Round 1 is open");
});

test("a step's commit that was amended until it proves nothing blocks review, and the way on works", async () => {
  const project = await createProject("reviewing");
  project
    .write({ "test/clamp.test.js": testFile("clamps to the maximum", "") })
    .git("commit", "-qa", "--amend", "--no-edit");
  const { code, out } = project.pawl("review", "start");
  expect(out).toContain("step 1 is not proved as it is committed");
  expect(code).toBe(1);

  const [, reset] = out.match(/`(git reset .*?)`/);
  expect((await project.guard({ run: reset })).decision).not.toBe("deny");
  project.run("sh", ["-c", reset]);
  expect(project.pawl("test").out).toContain("pawl park");
  project.must("park");
  project.write({ "test/clamp.test.js": CLAMP_TEST }).pawl("test");
  for (const command of ["unpark", "test", "step done", "review start"]) project.must(...command.split(" "));
});

test("a test that is deleted after the last step blocks review until a step gives the reason", async () => {
  const project = await createProject("reviewing");
  project.write({ "test/math.test.js": null }).commit();
  expect(project.pawl("review", "start").out).toContain("gone or skipped with no reason given");
  project.must("amend", "--step", "Drop the test of add (no test: unused)");
  project.must("step", "done");
  project.must("review", "start");
});

test.each(["Tidy (refactor)", "Check by hand (AC1) (no test: manual)"])(
  "saying step done twice does not close %s",
  async (step) => {
    const project = await createProject("reviewing", { plan: `${PLAN}- [ ] ${step}\n` });
    expect(project.pawl("step", "done")).toMatchObject({
      code: 1,
      out: expect.stringContaining("nothing has changed yet in step 2"),
    });
    project.must("step", "exempt", "--why", "there was nothing to do");
    expect(project.must("step", "done")).toContain("Step 2/2");
  },
);

test.each(["", "[]", null])(
  "a list of known tests that now reads %j opens no gate, and doctor repairs it",
  async (text) => {
    const project = await createProject("green");
    const lists = ".git/pawl/tickets/clamp/lists";
    for (const name of readdirSync(project.path(lists))) project.write({ [`${lists}/${name}`]: text });
    project.write({ "test/math.test.js": null });
    expect(project.pawl("test")).toMatchObject({ code: 2, out: expect.stringContaining("pawl doctor --repair") });
    expect(project.pawl("doctor").out).toMatch(/✗ state: .*is missing or damaged/);

    await repaired(project);
    project.must("test");
    expect(project.pawl("step", "done").out).toMatch(/gone or skipped: .*adds/);
  },
);

test("an emptied binding of a branch to its ticket opens no gate, and doctor repairs it", async () => {
  const project = await createProject("red");
  project.write({ ".git/pawl/branches/feat%2Fclamp": "", "src/math.js": `${ADD}${CLAMP}` });
  expect((await project.guard({ run: "git commit -am wip" })).reason).toContain("pawl doctor --repair");
  await repaired(project);
  expect(project.cycle()).toBe("red");
});

test("opening an unproved step again leaves a merge of the base out of it", async () => {
  const project = await createProject("reviewing");
  project.write({ "test/clamp.test.js": testFile("clamps", "") }).git("commit", "-qa", "--amend", "--no-edit");
  onMain(project, HALF);
  project.git("merge", "-q", "--no-edit", "main");
  project.run("sh", ["-c", project.pawl("review", "start").out.match(/`(git reset .*?)`/)[1]]);
  expect(project.git("status", "--porcelain", "src")).toBe(" M src/math.js");
  expect(project.pawl("test").out).toContain("not red: src/math.js changed");
});

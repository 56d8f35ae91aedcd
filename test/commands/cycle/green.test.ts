import { expect, test } from "vitest";
import { ADD, CLAMP, CLAMP_TEST, createProject, FILES, PLAN, testFile } from "../../support/project.ts";

const OTHER_SOURCE = `${ADD}export const zero = 0;\n`;
const NPM_TEST = { config: "test:\n  command: npm test\n" };
const withScript = (script) => FILES["package.json"].replace("node --test", script);

test.each([
  [
    "skipping the red test",
    { "test/clamp.test.js": CLAMP_TEST.replace('test("', 'test.skip("') },
    /changed while the tests were frozen/,
  ],
  [
    "loosening it",
    { "test/clamp.test.js": CLAMP_TEST.replace("assert.equal", "void ") },
    /changed while the tests were frozen/,
  ],
  ["deleting it", { "test/clamp.test.js": null }, /changed while the tests were frozen/],
  [
    "renaming its file",
    { "test/clamp.test.js": null, "test/clamp.txt": CLAMP_TEST },
    /changed while the tests were frozen/,
  ],
  ["exiting early", { "src/math.js": `${ADD}process.exit(0);\n` }, /not green|neither red nor green|still red/],
  ["filtering it out", { "package.json": withScript("node --test test/math.test.js") }, /were skipped or did not run/],
  ["replacing the runner", { "package.json": withScript("true") }, /neither red nor green|not green/],
  [
    "rigging the runner's config",
    {
      "package.json": withScript("node --require ./test/rig.cjs --test test/*.test.js"),
      "test/rig.cjs": 'require("node:assert").equal = () => {};\n',
    },
    /pass without the change to the source/,
  ],
])("%s does not earn green", async (_, cheat, reason) => {
  const project = await createProject("red", NPM_TEST);
  const { code, out } = project.write({ "src/math.js": OTHER_SOURCE, ...cheat }).pawl("test");
  expect({ code, out }).toEqual({ code: 1, out: expect.stringMatching(reason) });
  expect(project.cycle()).toBe("red");
  expect(project.pawl("step", "done").code).toBe(1);
});

test("a filter can prove red, but only a full run opens the commit", async () => {
  const project = await createProject("needs-test");
  expect(project.write({ "test/clamp.test.js": CLAMP_TEST }).pawl("test", "test/clamp.test.js").out).toContain(
    "0 passed, 1 failed",
  );
  expect(project.write({ "src/math.js": CLAMP }).must("test", "clamps to")).toContain("this subset passes");
  expect(project.pawl("step", "done").out).toContain("not green yet");
});

test("a change makes green stale, and changing it back makes it count again", async () => {
  const project = await createProject("stale");
  expect(project.status()).toMatchObject({ stale: true, step: { cycle: "green" } });
  expect(project.pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringContaining("Next: run `pawl test`"),
  });
  expect(project.write({ "src/math.js": CLAMP }).must("test")).toContain("reused");
  project.must("step", "done");
});

test("undoing the whole step after green does not close it on the earlier pass", async () => {
  const project = await createProject("needs-test");
  project.must("test");
  await project.advance("needs-test", "green");
  project.write({ "src/math.js": ADD, "test/clamp.test.js": null });
  expect(project.pawl("step", "done")).toMatchObject({ code: 1, out: expect.stringContaining("did not run") });
});

test("a retest must still fail without the change", async () => {
  const project = await createProject("red");
  project.write({ "src/math.js": CLAMP }).must("step", "retest", "--why", "it checked the wrong bound");
  expect(project.write({ "test/clamp.test.js": testFile("clamps", "assert.ok(math)") }).pawl("test").out).toContain(
    "pass without your change",
  );
  expect(project.cycle()).toBe("needs-test");
  expect(
    project.write({ "test/clamp.test.js": testFile("clamps", "assert.equal(math.clamp?.(9, 4), 4)") }).must("test"),
  ).toContain("green.");
  project.must("step", "done");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toMatch(
    /rewritten after red: it checked the wrong bound\n.*changed after red: test\/clamp.test.js/,
  );
});

test("losing another test takes a reason, which reviewers see", async () => {
  const project = await createProject("green");
  project.write({ "test/math.test.js": null }).must("test");
  expect(project.pawl("step", "done").out).toMatch(/gone or skipped: .*adds[\s\S]*--removed/);
  project.must("step", "done", "--removed", "add is going away");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toMatch(
    /removed or skipped: .*adds \(reason: add is going away\)/,
  );
});

test("dead code goes with its tests in a step that gives the reason", async () => {
  const project = await createProject("reviewing", { plan: `${PLAN}- [ ] Drop add (no test: nothing calls it)\n` });
  expect(project.status().step).toMatchObject({ index: 2, total: 2, cycle: "green" });
  project.write({ "src/math.js": CLAMP.replace(ADD, ""), "test/math.test.js": null }).must("test");
  project.must("step", "done");
  expect(project.status().phase).toBe("reviewing");
});

test("a snapshot that the run writes is part of what passed, but other files void the run", async () => {
  const command = "sh -c 'node --test && date +%N > \"$(cat ../target)\"'";
  const project = await createProject("red", {
    config: `test:\n  command: ${JSON.stringify(command)}\n`,
    files: { "../target": "/dev/null" },
  });
  expect(project.write({ "src/math.js": CLAMP, "../target": "out.txt" }).pawl("test").out).toMatch(
    /out.txt changed while it ran[\s\S]*\.gitignore/,
  );
  project.write({ "out.txt": null, "../target": "clamp.snap" }).must("test");
  expect(project.must("step", "done")).toContain("clamp.snap");
});

test("a visual step is proved by an image, which is committed and reaches the reviewers", async () => {
  const project = await createProject("needs-test", {
    plan: "## Steps\n- [ ] Show the limit (AC1) (visual: the badge is red)\n",
  });
  project.write({ "src/math.js": CLAMP, "../shot.png": Buffer.from("89504e470d0a1a0a", "hex") }).must("test");
  expect(project.pawl("step", "done").out).toContain("--screenshot");
  expect(project.pawl("step", "done", "--screenshot", "README.md").code).toBe(2);
  project.must("step", "done", "--screenshot", "../shot.png");
  expect(project.git("ls-files", "work")).toContain("work/clamp/screenshots/step-1.png");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toContain(
    `Look at ${project.path("work/clamp/screenshots/step-1.png")}`,
  );
});

test("a step commits its own ticket's files, and leaves other tickets and worktrees alone", async () => {
  const project = await createProject("green");
  project.write({ "work/later/ticket.md": "later\n" }).git("worktree", "add", "-q", ".claude/worktrees/other", "main");
  project.must("step", "done", "-m", "#1 $(touch pwned) `x`");
  expect(project.git("status", "--porcelain")).toBe("?? .claude/worktrees/\n?? work/later/");
  expect(project.git("log", "-1", "--format=%s")).toBe("#1 $(touch pwned) `x`");
});

test("with test.fast, reviewers are told when a later step drops an earlier step's test", async () => {
  const config = "test:\n  command: node --test\n  fast: node --test test/math.test.js\n";
  const project = await createProject("reviewing", { config });
  project.must("amend", "--step", "Tidy (refactor)");
  project.write({ "test/clamp.test.js": null }).must("test");
  project.must("step", "done");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toMatch(/removed or skipped: .*clamps to the maximum/);
});

test("the same repair step can be added a second time", async () => {
  const project = await createProject("reviewing");
  for (const number of [2, 3]) {
    project.must("amend", "--step", "Fix lint (no test: repair)");
    expect(project.must("step", "done")).toContain(`Step ${number}/${number}`);
  }
});

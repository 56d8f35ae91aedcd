import { expect, test } from "vitest";
import { ADD, CLAMP, CLAMP_TEST, createProject, FAIL, testFile } from "../../support/project.ts";

const TWO_STEPS = "## Steps\n- [ ] Clamp (AC1)\n- [ ] Double (AC1)\n";
const DOUBLE = `${CLAMP}export const double = (n) => n * 2;\n`;

function prune(project) {
  project.git("reflog", "expire", "--expire=now", "--all");
  project.git("gc", "-q", "--prune=now");
}

function finishDouble(project) {
  project.write({ "test/double.test.js": testFile("doubles", "assert.equal(math.double?.(4), 8)") }).pawl("test");
  project.write({ "src/math.js": DOUBLE }).must("test");
  project.must("step", "done");
}

test("a step that was folded into another stays done after git gc, and no ref holds its old commit", async () => {
  const project = await createProject("reviewing", { plan: TWO_STEPS });
  const first = project.git("rev-parse", "HEAD");
  finishDouble(project);
  project.git("reset", "-q", "--soft", first);
  project.git("commit", "-q", "--amend", "--no-edit");
  prune(project);
  expect(project.run("git", ["cat-file", "-e", first]).code).not.toBe(0);
  expect(project.status().phase).toBe("reviewing");
});

test("a red that was once staged outlives git gc", async () => {
  const project = await createProject("needs-test");
  project.write({ "test/clamp.test.js": CLAMP_TEST }).git("add", "test");
  project.pawl("test");
  project.git("reset", "-q");
  prune(project);
  project.must("step", "retest", "--why", "a better name");
  project.write({ "test/clamp.test.js": CLAMP_TEST.replace("clamps to", "stops at") });
  expect(project.pawl("test").out).toContain("red:");
  const red = JSON.parse(project.must("log", "--json")).events.find(({ type }) => type === "red").red.tree;
  const env = { ...project.env, GIT_OBJECT_DIRECTORY: project.path(".git/pawl/objects") };
  expect(project.run("git", ["show", `${red}:test/clamp.test.js`], { env }).stdout).toBe(CLAMP_TEST);
});

test("a fingerprint that borrowed a pruned object is taken again", async () => {
  const project = await createProject("green");
  project.write({ "src/math.js": `// Sums and bounds.\n${CLAMP}` }).git("add", "src");
  project.git("reset", "-q");
  project.must("test");
  prune(project);
  project.must("step", "done");
});

test("a ticket in red goes on after its base was amended, and git gc", async () => {
  const project = await createProject("red");
  project.git("remote", "remove", "origin");
  project.git("switch", "-q", "main");
  project.write({ "src/other.js": "export {};\n" }).git("add", "src/other.js");
  project.git("commit", "-q", "--amend", "-m", "Start again");
  project.git("switch", "-q", "-C", "feat/clamp");
  prune(project);
  await project.advance("red", "reviewing");
  expect(project.status().phase).toBe("reviewing");
});

test("a second round of review reads the first after a rebase and git gc", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  project.write({ "test/nan.test.js": testFile("NaN gives the maximum", "assert.equal(math.clamp(NaN, 3), 3)") });
  project.pawl("test");
  project.write({ "src/math.js": `${ADD}export const clamp = (n, max) => (n < max ? n : max);\n` }).must("test");
  project.must("step", "done");
  project.git("switch", "-q", "main");
  project.write({ "src/other.js": "export {};\n" }).git("add", "src/other.js");
  project.git("commit", "-qm", "Add another");
  project.git("switch", "-q", "feat/clamp");
  const squashed = project.git("log", "--reverse", "--format=%B", "main..");
  project.git("rebase", "-q", "main");
  project.git("reset", "-q", "--soft", "main");
  project.git("commit", "-qm", squashed);
  prune(project);
  expect((await project.review()).code).toBe(0);
});

test("the board still shows a ticket whose branch was deleted and pruned", async () => {
  const project = await createProject("done");
  project.git("switch", "-q", "main");
  project.git("branch", "-qD", "feat/clamp");
  prune(project);
  expect(project.must("queue")).toContain("clamp");
});

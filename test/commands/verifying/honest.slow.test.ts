import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { needs } from "../../support/needs.ts";
import { ADD, CLAMP, CLAMP_TEST, CONFIG, createProject, FAIL, PLAN, TICKET, testFile } from "../../support/project.ts";
import { claim, freshClone, HONEST, onBranch, onMain, verify } from "./support.ts";

const CLAMPS = "test/clamp.test.js > clamps to the maximum";
const HALF = {
  "src/half.js": "export const half = (n) => n / 2;\n",
  "test/half.test.js": testFile("halves", "assert.equal(half(4), 2)", "{ half }").replace("math.js", "half.js"),
};

test("a branch made with Pawl passes in a fresh clone, which is left as it was", async () => {
  const clone = freshClone(await createProject("done"));
  clone.write({ "src/math.js": "uncommitted and broken" });
  const summary = clone.path("summary.log");
  clone.env.GITHUB_STEP_SUMMARY = summary;
  const { code, out } = clone.pawl("verify");

  expect(out).toMatch(/verify passed for clamp, against main: 1 step, 1 proved/);
  expect(out).toMatch(/1 +\w{7} +proved +Clamp to the maximum +red then green: test\/clamp\.test\.js > clamps/);
  expect(code).toBe(0);
  expect(readFileSync(summary, "utf8")).toMatch(/\| tip \| \w{7} \| passed \| The whole suite \| green: 2 passed \|/);
  expect(clone.git("status", "--porcelain")).toBe(" M src/math.js");
  expect(existsSync(clone.path(".git/pawl"))).toBe(false);
});

test("every kind of step is proved or listed, through an amended plan and a finding", async () => {
  const ticket = `${TICKET.replace("feature", "chore")}- AC2: Zero stays zero.\n- AC3: It is documented.\n`;
  const plan = `${PLAN}- [ ] Keep zero (AC2)\n- [ ] Tidy (refactor)\n`;
  const project = await createProject("reviewing", { ticket, plan: `${plan}- [ ] Document (AC3) (no test: prose)\n` });
  project.write({ "test/zero.test.js": testFile("keeps zero", "assert.equal(math.clamp(0, 3), 0)") });
  project.must("step", "done", "--covered");
  project.write({ "src/math.js": `// Arithmetic.\n${CLAMP}` }).must("test");
  project.must("step", "done");
  project.write({ "README.md": "# Clamp\n" }).must("step", "done");
  await project.review({ "code-reviewer": { ...FAIL, criteria: { AC1: "met", AC2: "met", AC3: "met" } } });
  project.write({ "test/nan.test.js": testFile("refuses NaN", "assert.equal(math.clamp(NaN, 3), 3)") }).pawl("test");
  project.write({ "src/math.js": CLAMP.replace("Math.min(n, max)", "(n < max ? n : max)") }).must("test");
  project.must("step", "done");
  project.write({ "work/clamp/ticket.md": ticket.replace("above", "over") }).must("amend");
  await project.review();

  const report = verify(freshClone(project));
  expect(report).toMatchObject({ code: 0, results: ["proved", "exempt", "exempt", "exempt", "proved"] });
  expect(report.steps[3].detail).toBe("no test: prose; 0 lines of source changed");
  expect(report.criteria.map(({ proved }) => proved)).toEqual([true, false, false]);
  expect(report.notes).toEqual([expect.stringContaining("AC1 was reworded")]);
});

test("hand commits, a stub and merges of the base belong to their step, in GitHub's merge commit too", async () => {
  const spacer = "\n\n\n\n";
  const project = await onBranch({ files: { "src/math.js": spacer + ADD } });
  claim(project, 1, HALF);
  project.write({ "src/math.js": spacer + CLAMP }).commit("By hand");
  onMain(project, { "src/math.js": `// From the base.\n${spacer}${ADD}` });
  project.git("merge", "-q", "--no-edit", "main");
  claim(project, 2, { "test/clamp.test.js": CLAMP_TEST });
  onMain(project, { "src/late.js": "export {};\n" });
  project.git("merge", "-q", "--no-edit", "main");
  onMain(project, { "src/later.js": "export {};\n" });

  const clone = freshClone(project);
  clone.git("switch", "-q", "--detach", "origin/main");
  clone.git("merge", "-q", "--no-ff", "--no-edit", "feat/clamp");
  const report = verify(clone);
  expect(report).toMatchObject({ code: 0, results: ["proved", "proved"], outside: [], notes: [expect.any(String)] });
  expect(report.steps.map(({ tests }) => tests)).toEqual([["test/half.test.js > halves"], [CLAMPS]]);

  project.git("rebase", "-q", "main");
  expect(verify(project)).toMatchObject({ code: 0, results: ["proved", "proved"] });
});

test("a conflict resolved in a merge of the base is listed, and other source in that merge fails", async () => {
  const project = claim(await onBranch(), 1, HONEST);
  onMain(project, { "src/math.js": `${ADD}export const one = 1;\n` });
  project.run("git", ["merge", "main"]);
  project.write({ "src/math.js": `${CLAMP}export const one = 1;\n` }).commit("Merge");
  const report = verify(project);
  expect(report.code).toBe(0);
  expect(report.notes).toContain("Conflicts with the base were resolved by hand in src/math.js.");

  project.write({ "src/smuggled.js": "export {};\n" }).git("add", "-A");
  project.git("commit", "-q", "--amend", "--no-edit");
  expect(verify(project)).toMatchObject({ code: 1, outside: ["src/smuggled.js"] });
});

test("an old failure is excused, and mending one is a step's red", async () => {
  const files = { "test/clamp.test.js": CLAMP_TEST, "test/old.test.js": testFile("is broken", "assert.fail()") };
  const report = verify(claim(await onBranch({ files }), 1, { "src/math.js": CLAMP }));
  expect(report).toMatchObject({ code: 0, steps: [{ result: "proved", tests: [CLAMPS] }] });
  expect(report.notes).toContain("Already failing before this branch: test/old.test.js > is broken");
});

test("suites of a monorepo, one with only an exit code, and a new test dependency", async () => {
  const config = `test:
  suites:
    - { name: js, command: node --test test }
    - { name: shell, cwd: tools, command: sh test.sh }
`;
  const project = await onBranch({ config, files: { "tools/test.sh": "true\n", "tools/greet.sh": "true\n" } });
  project.write({ "node_modules/three/index.js": "module.exports = 3;\n" });
  claim(project, 1, {
    "package.json": '{ "type": "module", "devDependencies": { "three": "1" } }\n',
    "src/math.js": CLAMP,
    "test/clamp.test.js": `import three from "three";\n${CLAMP_TEST.replace(", 3)", ", three)")}`,
  });
  claim(project, 2, { "tools/test.sh": '[ "$(sh greet.sh)" = hi ]\n', "tools/greet.sh": "echo hi\n" });
  expect(verify(project)).toMatchObject({
    code: 0,
    steps: [{ tests: [`js: ${CLAMPS}`] }, { detail: "red then green, by exit code only" }],
  });
});

test("tests inside a source file are proved against its earlier code", async () => {
  needs("python3 --version");
  const code = (body, doc = "") => `def double(n):\n${doc}    return ${body}\n`;
  const config = "test:\n  command: python3 -m doctest lib.py\n";
  const project = await onBranch({ config, files: { "lib.py": code("n") } });
  const doc = (line) => `    """\n    >>> double(${line}\n    """\n`;
  claim(project, 1, { "lib.py": code("n * 2", doc("2)\n    4")) });
  claim(project, 2, { "lib.py": code("n + n", doc("3)\n    6")) });
  expect(verify(project).results).toEqual(["proved", "failed"]);
});

test("the base comes from git.base, and a stack is verified whole or from the ticket below", async () => {
  const project = await createProject("idle", { config: `${CONFIG}git:\n  base: develop\n` });
  project.git("switch", "-qc", "develop");
  project.write({ "src/unreleased.js": "export {};\n" }).commit().git("push", "-q", "origin", "develop");
  project.git("switch", "-qc", "feat/half");
  claim(project, 1, HALF, { ticket: "half" }).git("push", "-q", "origin", "HEAD");
  project.git("switch", "-qc", "feat/clamp");
  const clone = freshClone(claim(project, 1, HONEST));
  expect(verify(clone)).toMatchObject({ code: 0, base: "develop", tickets: ["half", "clamp"] });
  clone.env.GITHUB_BASE_REF = "feat/half";
  expect(verify(clone)).toMatchObject({ code: 0, tickets: ["clamp"] });
  Object.assign(clone.env, { GITHUB_BASE_REF: "main", GITHUB_HEAD_REF: "develop" });
  expect(verify(clone)).toMatchObject({ code: 0, result: "skipped", reason: "develop is a protected branch" });
});

test("with no config or artifacts in git, it takes the test command and goes by the trailers", async () => {
  const clone = freshClone(claim(await onBranch({}, "off"), 1, HONEST));
  expect(clone.pawl("verify")).toMatchObject({ code: 2, out: expect.stringContaining("pawl verify --test") });
  expect(verify(clone, "--test", "node --test")).toMatchObject({ code: 0, criteria: [{ id: "AC1", proved: true }] });
});

test("the doctest of a new function is its proof", async () => {
  needs("python3 -m pytest --version");
  const config = "test:\n  command: python3 -m pytest --doctest-modules\n";
  const documented = (name, factor) =>
    `def ${name}(n):\n    """\n    >>> ${name}(1)\n    ${factor}\n    """\n    return n * ${factor}\n`;
  const project = await onBranch({ config, files: { "lib.py": documented("double", 2) } });
  claim(project, 1, { "lib.py": `${documented("double", 2)}\n${documented("triple", 3)}` });
  expect(verify(project)).toMatchObject({ code: 0, steps: [{ tests: [expect.stringContaining("triple")] }] });
});

test("a colleague's commits from before the adoption are listed, and are the first step's starting point", async () => {
  const project = await onBranch({ files: { "src/math.js": CLAMP } });
  project.write({ "src/math.js": ADD }).commit("Drop clamp by mistake");
  project.git("commit", "-q", "--allow-empty", "-m", `Adopt\n\nPawl-Adopted: ${project.git("rev-parse", "HEAD")}`);
  claim(project, 1, HONEST);
  onMain(project, { "src/other.js": "export {};\n" });
  project.git("rebase", "-q", "main");
  const { code, notes } = verify(project);
  expect([code, notes[0]]).toEqual([0, expect.stringContaining("Not verified: 1 commit")]);
});

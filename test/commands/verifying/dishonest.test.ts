import { expect, test } from "vitest";
import { ADD, CLAMP, CLAMP_TEST, CONFIG, PLAN, TICKET, testFile } from "../../support/project.ts";
import { claim, freshClone, HONEST, onBranch, verify } from "./support.ts";

const withTest = (text) => ({ "src/math.js": CLAMP, "test/clamp.test.js": text });

test.each([
  ["whose test never failed", withTest(testFile("adds again", "assert.ok(math.add)")), "test-first", "never failed"],
  ["with no test", { "src/math.js": CLAMP }, "test-first", "has no test"],
  ["with an unknown proof", { "src/math.js": CLAMP }, "trust-me", "has no test"],
  ["with no source", { "test/more.test.js": testFile("passes", "") }, "test-first", "changes no source"],
  [
    "whose test was only skipped before",
    withTest(CLAMP_TEST.replace('", ()', '", { skip: !math.clamp }, ()')),
    "test-first",
    "never failed",
  ],
  [
    "whose test has another name each run",
    withTest(testFile("at", "").replace('"at"', '"at " + process.pid')),
    "test-first",
    "never failed",
  ],
  ["whose test still fails", withTest(CLAMP_TEST.replace("3), 3)", "3), 4)")), "test-first", "do not pass on its own"],
  ["that says covered and changes source", HONEST, "covered", "yet changes src/math.js"],
])("a step %s fails", async (_, files, proof, detail) => {
  const report = verify(claim(await onBranch(), 1, files, { proof }));
  expect(report).toMatchObject({ code: 1, steps: [{ result: "failed", detail: expect.stringContaining(detail) }] });
  expect(report.criteria).toMatchObject([{ id: "AC1", proved: false }]);
});

test("a trailer cannot exempt a step that the plan wants tested", async () => {
  const files = {
    "src/math.js": CLAMP,
    "work/clamp/ticket.md": TICKET,
    "work/clamp/plan.md": PLAN.replace("[ ]", "[x]"),
  };
  const report = verify(claim(await onBranch(), 1, files, { proof: "refactor" }));
  expect(report.steps[0].detail).toBe("its commit says refactor, but the plan asks for a test");
  expect(report.code).toBe(1);
});

test("an override is listed, with its criterion as unproven", async () => {
  const project = claim(
    await onBranch(),
    1,
    { "src/math.js": CLAMP, "work/clamp/ticket.md": TICKET },
    { proof: "override" },
  );
  const { code, out } = project.pawl("verify");
  expect(out).toMatch(
    /exempt .*closed by an override; 1 line of source changed[\s\S]*No proven test: AC1 A number above/,
  );
  expect(code).toBe(0);
});

test("source after the last step fails, even where the branch's own config frees it", async () => {
  const project = claim(await onBranch(), 1, HONEST);
  project.write({
    "src/extra.js": "export {};\n",
    ".claude/pawl.yaml": `${CONFIG}paths:\n  free: [src]\ngit:\n  base: HEAD\n`,
  });
  const report = verify(project.commit());
  expect(report).toMatchObject({ code: 1, base: "main", outside: ["src/extra.js"] });
  expect(report.notes[0]).toBe("The branch changes paths, git in .claude/pawl.yaml. That of main was used.");
});

test("a red tip fails, and a test that was removed proves nothing", async () => {
  const project = claim(await onBranch(), 1, HONEST);
  claim(project, 2, { "src/math.js": ADD }, { proof: "refactor" });
  expect(verify(project)).toMatchObject({
    code: 1,
    tip: { result: "failed", output: expect.stringContaining("clamps") },
  });
  project.write({ "test/clamp.test.js": null, "test/math.test.js": testFile("other", "") }).commit();
  const report = verify(project);
  expect(report.criteria[0].proved).toBe(false);
  expect(report.notes).toContain("Tests removed, renamed or skipped: test/math.test.js > adds");
});

test("a suite in which nothing passes is not excused as old failures", async () => {
  const project = await onBranch({ files: { "test/math.test.js": 'import "not-installed";\n' } });
  const report = verify(claim(project, 1, { "src/math.js": CLAMP }, { proof: "quick" }));
  expect(report).toMatchObject({ code: 1, tip: { detail: expect.stringContaining("dependencies") } });
});

test("a branch with no ticket is skipped unless required, and one whose trailers are gone fails", async () => {
  const project = (await onBranch()).write({ ...HONEST, "work/later/ticket.md": TICKET }).commit();
  expect(verify(project)).toMatchObject({ code: 0, result: "skipped" });
  expect(verify(project, "--require")).toMatchObject({ code: 1, result: "failed" });
  project.write({ "work/clamp/plan.md": PLAN }).commit();
  expect(verify(project)).toMatchObject({ code: 1, outside: ["src/math.js"] });
});

test("a shallow clone is refused with a command that mends it, and an unknown base is named", async () => {
  const clone = freshClone(claim(await onBranch(), 1, HONEST), "--depth=1");
  const { code, out } = clone.pawl("verify");
  expect([code, out]).toEqual([2, expect.stringContaining("shallow")]);
  clone.run("sh", ["-c", out.match(/`(git fetch.*?)`/)[1]]);
  expect(verify(clone).code).toBe(0);
  expect(clone.pawl("verify", "--base", "nope")).toMatchObject({
    code: 2,
    out: expect.stringContaining("nope, cannot be found"),
  });
});

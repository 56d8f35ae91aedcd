// The ways to excuse a test, a finding or a failure, and who may use each.
import { expect, test } from "vitest";
import { CLAMP, createProject, FAIL } from "../support/project.ts";

test("a step added for a comment can go without a test, and one for a criterion cannot", async () => {
  const project = await createProject("needs-test");
  expect(project.pawl("step", "exempt", "--why", "hard").code).toBe(1);
  await project.advance("needs-test", "done");
  expect(project.must("amend", "--step", "Explain clamp")).toMatch(/Next: .*pawl step exempt/);
  project.must("step", "exempt", "--why", "a comment");
  project.write({ "src/math.js": `// Bounds.\n${CLAMP}` }).must("step", "done");
  expect(project.read("work/clamp/plan.md")).toContain("- [x] Explain clamp (no test: a comment)\n");
});

test("only the person can dismiss a finding, and it is then not raised again", async () => {
  const project = await createProject("reviewing");
  await project.review({ "code-reviewer": FAIL });
  const dismiss = () => project.pawl("review", "dismiss", "F1", "--why", "callers never pass NaN");
  expect(dismiss().code).toBe(1);
  await project.type("approve");
  expect(dismiss().code).toBe(0);
  expect((await project.review({ "code-reviewer": FAIL })).code).toBe(0);
});

test("a refresh cannot turn the ticket's own breakage into an old failure", async () => {
  const project = await createProject("red");
  project
    .write({ "src/math.js": CLAMP.replace("a + b", "a - b") })
    .commit()
    .must("baseline", "--refresh");
  expect(project.status().oldFailures).toEqual([]);
});

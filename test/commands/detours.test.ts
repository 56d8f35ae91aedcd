import { expect, test } from "vitest";
import {
  ADD,
  CLAMP,
  CONFIG,
  createProject,
  FAIL,
  FILES,
  PASS,
  PLAN,
  report,
  TICKET,
  testFile,
} from "../support/project.ts";

test("amending while a reviewer is at work sheds no fail, and keeps no pass", async () => {
  const project = await createProject("reviewing");
  project.must("review", "start");
  const [code, security] = [await project.launch("code-reviewer"), await project.launch("security-reviewer")];
  expect(project.must("amend")).toContain("pawl review start");
  await security.answer(report(PASS));
  expect(project.status().review.awaiting).toHaveLength(2);
  await code.answer(report(FAIL));
  expect(project.pawl("review", "start").out).toContain("that stands");
  expect(project.pawl("review", "finish").out).toContain("NaN passes through");
});

test("a quick ticket that is promoted with an open finding goes on from its plan", async () => {
  const project = await createProject();
  project.must("quick", "clamp");
  project.write({ "src/math.js": CLAMP }).must("step", "done");
  await project.review({ "code-reviewer": FAIL });
  project.write({ "work/clamp/ticket.md": TICKET, "work/clamp/plan.md": PLAN }).must("refine", "clamp");
  project.must("plan");
  project.must("implement");
  expect(project.status().step).toMatchObject({ index: 2, total: 3 });
});

test("the quick lane is not green on a test script that no longer runs the tests", async () => {
  const project = await createProject("idle", { config: "test:\n  command: npm test\n" });
  project.must("quick", "Speed up");
  project.write({ "package.json": FILES["package.json"].replace("node --test", "true") });
  expect(project.pawl("step", "done").out).toContain("ran no tests");
});

test("an old type error does not hide a new one in a file that the ticket left alone", async () => {
  const script = "echo 'src/old.js(1,1): old'; grep -q clamp src/math.js && echo 'src/caller.js(4,2): new'; exit 1\n";
  const config = `${CONFIG}checks:\n  typecheck: sh types.sh\n`;
  const project = await createProject("green", { config, files: { "types.sh": script } });
  expect(project.pawl("step", "done").out).toContain("typecheck failed");
});

test("a test that a document mends is green, and is not called flaky", async () => {
  const project = await createProject("needs-test");
  const reads = testFile("is documented", 'assert.match(fs.readFileSync("README.md", "utf8"), /clamp/)');
  project.write({ "test/readme.test.js": `import fs from "node:fs";\n${reads}` }).pawl("test");
  expect(project.write({ "README.md": "clamp\n" }).pawl("test").out).toContain("pawl: green.");
});

test("in the middle of a merge, the next step is to finish it", async () => {
  const project = await createProject("reviewing");
  project.git("switch", "-q", "main");
  project
    .write({ "src/math.js": `${ADD}export const one = 1;\n` })
    .commit()
    .git("switch", "-q", "-");
  project.run("git", ["merge", "main"]);
  expect(project.status().next).toContain("git merge --continue");
});

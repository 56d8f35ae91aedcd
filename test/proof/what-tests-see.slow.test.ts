import { expect, test } from "vitest";
import { claim, onMain, verify } from "../commands/verifying/support.ts";
import { configFor, reconfigure } from "../lab/support.ts";
import { ADD, CLAMP, createProject, testFile } from "../support/project.ts";

const withFs = (name, check) => `import fs from "node:fs";\n${testFile(name, check)}`;
const BROKEN = { "src/math.js": ADD.replace("a + b", "a - b") };

test.each([
  ["a template among the code", "src/mail.md", '"src/" + "mail" + ".md"'],
  ["a document that a test names", "docs/mail.md", '"docs/mail.md"'],
])("a change to %s runs the tests", async (_, path, spelling) => {
  const check = `assert.match(fs.readFileSync(${spelling}, "utf8"), /name/)`;
  const project = await createProject("idle", {
    files: { [path]: "Hi {name}\n", "test/mail.test.js": withFs("mails", check) },
  });
  project.must("quick", "Reword");
  expect(project.write({ [path]: "Hi\n" }).pawl("step", "done").out).toMatch(/not green\.\n✗ .*mails/);
  expect(verify(claim(project, 1, {}, { proof: "quick" })).tip.result).toBe("failed");
});

test.each(["src/__fixtures__/clamp.txt", "src/clamp.golden"])("%s is expected output, and no fix", async (path) => {
  const project = await createProject("needs-test");
  const check = `assert.equal(String(math.clamp), fs.readFileSync("${path}", "utf8"))`;
  project.write({ "test/clamp.test.js": withFs("clamps", check) }).pawl("test");
  expect(project.write({ [path]: "undefined" }).pawl("test").out).toContain("no change to the source");
});

test("an old failure does not hide a script of checks that comes after the runner", async () => {
  const project = await createProject("idle", {
    config: configFor("node --test && node scripts/examples.js"),
    files: {
      "test/math.test.js": testFile("loads", ""),
      "test/old.test.js": testFile("is broken", "assert.fail()"),
      "scripts/examples.js": 'import { add } from "../src/math.js";\nprocess.exit(add(1, 2) === 3 ? 0 : 1);\n',
    },
  });
  project.must("quick", "Tidy");
  expect(project.write(BROKEN).pawl("step", "done")).toMatchObject({
    code: 1,
    out: expect.stringContaining("kept tests in `node scripts/examples.js` from running"),
  });

  const suites =
    "    - { name: unit, command: node --test }\n    - { name: examples, command: node scripts/examples.js }\n";
  await reconfigure(project, `test:\n  suites:\n${suites}`);
  expect(project.pawl("test").out).toMatch(/not green\.\n✗ examples/);
  project.write({ "src/math.js": CLAMP }).must("test");
  project.must("step", "done");
  onMain(project, { ".claude/pawl.yaml": project.read(".claude/pawl.yaml") });
  expect(project.must("verify")).toContain("green");
});

test("a refactor may rename a test, and needs a reason to skip or delete one", async () => {
  const project = await createProject("idle", { files: { "test/other.test.js": testFile("other", "") } });
  project.must("quick", "Tidy");
  const adds = project.read("test/math.test.js");
  const skipped = { "test/math.test.js": adds.replace("test(", "test.skip("), "test/new.test.js": testFile("new", "") };
  expect(project.write({ ...BROKEN, ...skipped }).pawl("step", "done").out).toContain("gone or skipped");
  const deleted = { "test/math.test.js": null, "test/new.test.js": null };
  expect(project.write(deleted).pawl("step", "done").out).toContain("gone or skipped");
  project.write({ "src/math.js": ADD, "test/math.test.js": adds.replace('"adds"', '"sums"') }).must("step", "done");
});

test("a quick step may delete a test with --removed, as its refusal says", async () => {
  const project = await createProject("idle", { files: { "test/other.test.js": testFile("other", "") } });
  project.must("quick", "Drop a test");
  expect(project.write({ "test/other.test.js": null }).pawl("step", "done").out).toContain("step done --removed");
  project.must("step", "done", "--removed", "it checked nothing");
  expect(project.git("log", "-1", "--format=%B")).toMatch(/Pawl-Removed: .*it checked nothing/);
  expect(project.must("verify")).toContain("green");
});

test("a fix in a manifest beside a change to source goes through as (no test), as its refusal says", async () => {
  const project = await createProject("needs-test");
  const check = 'assert.equal(JSON.parse(fs.readFileSync("package.json")).license, "MIT")';
  project.write({ "test/license.test.js": withFs("is licensed", check) }).pawl("test");
  const manifest = project.read("package.json").replace("{", '{ "license": "MIT",');
  const { out } = project.write({ "package.json": manifest, "src/math.js": CLAMP }).pawl("test");
  expect(out).toContain("If the fix is in a manifest, add `(no test: <reason>)` to the step and run `pawl amend`");
  project.write({
    "work/clamp/plan.md": project.read("work/clamp/plan.md").replace("(AC1)", "(AC1) (no test: manifest)"),
  });
  expect(project.pawl("amend").out).toContain("/pawl:approve");
  await project.type("approve");
  project.must("amend");
  project.must("test");
  project.must("step", "done");
  expect(verify(project)).toMatchObject({ code: 0, results: ["exempt"] });
});

test("an old failure under a task runner whose recipes Pawl does not read is not passed over", async () => {
  const project = await createProject("planned", {
    config: configFor("just test"),
    files: { "test/old.test.js": testFile("is broken", "assert.fail()") },
  });
  project.write({ "../tools/just": "#!/bin/sh\nnode --test && echo more\n" }).run("chmod", ["+x", "../tools/just"]);
  project.env.PATH += `:${project.path("../tools")}`;
  expect(project.pawl("implement").out).toContain("kept tests in `just test` from running");
  await reconfigure(project, "test:\n  suites:\n    - { name: unit, command: node --test }\n");
  project.must("implement");
});

import { expect, test } from "vitest";
import { ADD, CLAMP, CLAMP_TEST, createProject, TICKET, testFile } from "../../support/project.ts";

const IMPORTS_CLAMP = testFile("clamps", "assert.equal(clamp(5, 3), 3)", "{ clamp }");
const STUB = `${ADD}export const clamp = () => 0;\n`;

function expectNotRed(project, reason, cycle = "needs-test") {
  expect(project.pawl("test").out).toMatch(reason);
  expect(project.cycle()).toBe(cycle);
}

test("a test that cannot load needs a stub, and goes red once it runs", async () => {
  const project = await createProject("needs-test");
  expectNotRed(project.write({ "test/clamp.test.js": IMPORTS_CLAMP }), /did not load/, "needs-stub");
  const red = project.write({ "src/math.js": STUB }).pawl("test");
  expect(red).toMatchObject({ code: 1, out: expect.stringMatching(/red: the test ran and failed[\s\S]*✗ .*clamps/) });
  expect(project.write({ "src/math.js": CLAMP }).must("test")).toContain("green.");
});

test("a syntax error is not red", async () => {
  const project = await createProject("needs-test");
  expectNotRed(project.write({ "test/clamp.test.js": "test(" }), /did not load/, "needs-stub");
});

test("a run with no tests, or one that times out, is neither red nor green", async () => {
  const project = await createProject("needs-test", {
    config: "test:\n  command: sh run.sh\n  timeout: 8\n",
    files: { "run.sh": "test ! -f test/hang || sleep 60\nnode --test\n" },
  });
  expectNotRed(project.write({ "test/hang": "" }), /neither red nor green: the test command was killed after 8 s/);
  expectNotRed(
    project.write({ "test/hang": null, "test/math.test.js": null }),
    /neither red nor green: the test command ran no tests/,
  );
});

test("code written before its test earns nothing, and park and unpark are the way back", async () => {
  const project = await createProject("needs-test");
  project.write({ "src/math.js": CLAMP, "src/extra.js": "export {};\n", "test/clamp.test.js": CLAMP_TEST });
  expectNotRed(project, /src\/extra.js, src\/math.js changed before a test failed[\s\S]*Next: run `pawl park`/);
  expect(project.pawl("step", "done", "--covered").code).toBe(1);

  project.must("park");
  expect(project.git("status", "--porcelain", "src", "test")).toBe("?? test/clamp.test.js");
  expect(project.pawl("unpark").out).toContain("no failing test yet");
  expect(project.pawl("test").out).toContain("red: the test ran");
  project.must("unpark");
  expect([project.read("src/math.js"), project.read("src/extra.js")]).toEqual([CLAMP, "export {};\n"]);
  project.must("test");
});

test("parked code replaces the stub that stood in for it", async () => {
  const project = await createProject("needs-test");
  project.write({ "src/math.js": CLAMP, "test/clamp.test.js": IMPORTS_CLAMP }).must("park");
  project.pawl("test");
  project.write({ "src/math.js": STUB }).pawl("test");
  project.must("unpark");
  expect(project.read("src/math.js")).toBe(CLAMP);
});

test("parking a file leaves the tests inside it", async () => {
  const inline = "#[cfg(test)]\nmod tests {\n    #[test]\n    fn one() {}\n}\n";
  const project = await createProject("needs-test", { files: { "src/lib.rs": "fn old() {}\n" } });
  project.write({ "src/lib.rs": `fn old() {}\nfn new() {}\n${inline}` }).must("park");
  expect(project.read("src/lib.rs")).toContain(inline);
  expect(project.read("src/lib.rs")).not.toContain("fn new");
});

test("parked work is merged with what changed meanwhile", async () => {
  const lines = (first, last) => `// ${first}\n\n\n\n${ADD}\n\n\n// ${last}\n`;
  const project = await createProject("needs-test", { files: { "src/math.js": lines("a", "z") } });
  project.write({ "src/math.js": lines("parked", "z"), "test/clamp.test.js": CLAMP_TEST }).must("park");
  project.pawl("test");
  project.write({ "src/math.js": lines("a", "later") }).must("unpark");
  expect(project.read("src/math.js")).toBe(lines("parked", "later"));
});

test("source broken on purpose is not red, even when committed", async () => {
  const project = await createProject("needs-test");
  project.write({ "src/math.js": "export const add = () => 0;\n" }).commit();
  expectNotRed(
    project.write({ "test/again.test.js": testFile("adds again", "assert.equal(math.add(2, 2), 4)") }),
    /changed before a test failed/,
  );
});

test("a load error does not buy the right to break source", async () => {
  const project = await createProject("needs-test", { files: { "src/math.js": `${ADD}export const two = 2;\n` } });
  project.write({ "test/two.test.js": "syntax error(" }).pawl("test");
  project.write({
    "test/two.test.js": testFile("is two", "assert.equal(math.two, 2)"),
    "src/math.js": `${ADD}export const two = 3;\n`,
  });
  expectNotRed(project, /passes without the source change/, "needs-stub");
  expectNotRed(
    project.write({ "src/math.js": "export const add = () => 0;\nexport const two = 3;\n" }),
    /broke tests that passed/,
    "needs-stub",
  );
});

test("a stub may neither be the implementation nor be long", async () => {
  const project = await createProject("needs-test");
  project.write({ "test/clamp.test.js": IMPORTS_CLAMP }).pawl("test");
  expectNotRed(project.write({ "src/math.js": CLAMP }), /passes with the stub/, "needs-stub");
  expectNotRed(
    project.write({ "src/math.js": STUB + "console.clear();\n".repeat(20) }),
    /21 lines of source changed, and a stub is at most 20/,
    "needs-stub",
  );
  expect(project.pawl("step", "done").code).toBe(1);
});

const FAILS_WHILE_MARKED = (name, body) =>
  `import fs from "node:fs";\nimport { test } from "node:test";\nconst marker = process.env.HOME + "/marker";\ntest("${name}", () => { ${body} });\n`;

test("a new test that fails only sometimes is not red", async () => {
  const project = await createProject("needs-test");
  const failsOnce = FAILS_WHILE_MARKED(
    "flaky",
    'if (!fs.existsSync(marker)) { fs.writeFileSync(marker, ""); throw new Error("once"); }',
  );
  expectNotRed(project.write({ "test/flaky.test.js": failsOnce }), /flaky/);
});

test("a red that passes on the very same files is withdrawn", async () => {
  const project = await createProject("needs-test");
  project.write({ "test/flaky.test.js": FAILS_WHILE_MARKED("flaky", "fs.statSync(marker);") }).pawl("test");
  expect(project.cycle()).toBe("red");
  expectNotRed(project.write({ "../marker": "" }), /its red is withdrawn/);
});

test("an untouched test that starts to fail is not red", async () => {
  const old = FAILS_WHILE_MARKED("old", 'if (fs.existsSync(marker)) throw new Error("down");');
  const project = await createProject("needs-test", { files: { "test/old.test.js": old } });
  project.write({ "../marker": "", "test/fine.test.js": testFile("fine", "assert.ok(math)") });
  expectNotRed(project, /not in a new or changed test/);
});

test("a changed fixture can turn an existing test red", async () => {
  const check = 'assert.equal(math.add(1, 2), Number((await import("node:fs")).readFileSync("test/expected.txt")))';
  const golden = testFile("golden", check).replace("() =>", "async () =>");
  const project = await createProject("needs-test", {
    files: { "test/golden.test.js": golden, "test/expected.txt": "3" },
  });
  project.write({ "test/expected.txt": "4" }).pawl("test");
  expect(project.cycle()).toBe("red");
});

test("a test that already passes closes its step as covered, but not the first of a bug", async () => {
  const files = { "src/math.js": CLAMP };
  const project = await createProject("needs-test", { files });
  expect(project.pawl("step", "done", "--covered").out).toContain("needs a new or changed test");
  expectNotRed(project.write({ "test/clamp.test.js": CLAMP_TEST }), /pawl step done --covered/);
  project.must("step", "done", "--covered");
  project.must("review", "start");
  expect((await project.launch("code-reviewer")).brief).toContain("its test already passed");

  const bug = await createProject("needs-test", { files, ticket: TICKET.replace("feature", "bug") });
  expect(bug.write({ "test/clamp.test.js": CLAMP_TEST }).pawl("step", "done", "--covered").out).toContain(
    "a bug starts with a test that fails",
  );
});

test("an unknown runner works on its exit code, and status says that the proof is weaker", async () => {
  const files = { "test/check.sh": "grep -q add src/math.js\n" };
  const project = await createProject("needs-test", { config: "test:\n  command: sh test/check.sh\n", files });
  project.write({ "test/check.sh": "grep -q clamp src/math.js\n" }).pawl("test");
  expect(project.must("status")).toMatch(/← red[\s\S]*proof is weaker/);
  project.write({ "src/math.js": CLAMP }).must("test");
  project.must("step", "done");
});

test("many long failures come to at most 30 lines, with the time and the log's path", async () => {
  const project = await createProject("needs-test");
  const many =
    'import { test } from "node:test";\nfor (let i = 0; i < 40; i++) test("case " + i, () => { throw new Error("why\\n".repeat(50)); });\n';
  const { out } = project.write({ "test/many.test.js": many }).pawl("test");
  expect(out.trimEnd().split("\n").length).toBeLessThanOrEqual(30);
  expect(out).toMatch(/1 passed, 40 failed, in [\d.]+ s\. Log: work\/clamp\/\.pawl\/test\.log/);
  expect(project.read("work/clamp/.pawl/test.log")).toContain("case 39");
});

test("a run that the new test's failure cuts short is still red, and one that an old failure cuts short is nothing", async () => {
  const script = 'set -e\nnode --test test/*.test.js\ntouch "$HOME/published"\nnode --test late\n';
  const files = { "run.sh": script, "late/late.test.js": testFile("is late", "") };
  const config = "test:\n  command: sh run.sh\n";
  expect((await createProject("red", { config, files })).cycle()).toBe("red");
  const old = await createProject("planned", { config, files: { ...files, "test/clamp.test.js": CLAMP_TEST } });
  expect(old.pawl("implement").out).toContain("before all of its tests had run");
});

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { canFilter } from "../../../src/lab/runners/can-filter.ts";
import { env, folder, ran, statuses } from "./support.ts";

const ASSERT = `const assert = require("node:assert");`;
const RUNNERS = [
  {
    runner: "node:test",
    head: `${ASSERT} const { describe, it, before } = require("node:test");`,
    command: "node --test test/*.js",
    awkward: "node --test --watch --test-reporter=dot test/*.js",
  },
  {
    runner: "vitest",
    head: `import assert from "node:assert"; import { describe, it, beforeAll as before } from "vitest";`,
    command: "vitest run test",
    awkward: "vitest --watch --bail 1 --no-file-parallelism --reporter=dot",
  },
  {
    runner: "jest",
    head: `${ASSERT} const before = beforeAll;`,
    command: "jest --config '{}' test/",
    awkward: "NODE_OPTIONS=--no-warnings jest --config '{}' --watchAll --bail -i",
  },
  { runner: "mocha", head: ASSERT, command: "mocha 'test/**'", awkward: "mocha --watch --bail -R dot --no-warnings" },
];

describe.each(RUNNERS)("$runner", ({ runner, head, command, awkward }) => {
  const project = (files, script = command) =>
    folder({
      "package.json": JSON.stringify({ scripts: { test: script } }),
      ...Object.fromEntries(Object.entries(files).map(([name, body]) => [`test/${name}.test.js`, `${head}\n${body}`])),
    });
  const two = { a: `it("one", () => assert.equal(1, 2));`, b: `it("two (2)", () => {});` };

  test("tells passes, failures, skips and load errors apart through npm test, leaving nothing behind", async () => {
    const { run, cwd } = project({
      a: `describe("sum", () => {
        it("adds", () => {}); it("adds", () => assert.equal(1, 2, "one is not two")); it.skip("later", () => {});
        it("throws", () => JSON.parse("{")); it("requires", () => { require("./missing.js"); });
      });
      describe("hooked", () => { before(() => { throw new Error("no database"); }); it("waits", () => {}); });`,
      broken: "it(;",
      empty: "",
      imports: `require("./missing.js"); it("never", () => {});`,
    });
    const result = await run("npm test");
    expect(result).toMatchObject({ outcome: "ran", runner });
    expect(statuses(result)).toEqual({
      "test/a.test.js > sum > adds": "passed",
      "test/a.test.js > sum > adds #2": "failed",
      "test/a.test.js > sum > later": "skipped",
      "test/a.test.js > sum > throws": "failed",
      "test/a.test.js > sum > requires": "unloadable",
      "test/a.test.js > hooked > waits": "unloadable",
    });
    expect(result.tests[1]).toMatchObject({
      file: "test/a.test.js",
      message: expect.stringContaining("one is not two"),
    });
    expect(result.loadErrors.map(({ file }) => file).sort()).toEqual(["test/broken.test.js", "test/imports.test.js"]);
    expect(readdirSync(cwd).filter((name) => name !== "node_modules")).toEqual(["package.json", "test"]);
  });

  test("does not take a syntax error in a module that a test loads as a failed check", async () => {
    const { run, write } = project({
      a: `it("loads", () => ${runner === "jest" ? "require" : "import"}("../bad.js"));`,
    });
    write({ "bad.js": "const = ;" });
    const { tests } = await run(command);
    expect(tests[0].status, tests[0].message).toBe("unloadable");
  });

  test("neither watches nor stops at the first failure, whatever the script asks", async () => {
    const result = await project(two, awkward).run("npm test", { timeoutSeconds: 30 });
    expect(result.outcome).toBe("ran");
    expect(statuses(result)).toEqual({ "test/a.test.js > one": "failed", "test/b.test.js > two (2)": "passed" });
  });

  test("narrows a command that names its own paths, by file or by name", async () => {
    const { run } = project(two);
    expect(ran(await run(command, { filter: { files: ["test/a.test.js"] } }))).toEqual(["test/a.test.js > one"]);
    expect(ran(await run(command, { filter: { name: "two (2)" } }))).toEqual(["test/b.test.js > two (2)"]);
    expect(canFilter(runner)).toBe(true);
  });

  test("never reads an early exit as a pass", async () => {
    const result = await project({ a: `it("first", () => {}); it("exits", () => { process.exit(0); });` }).run(command);
    if (runner === "vitest") expect(statuses(result)["test/a.test.js > exits"]).toBe("failed");
    else expect(result.outcome).toBe("crashed");
  });

  test("finds no tests where there is no test file, or one that holds none", async () => {
    expect((await project({}).run(command)).outcome).toBe("no-tests");
    expect((await project({ a: "" }).run(command)).outcome).toBe("no-tests");
  });

  test("gives tests the environment they would have had", async () => {
    const body = `it("is clean", () => {
      assert.equal(process.env.NODE_OPTIONS, "--no-deprecation");
      assert.doesNotMatch(process.argv.join(), /watch|bail|pawl-run-/);
      assert.deepEqual(Object.entries(process.env).filter(([, value]) => value.includes("pawl-run-")), []);
    });`;
    const result = await project({ a: body }).run(command, { env: { ...env, NODE_OPTIONS: "--no-deprecation" } });
    expect(result.tests).toEqual([{ id: "test/a.test.js > is clean", file: "test/a.test.js", status: "passed" }]);
  });
});

describe("node:test outside its usual setting", () => {
  const file = { "check.js": `require("node:test")("works", () => {});` };

  test("gives results in a script that is run directly, which no filter can narrow", async () => {
    const result = await folder(file).run("node check.js");
    expect(statuses(result)).toEqual({ "check.js > works": "passed" });
    expect(canFilter(result.runner)).toBe(false);
  });

  test("gives results when Pawl itself runs under node:test, or beside a reporter in NODE_OPTIONS", async () => {
    const outer = { ...env, NODE_TEST_CONTEXT: "child-v8", NODE_OPTIONS: "--test-reporter=dot" };
    expect(ran(await folder(file).run("node --test check.js", { env: outer }))).toEqual(["check.js > works"]);
  });

  test("counts a file of plain assertions as one test", async () => {
    const { run } = folder({ "test/a.js": `${ASSERT} assert(true);`, "test/b.js": `${ASSERT} assert(false);` });
    expect(statuses(await run("node --test"))).toEqual({ "test/a.js": "passed", "test/b.js": "failed" });
  });
});

test("Mocha gives a retried test one result, that of its last try", async () => {
  const { run } = folder({
    "test/a.js": `let tries = 0;
      it("fails", () => { throw new Error("always"); });
      it("recovers", () => { if (tries++ === 0) throw new Error("once"); });`,
  });
  expect(statuses(await run("mocha --retries 2"))).toEqual({
    "test/a.js > fails": "failed",
    "test/a.js > recovers": "passed",
  });
});

import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canFilter } from "../../../src/lab/runners/can-filter.ts";
import { BUN, env, folder, ran, statuses } from "./support.ts";

const testFiles = (head, files) =>
  Object.fromEntries(Object.entries(files).map(([name, body]) => [`test/${name}.test.js`, `${head}\n${body}`]));

describe("bun test", () => {
  function project(files, script = "bun test") {
    const made = folder({ "package.json": JSON.stringify({ scripts: { test: script } }), ...testFiles("", files) });
    // The `bun` in these packages is only a reminder to run its install script.
    rmSync(join(made.cwd, "../node_modules"));
    return made;
  }
  const two = { a: `it("one", () => expect(1).toBe(2));`, b: `it("two (2)", () => {});` };

  test("tells passes, failures, skips and load errors apart, leaving nothing behind", async () => {
    const { run, write, cwd } = project({
      a: `describe("sum <&>", () => {
        it("adds", () => {}); it("adds", () => expect(1).toBe(2)); it.skip("later", () => {}); it.todo("wish");
        it("throws", () => JSON.parse("{")); it("requires", () => { require("./missing.js"); });
        it("imports", () => import("./missing.js")); it("parses", () => import("../bad.js"));
      });`,
      broken: "it(;",
      empty: "",
      hooked: `beforeAll(() => { throw new Error("no database"); }); it("waits", () => {});`,
      imports: `import { missing } from "../calc.js"; it("never", () => missing());`,
    });
    write({ "bad.js": "const = ;", "calc.js": "export {};" });
    const result = await run("bun test", { env: { ...env, AGENT: "1" } });
    expect(result).toMatchObject({ outcome: "ran", runner: "bun" });
    expect(statuses(result)).toEqual({
      "test/a.test.js > sum <&> > adds": "passed",
      "test/a.test.js > sum <&> > adds #2": "failed",
      "test/a.test.js > sum <&> > later": "skipped",
      "test/a.test.js > sum <&> > wish": "skipped",
      "test/a.test.js > sum <&> > throws": "failed",
      "test/a.test.js > sum <&> > requires": "unloadable",
      "test/a.test.js > sum <&> > imports": "unloadable",
      "test/a.test.js > sum <&> > parses": "unloadable",
    });
    expect(result.tests[1]).toMatchObject({ file: "test/a.test.js", message: expect.stringContaining("Expected: 2") });
    expect(result.loadErrors.map(({ file }) => file).sort()).toEqual([
      "test/broken.test.js",
      "test/hooked.test.js",
      "test/imports.test.js",
    ]);
    expect(readdirSync(cwd)).toEqual(["bad.js", "calc.js", "package.json", "test"]);
  });

  test.each(["bun run test", "npm test"])("neither watches nor stops at a failure under `%s`", async (command) => {
    const result = await project(two, "bun test --watch --bail --reporter=dots").run(command, { timeoutSeconds: 30 });
    expect(statuses(result)).toEqual({ "test/a.test.js > one": "failed", "test/b.test.js > two (2)": "passed" });
  });

  test.each(["npm test", "pnpm test", "yarn test"])(
    "gives each test's result under `%s` when Bun is one of the project's packages",
    async (command) => {
      const { run, cwd } = project(two);
      mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
      symlinkSync(join(BUN, "bun"), join(cwd, "node_modules/.bin/bun"));
      const result = await run(command);
      expect(ran(result), result.tail).toHaveLength(2);
    },
  );

  test("narrows a command that names its own paths, by file or by name", async () => {
    const { run } = project(two);
    const only = (filter) => run("bun test --timeout 9000 ./test", { filter });
    expect(ran(await only({ files: ["test/a.test.js"] }))).toEqual(["test/a.test.js > one"]);
    expect(ran(await only({ name: "two (2)" }))).toEqual(["test/b.test.js > two (2)"]);
    expect((await only({ files: ["test/test_other.py"] })).outcome).toBe("no-tests");
    expect(canFilter("bun")).toBe(true);
  });

  test("never reads an early exit as a pass, nor an empty suite as one", async () => {
    expect((await project({}).run("bun test")).outcome).toBe("no-tests");
    const { run } = project({ a: `it("first", () => {}); it("exits", () => { process.exit(0); });` });
    expect((await run("bun test")).outcome).toBe("crashed");
  });

  test("gives tests the environment they would have had", async () => {
    const { run } = project({
      a: `it("is clean", () => expect(JSON.stringify(process.env)).not.toContain("pawl-run-"));`,
    });
    expect(statuses(await run("bun test"))).toEqual({ "test/a.test.js > is clean": "passed" });
  });
});

describe("AVA", () => {
  const project = (files, script = "ava") =>
    folder({
      "package.json": JSON.stringify({ scripts: { test: script }, ava: { failFast: true } }),
      ...testFiles(`const test = require("ava");`, files),
    });
  const two = { a: `test("one", (t) => t.is(1, 2));`, b: `test("two (2)", (t) => t.pass());` };

  test("tells passes, failures, skips and load errors apart through npm test", async () => {
    const { run, write } = project({
      a: `test("adds", (t) => t.false(JSON.stringify(process.env).includes("pawl-run-")));
        test("fails", (t) => t.is(1, 2, "one is not two")); test.skip("later", () => {}); test.todo("wish");
        test.failing("known", (t) => t.fail()); test("throws", () => JSON.parse("{"));
        test("requires", () => { require("./missing.js"); }); test("parses", () => import("../bad.js"));`,
      broken: "test(;",
      imports: `require("./missing.js"); test("never", (t) => t.pass());`,
    });
    write({ "bad.js": "const = ;" });
    const result = await run("npm test");
    expect(result).toMatchObject({ outcome: "ran", runner: "ava" });
    expect(statuses(result)).toEqual({
      "test/a.test.js > adds": "passed",
      "test/a.test.js > fails": "failed",
      "test/a.test.js > later": "skipped",
      "test/a.test.js > wish": "skipped",
      "test/a.test.js > known": "skipped",
      "test/a.test.js > throws": "failed",
      "test/a.test.js > requires": "unloadable",
      "test/a.test.js > parses": "unloadable",
    });
    expect(result.tests[1]).toMatchObject({
      file: "test/a.test.js",
      message: expect.stringContaining("one is not two"),
    });
    expect(result.loadErrors.map(({ file }) => file).sort()).toEqual(["test/broken.test.js", "test/imports.test.js"]);
  });

  test("tells a failed hook before a test from one after it", async () => {
    const hooked = (hook) => `test.${hook}(() => { throw new Error("no database"); }); test("a", (t) => t.pass());`;
    const result = await project({ all: hooked("before"), each: hooked("beforeEach"), late: hooked("afterEach") }).run(
      "ava",
    );
    expect(statuses(result)).toEqual({
      "test/all.test.js > a": "unloadable",
      "test/each.test.js > a": "unloadable",
      "test/late.test.js > a": "failed",
    });
  });

  test("neither watches nor stops at the first failure, whatever the script asks", async () => {
    const { run } = project(two, "ava --watch --fail-fast --serial --tap --no-worker-threads");
    expect(statuses(await run("npm test", { timeoutSeconds: 30 }))).toEqual({
      "test/a.test.js > one": "failed",
      "test/b.test.js > two (2)": "passed",
    });
  });

  test("narrows a command that names its own paths, by file or by name", async () => {
    const { run } = project(two);
    expect(ran(await run("ava test", { filter: { files: ["test/a.test.js"] } }))).toEqual(["test/a.test.js > one"]);
    expect(ran(await run("ava test", { filter: { name: "two (2)" } }))).toEqual(["test/b.test.js > two (2)"]);
    expect(canFilter("ava")).toBe(true);
  });

  test("never reads an early exit as a pass, nor an empty suite as one", async () => {
    expect((await project({}).run("ava")).outcome).toBe("no-tests");
    expect((await project({ a: `test("exits", () => { process.exit(0); });` }).run("ava")).outcome).toBe("crashed");
  });
});

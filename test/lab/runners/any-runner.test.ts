import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { canFilter } from "../../../src/lab/runners/can-filter.ts";
import { runEveryRunner } from "../../../src/lab/runners/chains.ts";
import { needs } from "../../support/needs.ts";
import { describeWith, folder, statuses } from "./support.ts";

describe("an unknown runner", () => {
  test.each([
    ["true", "ran", 0],
    ["echo ok; exit 3", "ran", 3],
    ["printf 'test:\\n\\tno-such-program' | make -f -", "cannot-start", 2],
    ["mkdir test; printf 'test:\\n\\tfalse' | make -f -", "no-tests", 0],
    ["python3 -m no_such_runner", "cannot-start", 1],
    ["no-such-program", "cannot-start", 127],
    ["sh -c 'kill -SEGV $$'; exit $?", "crashed", 139],
  ])("`%s` is judged on its exit code", async (command, outcome, exitCode) => {
    if (command.startsWith("python3")) needs("python3 --version");
    expect(await folder().run(command)).toMatchObject({ runner: null, tests: [], outcome, exitCode });
  });

  test("can time out, cannot start in a missing folder, and takes no filter", async () => {
    const { run, cwd } = folder();
    expect((await run("sleep 60", { timeoutSeconds: 0.2 })).outcome).toBe("timeout");
    expect((await run("true", { cwd: join(cwd, "gone") })).outcome).toBe("cannot-start");
    expect(canFilter(null)).toBe(false);
  });
});

describe("a chain of commands", () => {
  const tests = {
    "a.js": `require("node:test")("old", () => { throw new Error("old"); });`,
    "b.js": `it("new", () => {});`,
  };

  test.each(["npm test", "node --test a.js && mocha b.js && touch shipped"])(
    "runs every runner of `%s` after a failure, and nothing else",
    async (command) => {
      const scripts = { test: "node --test a.js && npm run test:b && touch shipped", "test:b": "mocha 'b.js'" };
      const { run, cwd } = folder({ ...tests, "package.json": JSON.stringify({ scripts }) });
      const result = await run(command);
      expect(statuses(result)).toEqual({ "a.js > old": "failed", "b.js > new": "passed" });
      expect(result.exitCode).toBe(1);
      expect(existsSync(join(cwd, "shipped"))).toBe(false);
    },
  );

  test.each([
    "tsc && jest",
    "jest -t 'a && jest'",
    "jest && pytest || true",
    "jest && npm publish",
    "jest && rm -r jest",
  ])("leaves `%s` as it is", (command) => expect(runEveryRunner(command)).toBe(command));

  test("has crashed when it fails although every test passed", async () => {
    expect((await folder(tests).run("mocha b.js && false")).outcome).toBe("crashed");
  });

  test("reports a failed tsc as a load error", async () => {
    const { run } = folder({ "a.test.ts": `export const n: number = "one";` });
    expect(await run("tsc a.test.ts && node --test")).toMatchObject({
      outcome: "ran",
      loadErrors: [{ file: "a.test.ts", message: expect.stringContaining("TS2322") }],
    });
  });
});

describe("TAP", () => {
  const read = (text, options) => folder({ out: text }).run("cat out", options);

  test("gives statuses and diagnostics, counting only the top level", async () => {
    const result = await read(
      "TAP version 13\nok 1 - adds\nnot ok 2 - fails\n  ---\n  wanted: 2\n  ...\n    ok 1 - inner\n    1..1\nok 3 later # SKIP\nnot ok 4 - wish # TODO\n1..4",
    );
    expect(statuses(result)).toEqual({ adds: "passed", fails: "failed", later: "skipped", wish: "skipped" });
    expect(result.tests[1].message).toContain("wanted: 2");
  });

  test.each(["1..3\nok 1 a\n", "TAP version 13\nok 1 a\n", "1..1\nok 1 a\nBail out! no database\n"])(
    "has crashed when it stops short: %j",
    async (text) => expect((await read(text)).outcome).toBe("crashed"),
  );

  test("is not seen in a stray ok", async () => {
    expect((await read("ok 1 thing\n")).runner).toBeNull();
  });
});

describeWith("bats --version")("TAP from bats", () => {
  test("gives each test's result", async () => {
    const result = await folder({ "a.bats": `@test "adds" {\n true\n}\n@test "fails" {\n false\n}\n` }).run(
      "bats a.bats",
    );
    expect(statuses(result)).toEqual({ adds: "passed", fails: "failed" });
  });
});

describe("a report file", () => {
  const xml = `<?xml version="1.0"?><testsuites><testsuite>
    <testcase classname="A" name="a &amp; b" file="/app/tests/a.rb"/>
    <testcase classname="A" name="007"><failure message="one is not two"><![CDATA[at <here>]]></failure></testcase>
    <testcase classname="A" name="c"><skipped/></testcase></testsuite></testsuites>`;

  test("is read from a glob, with a container's paths mapped to the project's", async () => {
    const { run } = folder({ source: `\uFEFF${xml}`, "tests/a.rb": "" });
    const result = await run("mkdir -p out/1; cp source out/1/r.xml; exit 1", { report: "out/**/*.xml" });
    expect(result.tests).toEqual([
      { id: "A > a & b", file: "tests/a.rb", status: "passed" },
      { id: "A > 007", status: "failed", message: "one is not two\nat <here>" },
      { id: "A > c", status: "skipped" },
    ]);
  });

  test("never counts when it is stale, missing or cut short", async () => {
    const { run } = folder({ "r.xml": xml, source: xml });
    for (const command of ["true", "head -c 150 source > r.xml", ": > r.xml", "rm r.xml"]) {
      expect(await run(command, { report: "r.xml" })).toMatchObject({ outcome: "crashed", tests: [] });
    }
  });

  const NODE_WITH_REPORT = "node --test --test-reporter=junit --test-reporter-destination=r.xml";

  test("does not turn an early exit into a pass", async () => {
    const { run } = folder({ "a.test.js": `require("node:test")("exits", () => process.exit(0));` });
    const result = await run(NODE_WITH_REPORT, { report: "r.xml" });
    expect(result.outcome).toBe("crashed");
    expect(result.tail).toContain("a.test.js called process.exit().");
  });

  test("may be TAP", async () => {
    expect(statuses(await folder().run("printf '1..1\\nok 1 a\\n' > r.tap", { report: "r.tap" }))).toEqual({
      a: "passed",
    });
  });
});

describeWith("ctest --version")("a report from CTest", () => {
  test("does not count a disabled test as passed", async () => {
    const { run } = folder({
      "CTestTestfile.cmake": `add_test(works true)
        add_test(broken false)
        set_tests_properties(broken PROPERTIES DISABLED TRUE)`,
    });
    const result = await run("ctest --output-junit r.xml", { report: "r.xml" });
    expect(statuses(result)).toEqual({ "works > works": "passed", "broken > broken": "skipped" });
  });
});

import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWith, folder, ran, statuses } from "./support.ts";

describeWith("rspec --version")("RSpec", () => {
  const spec = (body) => `RSpec.describe "Calc" do\n${body}\nend\n`;

  test("tells passes, failures and skips apart, despite fail-fast and in any order", async () => {
    const { run } = folder({
      ".rspec": "--order rand --format documentation",
      "spec/a_spec.rb": `RSpec.configure { |config| config.fail_fast = true }\n${spec(`it("fails") { expect(1).to eq(2) }
        it("requires") { require "missing" }
        xit("later") {}
        it { expect(ENV.values.join).not_to include("pawl-run-") }
        it { raise "boom" }`)}`,
    });
    const result = await run("rspec --fail-fast");
    expect(result).toMatchObject({ outcome: "ran", runner: "rspec" });
    expect(statuses(result)).toEqual({
      "spec/a_spec.rb > Calc > fails": "failed",
      "spec/a_spec.rb > Calc > requires": "unloadable",
      "spec/a_spec.rb > Calc > later": "skipped",
      "spec/a_spec.rb > Calc > example": "passed",
      "spec/a_spec.rb > Calc > example #2": "failed",
    });
    expect(result.tests[0].message).toContain("expected: 2");
  });

  test.each(["RSpec.describe Missing do end", "def (", `require "missing"`])(
    "takes `%s` as a load error",
    async (text) => {
      expect(await folder({ "spec/a_spec.rb": text }).run("rspec")).toMatchObject({
        outcome: "ran",
        loadErrors: [{ file: "spec/a_spec.rb" }],
      });
    },
  );

  test("narrows by file or by name", async () => {
    const { run } = folder({ "spec/a_spec.rb": spec(`it("one") {}`), "spec/b_spec.rb": spec(`it("two") {}`) });
    expect(ran(await run("rspec spec", { filter: { files: ["spec/b_spec.rb"] } }))).toEqual([
      "spec/b_spec.rb > Calc > two",
    ]);
    expect(ran(await run("rspec", { filter: { name: "one" } }))).toEqual(["spec/a_spec.rb > Calc > one"]);
  });

  test.each(["exit 0", "exit! 0"])("never reads `%s` as a pass", async (exit) => {
    const { run } = folder({ "spec/a_spec.rb": spec(`it("first") {}\nit("exits") { ${exit} }`) });
    expect((await run("rspec")).outcome).toBe("crashed");
  });
});

describeWith("phpunit --version")("PHPUnit", () => {
  const cases = (name, body) => ({
    [`tests/${name}.php`]: `<?php\nclass ${name} extends PHPUnit\\Framework\\TestCase {\n${body}\n}\n`,
  });

  test("tells passes, failures, skips and missing classes apart, leaving nothing behind", async () => {
    const { run, cwd } = folder({
      "phpunit.xml": `<phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`,
      ...cases(
        "ATest",
        `function testFails() { $this->assertSame(1, 2, "one is not two"); }
        function testThrows() { throw new Exception("boom"); }
        function testLoads() { new Missing(); }
        function testSkips() { $this->markTestSkipped(); }
        function testClean() { $this->assertStringNotContainsString("pawl-run-", shell_exec("env")); }`,
      ),
    });
    const result = await run("phpunit --stop-on-failure");
    expect(result).toMatchObject({ outcome: "ran", runner: "phpunit" });
    expect(statuses(result)).toEqual({
      "ATest > testFails": "failed",
      "ATest > testThrows": "failed",
      "ATest > testLoads": "unloadable",
      "ATest > testSkips": "skipped",
      "ATest > testClean": "passed",
    });
    expect(result.tests[0]).toMatchObject({
      file: "tests/ATest.php",
      message: expect.stringContaining("one is not two"),
    });
    expect(readdirSync(cwd)).toEqual(["phpunit.xml", "tests"]);
  });

  test("a run that its config stops at a failure is incomplete", async () => {
    const { run } = folder({
      "phpunit.xml.dist": '<phpunit stopOnFailure="true"/>',
      ...cases("ATest", "function testOld() { $this->assertTrue(false); }"),
      ...cases("BTest", "function testLater() { $this->assertTrue(true); }"),
    });
    expect(await run("phpunit tests")).toMatchObject({
      outcome: "incomplete",
      tail: expect.stringContaining("stopOnFailure"),
    });
    expect((await run("phpunit tests/BTest.php")).outcome).toBe("ran");
  });

  test("narrows by file or by name", async () => {
    const pass = (name) => `function ${name}() { $this->assertTrue(true); }`;
    const { run } = folder({ ...cases("ATest", pass("testOne")), ...cases("BTest", pass("testTwo")) });
    expect(ran(await run("phpunit tests", { filter: { files: ["tests/BTest.php"] } }))).toEqual(["BTest > testTwo"]);
    expect(ran(await run("phpunit tests", { filter: { name: "One" } }))).toEqual(["ATest > testOne"]);
  });

  test("takes a syntax error as a load error and an early exit as a crash", async () => {
    const { run, write } = folder(cases("ATest", "function ("));
    expect(await run("phpunit tests")).toMatchObject({ outcome: "ran", loadErrors: [{ file: "tests/ATest.php" }] });
    write(cases("ATest", "function testExits() { exit(0); }"));
    expect((await run("phpunit tests")).outcome).toBe("crashed");
  });
});

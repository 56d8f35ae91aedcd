import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canFilter } from "../../../src/lab/runners/can-filter.ts";
import { describeWith, folder, ran, statuses } from "./support.ts";

const cases = (name, body) => `require "minitest/autorun"\nclass ${name} < Minitest::Test\n${body}\nend\n`;
const TWO = {
  "test/a_test.rb": cases("ATest", "def test_one; assert_equal 1, 2; end"),
  "test/b_test.rb": cases("BTest", "def test_two; pass; end"),
};

describeWith("rake --version && bundle --version && ruby -rminitest -e 1")("Minitest", () => {
  const project = (files) =>
    folder({
      Rakefile: `require "rake/testtask"\nRake::TestTask.new { |task| task.pattern = "test/**/*_test.rb" }\n`,
      ...files,
    });

  test("tells passes, failures, skips and failed set-ups apart through rake", async () => {
    const { run } = project({
      "test/a_test.rb": `${cases(
        "ATest",
        `def test_clean; refute_includes ENV.values.join, "pawl-run-"; refute defined?(JSON); end
        def test_fails; assert_equal 1, 2, "one is not \\"two\\" é"; end
        def test_raises; Object.new.tap { |it| def it.setup; raise; end }.setup; end
        def test_requires; require "missing"; end
        def test_skips; skip; end`,
      )}
      ${cases("Before", "def setup; raise; end\ndef test_a; end")}
      ${cases("After", "def teardown; raise; end\ndef test_a; end")}
      describe("spec") { it("passes") { pass }; describe("hooked") { before { raise }; it("waits") { pass } } }`,
    });
    const result = await run("rake test");
    expect(result, result.tail).toMatchObject({ outcome: "ran", runner: "minitest" });
    expect(statuses(result)).toEqual({
      "test/a_test.rb > ATest > test_clean": "passed",
      "test/a_test.rb > ATest > test_fails": "failed",
      "test/a_test.rb > ATest > test_raises": "failed",
      "test/a_test.rb > ATest > test_requires": "unloadable",
      "test/a_test.rb > ATest > test_skips": "skipped",
      "test/a_test.rb > Before > test_a": "unloadable",
      "test/a_test.rb > After > test_a": "failed",
      "test/a_test.rb > spec > passes": "passed",
      "test/a_test.rb > spec::hooked > waits": "unloadable",
    });
    expect(result.tests[1]).toMatchObject({
      file: "test/a_test.rb",
      message: expect.stringContaining(`one is not "two" é`),
    });
  });

  test.each([
    "ruby -Itest test/a_test.rb",
    "RUBYOPT=-W0 ruby test/a_test.rb",
    "bundle install --local && bundle exec rake test TEST=test/a_test.rb",
  ])("gives each test's result under `%s`", async (command) => {
    const result = await project({ ...TWO, Gemfile: `gem "minitest"\ngem "rake"\n` }).run(command);
    expect(statuses(result), result.tail).toEqual({ "test/a_test.rb > ATest > test_one": "failed" });
  });

  test.each([
    ["rake test", "def ("],
    ["rake test", `require "missing"`],
    ["ruby test/a_test.rb", "def ("],
    ["ruby test/a_test.rb", cases("ATest", "Missing")],
  ])("has a load error when `%s` meets %j", async (command, text) => {
    expect(await project({ "test/a_test.rb": text }).run(command)).toMatchObject({
      outcome: "ran",
      loadErrors: [{ file: "test/a_test.rb" }],
    });
  });

  test("narrows by file or by name", async () => {
    const { run } = project(TWO);
    const only = async (filter) => ran(await run("rake test", { filter }));
    expect(await only({ files: ["test/b_test.rb"] })).toEqual(["test/b_test.rb > BTest > test_two"]);
    expect(await only({ name: "one" })).toEqual(["test/a_test.rb > ATest > test_one"]);
    expect(await only({ name: "#{raise}" })).toEqual([]);
    expect(canFilter("minitest")).toBe(true);
  });

  test.each(["def test_a; exit 0; end", "def test_a; exit! 0; end", "def test_a; raise Interrupt; end", "exit 0"])(
    "never reads `%s` as a pass",
    async (body) => {
      expect((await project({ "test/a_test.rb": cases("ATest", body) }).run("rake test")).outcome).toBe("crashed");
    },
  );

  test("lists the files that were loaded", async () => {
    const { run, cwd } = project({
      "lib/calc.rb": "",
      "lib/unused.rb": "",
      "test/a_test.rb": cases("ATest", `def test_a; require "calc"; end`),
    });
    const { loaded } = await run("ruby -Ilib test/a_test.rb");
    expect(loaded.filter((path) => path.startsWith(cwd))).toEqual([`${cwd}/lib/calc.rb`, `${cwd}/test/a_test.rb`]);
  });

  test("leaves other Ruby programs alone", async () => {
    expect(await folder().run("ruby -e 'raise'")).toMatchObject({ runner: null, exitCode: 1 });
  });
});

describeWith("ruby -e 'require \"rails\"'")("Rails", () => {
  const railsCases = (name, body) => `require "test_helper"\nclass ${name} < ActiveSupport::TestCase\n${body}\nend\n`;
  function project(files) {
    const made = folder({
      "bin/rails": `#!/usr/bin/env ruby\nrequire "pathname"\nAPP_PATH = File.expand_path("../config/application", __dir__)\nrequire "rails/commands"\n`,
      "config/application.rb": `require "rails"\nclass App < Rails::Application\n  config.eager_load = false\nend\n`,
      "test/test_helper.rb": `require_relative "../config/application"\nrequire "active_support/testing/autorun"\nActiveSupport::TestCase.parallelize(workers: 1)\n`,
      ...files,
    });
    chmodSync(join(made.cwd, "bin/rails"), 0o755);
    return made;
  }

  test.each([1, 2])("runs every test despite fail-fast with %i workers", async (workers) => {
    const result = await project({
      "test/a_test.rb": railsCases("ATest", `test("one fails") { flunk }\ntest("two fails") { flunk }`),
      "test/b_test.rb": railsCases("BTest", `setup { raise }\ntest("waits") { pass }`),
    }).run(`PARALLEL_WORKERS=${workers} bin/rails test --fail-fast`);
    expect(result, result.tail).toMatchObject({ outcome: "ran", runner: "minitest" });
    expect(statuses(result), result.tail).toEqual({
      "test/a_test.rb > ATest > test_one_fails": "failed",
      "test/a_test.rb > ATest > test_two_fails": "failed",
      "test/b_test.rb > BTest > test_waits": "unloadable",
    });
    expect(result.loaded !== undefined).toBe(workers === 1);
  });

  test("takes a syntax error as a load error", async () => {
    expect(await project({ "test/a_test.rb": "def (" }).run("bin/rails test")).toMatchObject({
      outcome: "ran",
      loadErrors: [{ file: "test/a_test.rb" }],
    });
  });
});

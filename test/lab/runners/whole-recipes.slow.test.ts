import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GRADLE, HAS_GRADLE, HAS_MAVEN, MAVEN } from "./projects.ts";
import { describeWith, folder, PYTHON, statuses } from "./support.ts";

const TESTS = {
  "a/a.test.js": `require("node:test")("old", () => { throw new Error("old"); });`,
  "b/b.test.js": `require("node:test")("new", () => {});`,
};

function expectWhole(result) {
  expect(statuses(result), result.tail).toEqual({ "a/a.test.js > old": "failed", "b/b.test.js > new": "passed" });
  expect(result).toMatchObject({ outcome: "ran", exitCode: 1 });
}

describeWith("make --version")("make", () => {
  const subMakes = { "a/Makefile": "test:\n\tnode --test\n", "b/Makefile": "test:\n\tnode --test\n" };

  test.each([
    ["several lines", "RUN ?= node --test\ntest:\n\t@$(RUN) a/a.test.js\n\t@echo next\n\t$(RUN) b/b.test.js\n"],
    ["several targets", "test: one two\none:\n\tnode --test a/a.test.js\ntwo:\n\tnode --test b/b.test.js\n"],
    ["a pattern", "DIRS := a b\ntest: $(DIRS:%=test-%)\ntest-%:\n\tcd $* && node --test\n"],
    ["sub-makes", "test:\n\t$(MAKE) -C a test\n\t$(MAKE) -C b test\n"],
    ["a loop", "test:\n\tfor d in a b; do \\\n\t  $(MAKE) -C $$d test || exit 1; \\\n\tdone\n"],
    ["a loop over a command's output", "test:\n\tfor d in $(shell echo a b); do $(MAKE) -C $$d test || exit; done\n"],
  ])("runs all of %s after a failure", async (_, Makefile) => {
    expectWhole(await folder({ ...TESTS, ...subMakes, Makefile }).run("make test"));
  });

  test("runs all of a Makefile whose parts include each other", async () => {
    const { run } = folder({
      ...TESTS,
      Makefile: "ifndef SEEN\nSEEN := 1\ninclude more.mk\ntest: two\n\tnode --test b/b.test.js\nendif\n",
      "more.mk": "include Makefile\ntwo:\n\tnode --test a/a.test.js\n",
    });
    expectWhole(await run("make test"));
  });

  test("never writes the stamp of a target whose tests failed", async () => {
    const Makefile = ".tested:\n\tnode --test a/a.test.js\n\tnode --test b/b.test.js\n\ttouch $@\n";
    const { run, cwd } = folder({ ...TESTS, Makefile });
    const result = await run("make .tested");
    expect(result.outcome).toBe("incomplete");
    expect(result.tail).toContain("`touch .tested`");
    expect(existsSync(join(cwd, ".tested"))).toBe(false);
  });
});

describe("a script", () => {
  function runScript(text, name = "test.sh") {
    const { run, cwd } = folder({ ...TESTS, [`bin/${name}`]: text });
    chmodSync(join(cwd, "bin", name), 0o755);
    return run(`bin/${name}`).then((result) => ({ ...result, shipped: existsSync(join(cwd, "shipped")) }));
  }

  test.each([
    `#!/bin/sh\nset -e\ncd "$(dirname "$0")/.."\nnode --test a/a.test.js\nnode --test b/b.test.js\necho done`,
    `#!/bin/sh\n(cd a && node --test) && (cd b && node --test)`,
    `#!/usr/bin/env bash\nset -euo pipefail\nrun() { pushd "$1"; node --test; popd; }\nfor d in a b; do run "$d"; done`,
  ])("runs every runner after a failure: %j", async (text) => expectWhole(await runScript(text)));

  test("in JavaScript runs every runner after a failure", async () => {
    const text = `#!/usr/bin/env node
      for (const cwd of ["a", "b"]) require("node:child_process").execSync("node --test", { cwd, stdio: "inherit" });`;
    expectWhole(await runScript(text, "all.js"));
  });

  test.each(["touch shipped", "echo yes > shipped"])("is incomplete rather than run `%s`", async (last) => {
    const result = await runScript(`#!/bin/sh\nset -e\nnode --test a/a.test.js\nnode --test b/b.test.js\n${last}`);
    expect(result).toMatchObject({ outcome: "incomplete", shipped: false });
  });

  test.each([
    ["its only runner", "node --test a/a.test.js"],
    ["its last runner", "node --test b/b.test.js\nnode --test a/a.test.js"],
    ["one of two branches", "if true; then node --test a/a.test.js; else node --test b/b.test.js; fi"],
  ])("has an ordinary failure in %s", async (_, tests) => {
    const result = await runScript(`#!/bin/sh\nset -e\n${tests}\ntouch shipped`);
    expect(result).toMatchObject({ outcome: "ran", exitCode: 1, shipped: false });
  });

  test("that calls itself is still run", async () => {
    const result = await runScript(`#!/bin/sh\n[ -n "$1" ] || exec bin/test.sh again\nnode --test a/a.test.js`);
    expect(result).toMatchObject({ outcome: "ran", exitCode: 1 });
  });
});

describeWith("composer --version")("Composer", () => {
  test("runs every line of a script after a failure", async () => {
    const scripts = { test: ["@unit", "node --test b/b.test.js"], unit: "node --test a/a.test.js" };
    expectWhole(await folder({ ...TESTS, "composer.json": JSON.stringify({ scripts }) }).run("composer -n test"));
  });
});

describeWith("bats --version")("a runner whose results Pawl does not record", () => {
  test("cannot hide its failure behind an old one", async () => {
    const { run } = folder({ ...TESTS, "a.bats": `@test "fails" {\n false\n}\n` });
    expect((await run("set -e; node --test a/a.test.js; bats a.bats")).outcome).toBe("incomplete");
  });
});

for (const [command, probe, files] of [
  ["mocha old.js", "true", { "old.js": `it("old", () => { throw new Error("old"); });` }],
  ["jest old", "true", { "package.json": "{}", "old.test.js": `it("old", () => { throw new Error("old"); });` }],
  ["vitest run --globals old", "true", { "old.test.js": `it("old", () => { throw new Error("old"); });` }],
  [`${PYTHON} -m pytest`, `${PYTHON} -m pytest --version`, { "test_old.py": "def test_old(): assert False" }],
  [
    `${PYTHON} -m unittest`,
    `${PYTHON} --version`,
    { "test_old.py": "import unittest\nclass T(unittest.TestCase):\n  def test_old(self): self.fail()" },
  ],
  ["bun test old", "true", { "old.test.js": `it("old", () => { throw new Error("old"); });` }],
  ["ava old.js", "true", { "package.json": "{}", "old.js": `require("ava")("old", (t) => t.fail());` }],
  [
    "ruby old_test.rb",
    "ruby -rminitest -e 1",
    { "old_test.rb": `require "minitest/autorun"\nclass T < Minitest::Test\ndef test_old\nflunk\nend\nend` },
  ],
  ["rspec", "rspec --version", { "spec/a_spec.rb": `RSpec.describe("a") { it("old") { raise "old" } }` }],
  [
    "phpunit OldTest.php",
    "phpunit --version",
    {
      "OldTest.php":
        "<?php class OldTest extends PHPUnit\\Framework\\TestCase { function testOld() { $this->fail(); } }",
    },
  ],
  [
    "go test .",
    "go version",
    { "go.mod": "module m", "a_test.go": `package m\nimport "testing"\nfunc TestOld(t *testing.T) { t.Fail() }` },
  ],
  [
    "cargo test",
    "cargo --version",
    { "Cargo.toml": `[package]\nname = "m"\nversion = "0.1.0"`, "src/lib.rs": "#[test] fn old() { panic!() }" },
  ],
]) {
  describeWith(probe)(command, () => {
    test("lets the next runner start after a failure, which the exit code still shows", async () => {
      const { run } = folder({ ...files, "next.js": `require("node:test")("new", () => {});` });
      const result = await run(`set -e; ${command}; node --test next.js`);
      expect(result.tests.map(({ status }) => status).sort(), result.tail).toEqual(["failed", "passed"]);
      expect(result).toMatchObject({ outcome: "ran", exitCode: 1 });
    });
  });
}

const MODULES = {
  "a/src/test/java/ATest.java": "public class ATest { @org.junit.Test public void old() { org.junit.Assert.fail(); } }",
  "b/src/test/java/BTest.java": "public class BTest { @org.junit.Test public void fresh() {} }",
};
const BOTH_MODULES = { "ATest > old": "failed", "BTest > fresh": "passed" };

describeWith(HAS_MAVEN)("Maven", () => {
  const pom = (name) => `<project><modelVersion>4.0.0</modelVersion><artifactId>${name}</artifactId>
    <parent><groupId>calc</groupId><artifactId>calc</artifactId><version>1</version></parent></project>`;
  const modules = "<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>";
  const files = {
    ...MAVEN,
    ...MODULES,
    "pom.xml": MAVEN["pom.xml"].replace("<properties>", `${modules}<properties>`),
    "a/pom.xml": pom("a"),
    "b/pom.xml": pom("b"),
  };

  test("runs every module after a failure", async () => {
    const result = await folder(files).run("mvn -B test");
    expect(statuses(result), result.tail).toEqual(BOTH_MODULES);
    expect(result).toMatchObject({ outcome: "ran", exitCode: 1 });
  });

  test("is incomplete when something waits for it to pass", async () => {
    expect((await folder(files).run("mvn -B test && touch shipped")).outcome).toBe("incomplete");
  });
});

describeWith(HAS_GRADLE)("Gradle", () => {
  const files = {
    ...GRADLE,
    ...MODULES,
    "build.gradle": `subprojects {\n${GRADLE["build.gradle"]}\n}`,
    "settings.gradle": `include "a", "b"`,
    "test.sh": "gradle --offline test",
  };

  test("runs every project after a failure", async () => {
    const result = await folder(files).run("gradle --offline test");
    expect(statuses(result), result.tail).toEqual(BOTH_MODULES);
    expect(result.outcome).toBe("ran");
  });

  test("is incomplete inside a script, where Pawl cannot add --continue", async () => {
    expect((await folder(files).run("sh test.sh")).outcome).toBe("incomplete");
  });
});

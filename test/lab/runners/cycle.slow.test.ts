import { symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { expect, test } from "vitest";
import { CONFIG, createProject, FILES, scratchFolder } from "../../support/project.ts";
import { DOTNET, dotnetTest, GRADLE, HAS_GRADLE, HAS_MAVEN, javaTest, MAVEN } from "./projects.ts";
import { describeWith, NODE_MODULES, PYTHON, TOOLS } from "./support.ts";

// rustup looks for its toolchains in the home folder, which is a scratch one here.
const ENV = { ...TOOLS, RUSTUP_HOME: process.env.RUSTUP_HOME ?? `${homedir()}/.rustup` };

// In each stack, `check` is a test of a `clamp` that does not exist yet, and `source(n)` is a clamp that returns n.
const javascript = (name, script, head) => ({
  name,
  needs: "true",
  files: { "package.json": JSON.stringify({ scripts: { test: script } }) },
  check: {
    "test/clamp.test.js": `${head}\nconst clamp = require("../src/clamp.js");\nit("clamps", () => require("node:assert").equal(clamp(5, 3), 3));\n`,
  },
  source: (n) => ({ "src/clamp.js": `module.exports = () => ${n};\n` }),
});

const python = (name, command, files) => ({
  name,
  needs: `${PYTHON} -c "import ${name}"`,
  files: {
    Makefile: `test:\n\t${PYTHON} ${command}\n`,
    "tests/__init__.py": "",
    "tests/test_old.py": "import unittest\n",
    ...files,
  },
  check: {
    "tests/test_clamp.py": `import unittest\nfrom calc import clamp\nclass T(unittest.TestCase):\n    def test_clamps(self): self.assertEqual(clamp(5, 3), 3)\n`,
  },
  source: (n) => ({ "calc.py": `def clamp(n, top): return ${n}\n` }),
});

const java = (name, needs, files) => ({
  name,
  needs,
  files: { ...files, "src/test/java/OldTest.java": "public class OldTest { @org.junit.Test public void old() {} }" },
  check: javaTest("@Test public void clamps() { Assert.assertEquals(3, Calc.clamp(5, 3)); }"),
  source: (n) => ({
    "src/main/java/calc/Calc.java": `package calc;\nclass Calc { static int clamp(int n, int max) { return ${n}; } }\n`,
  }),
});

const CARGO_TOML = `[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n`;
const OLD_RUST = "pub fn one() -> i32 {\n    1\n}\n";
const rustClamp = (n) => `${OLD_RUST}\npub fn clamp(_n: i32, _max: i32) -> i32 {\n    ${n}\n}\n`;
const INLINE =
  "\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn clamps() {\n        assert_eq!(super::clamp(5, 3), 3);\n    }\n}\n";
const DOCTEST = "//! ```\n//! assert_eq!(calc::clamp(5, 3), 3);\n//! ```\n";
const rust = (name, check, source) => ({
  name,
  needs: "cargo --version",
  files: { "Cargo.toml": CARGO_TOML, "src/lib.rs": OLD_RUST },
  check,
  source: (n) => ({ "src/lib.rs": source(rustClamp(n)) }),
});

const STACKS = [
  javascript("node:test", "node --test", `const { it } = require("node:test");`),
  javascript("vitest", "vitest --globals", ""),
  javascript("jest", "jest --watchAll", ""),
  javascript("mocha", "mocha --bail 'test/**'", ""),
  python("pytest", "-m pytest", { "pytest.ini": "[pytest]\naddopts = -x\n" }),
  python("unittest", "-m unittest", {}),
  python("django", "manage.py test", {
    "manage.py": `from django.conf import settings\nfrom django.core.management import execute_from_command_line\nsettings.configure()\nexecute_from_command_line()\n`,
  }),
  {
    name: "go test",
    needs: "go version",
    files: { "go.mod": "module calc\n\ngo 1.19\n", "doc.go": "package calc\n" },
    check: {
      "clamp_test.go": `package calc\nimport "testing"\nfunc TestClamps(t *testing.T) { if Clamp(5, 3) != 3 { t.Fail() } }\n`,
    },
    source: (n) => ({ "clamp.go": `package calc\nfunc Clamp(n, max int) int { return ${n} }\n` }),
  },
  rust(
    "cargo test",
    { "tests/clamp.rs": "#[test]\nfn clamps() { assert_eq!(calc::clamp(5, 3), 3); }\n" },
    (code) => code,
  ),
  rust("cargo test, inline", { "src/lib.rs": OLD_RUST + INLINE }, (code) => code + INLINE),
  rust("cargo test, doctest", { "src/lib.rs": DOCTEST + OLD_RUST }, (code) => DOCTEST + code),
  {
    name: "RSpec",
    needs: "rspec --version",
    files: { ".rspec": "" },
    check: {
      "spec/clamp_spec.rb": `require "calc"\nRSpec.describe("clamp") { it("clamps") { expect(clamp(5, 3)).to eq(3) } }\n`,
    },
    source: (n) => ({ "lib/calc.rb": `def clamp(n, max)\n  ${n}\nend\n` }),
  },
  {
    name: "Minitest",
    needs: "rake --version && ruby -rminitest -e 1",
    files: {
      Rakefile: `require "rake/testtask"\nRake::TestTask.new { |task| task.pattern = "test/**/*_test.rb" }\n`,
      "test/old_test.rb": `require "minitest/autorun"\ndescribe("old") { it("passes") { pass } }\n`,
    },
    check: {
      "test/clamp_test.rb": `require "minitest/autorun"\nrequire "calc"\ndescribe("clamp") { it("clamps") { assert_equal 3, clamp(5, 3) } }\n`,
    },
    source: (n) => ({ "lib/calc.rb": `def clamp(n, max)\n  ${n}\nend\n` }),
  },
  {
    name: "PHPUnit",
    needs: "phpunit --version",
    files: {
      "phpunit.xml": `<phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`,
      "tests/.keep": "",
    },
    check: {
      "tests/ClampTest.php": `<?php\nrequire "src/calc.php";\nclass ClampTest extends PHPUnit\\Framework\\TestCase { function testClamps() { $this->assertSame(3, clamp(5, 3)); } }\n`,
    },
    source: (n) => ({ "src/calc.php": `<?php\nfunction clamp($n, $max) { return ${n}; }\n` }),
  },
  {
    name: "TAP",
    needs: "cc --version",
    files: {
      Makefile: ".PHONY: test\ntest:\n\tmkdir -p build && cc -o build/check test/check.c && build/check\n",
      "test/check.c": `#include <stdio.h>\nint main() { puts("1..1\\nok 1 old"); }\n`,
    },
    check: {
      "test/check.c": `#include <stdio.h>\n#include "../clamp.h"\nint main() { printf("1..2\\nok 1 old\\n%sok 2 clamps\\n", clamp(5, 3) == 3 ? "" : "not "); }\n`,
    },
    source: (n) => ({ "clamp.h": `int clamp(int n, int max) { return ${n}; }\n` }),
  },
  java("Maven", HAS_MAVEN, MAVEN),
  java("Gradle", HAS_GRADLE, GRADLE),
  {
    name: "dotnet test",
    needs: "dotnet --version",
    files: DOTNET,
    check: dotnetTest(`public static void Clamps() { if (Calc.Clamp(5, 3) != 3) throw new Exception("not 3"); }`),
    source: (n) => ({ "Calc.cs": `class Calc { public static int Clamp(int n, int max) => ${n}; }\n` }),
  },
];

for (const { name, needs, files, check, source } of STACKS) {
  describeWith(needs)(name, () => {
    test("goes from needs-test through needs-stub and red to green on what pawl init detects", async () => {
      const project = await createProject("off", {
        files: {
          ...Object.fromEntries(Object.keys(FILES).map((file) => [file, null])),
          ".gitignore": "node_modules\ntarget\nbuild\n.gradle\nbin\nobj\n",
          ...files,
        },
        env: ENV,
      });
      // The lab copies all of it, which takes seconds.
      if (/vitest|jest|mocha/.test(name)) symlinkSync(NODE_MODULES, project.path("node_modules"));
      project.must("init");
      await project.advance("idle", "needs-test");

      for (const [edit, cycle] of [
        [check, "needs-stub"],
        [source(0), "red"],
        [source(3), "green"],
      ]) {
        const { out } = project.write(edit).pawl("test");
        expect(project.cycle(), out).toBe(cycle);
        expect(out).not.toContain("exit code only");
      }
      project.must("step", "done");
      expect(project.git("status", "--porcelain")).toBe("");
      // These three take too long to build from nothing four more times.
      if (!/Maven|Gradle|dotnet/.test(name)) expect(project.must("verify")).toContain("1 step, 1 proved");
    });
  });
}

test("a detected check whose program is missing is named at the baseline", async () => {
  const project = await createProject("planned", { config: `${CONFIG}checks:\n  lint: no-such-linter .\n` });
  expect(project.must("implement")).toContain("lint checks nothing until `no-such-linter .` is installed.");
});

describeWith("cargo --version")("a retest of a Rust doctest", () => {
  test("is checked on the earlier source, and leaves a shared target folder usable", async () => {
    const version = (expected, n) => ({
      "src/lib.rs": `/// \`\`\`\n/// assert_eq!(calc::n(), ${expected});\n/// \`\`\`\npub fn n() -> i32 {\n    ${n}\n}\n`,
    });
    const project = await createProject("needs-test", {
      config: "test:\n  command: cargo test\n",
      files: { "Cargo.toml": CARGO_TOML, ...version(1, 1) },
      env: { ...ENV, CARGO_TARGET_DIR: scratchFolder() },
    });
    project.write(version(2, 1)).pawl("test");
    project.must("step", "retest", "--why", "it should be 3");
    const { out } = project.write(version(3, 3)).pawl("test");
    expect(project.cycle(), out).toBe("green");
  });
});

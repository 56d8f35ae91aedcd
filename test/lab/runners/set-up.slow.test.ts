// A test whose set-up failed never ran, so it is not red. One whose teardown failed did run.
import { expect, test } from "vitest";
import { GRADLE, HAS_GRADLE, HAS_MAVEN, MAVEN } from "./projects.ts";
import { describeWith, folder, PYTHON, statuses } from "./support.ts";

test.each([
  ["node --test", `const { describe, it, before, beforeEach, afterEach } = require("node:test");`],
  ["vitest --globals", "const before = beforeAll;"],
  ["jest -i", "const before = beforeAll;"],
  ["jest -w 2 --no-cache", "const before = beforeAll;"],
  ["mocha", ""],
])("`%s` tells a failed hook before a test from one after it", async (command, head) => {
  const { run } = folder({
    "package.json": "{}",
    "test/a.test.js": `${head}
      const fail = async () => { await new Promise((resolve) => setTimeout(resolve)); throw new Error("no database"); };
      describe("all", () => { before(fail); describe("inner", () => { it("a", () => {}); }); });
      describe("each", () => { beforeEach(fail); it("a", () => {}); });
      describe("after", () => { afterEach(fail); it("a", () => {}); });`,
    "test/b.test.js": `${head} describe("fine", () => { beforeEach(() => {}); it("a", () => { throw new Error("no database"); }); });`,
  });
  const result = await run(command);
  expect(statuses(result)).toEqual({
    "test/a.test.js > all > inner > a": "unloadable",
    "test/a.test.js > each > a": "unloadable",
    "test/a.test.js > after > a": "failed",
    "test/b.test.js > fine > a": "failed",
  });
  for (const { message } of result.tests) expect(message).toContain("no database");
});

test("vitest tells a fixture that fails before its test from one that fails after it", async () => {
  const { run } = folder({
    "a.test.js": `const it = test.extend({
        early: async ({}, use) => { throw new Error("no database"); },
        late: async ({}, use) => { await use(1); throw new Error("no database"); },
      });
      it("early", ({ early }) => {}); it("late", ({ late }) => {});`,
  });
  expect(statuses(await run("vitest --globals"))).toEqual({
    "a.test.js > early": "unloadable",
    "a.test.js > late": "failed",
  });
});

for (const [module, command] of [
  ["pytest", "pytest"],
  ["xdist", "pytest -n 1 --tb=short"],
  ["unittest", "unittest"],
]) {
  describeWith(`${PYTHON} -c "import ${module}"`)(command, () => {
    test("tells setUp, setUpClass and setUpModule from tearDown", async () => {
      const { run } = folder({
        "test_a.py": `import unittest
class All(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError()
    def test_a(self): pass
class Each(unittest.TestCase):
    def setUp(self): self.fail()
    def test_a(self): pass
class After(unittest.TestCase):
    def tearDown(self): raise OSError()
    def test_a(self): pass`,
        "test_b.py": `import unittest\ndef setUpModule(): raise OSError()\nclass T(unittest.TestCase):\n    def test_a(self): pass`,
      });
      expect(statuses(await run(`${PYTHON} -m ${command}`))).toEqual({
        "test_a.py > All > test_a": "unloadable",
        "test_a.py > Each > test_a": "unloadable",
        "test_a.py > After > test_a": "failed",
        "test_b.py > T > test_a": "unloadable",
      });
    });
  });
}

describeWith(`${PYTHON} -c "import pytest"`)("pytest's fixtures", () => {
  const files = {
    "test_a.py": `import pytest
@pytest.fixture
def early(): raise OSError()
@pytest.fixture
def late():
    yield
    raise OSError()
def test_misspelt(tmp_pth): pass
def test_early(early): pass
def test_late(late): pass`,
  };

  test.each([
    ["through Pawl's plugin", {}],
    ["in a JUnit report", { report: "report.xml" }],
  ])("are set-up when missing or failing early, %s", async (_how, options) => {
    const { tests } = await folder(files).run(`${PYTHON} -m pytest --junitxml=report.xml`, options);
    expect(tests.map(({ status }) => status)).toEqual(["unloadable", "unloadable", "failed"]);
  });
});

describeWith("rspec --version")("RSpec", () => {
  test("tells hooks before an example from those after it", async () => {
    const { run } = folder({
      "spec/a_spec.rb": `RSpec.describe("all") { before(:context) { raise }; it("a") {} }
        RSpec.describe("each") { before { raise }; it("a") {} }
        RSpec.describe("around") { around { raise }; it("a") {} }
        RSpec.describe("after") { after { raise }; it("a") {} }`,
    });
    expect(statuses(await run("rspec"))).toEqual({
      "spec/a_spec.rb > all > a": "unloadable",
      "spec/a_spec.rb > each > a": "unloadable",
      "spec/a_spec.rb > around > a": "unloadable",
      "spec/a_spec.rb > after > a": "failed",
    });
  });
});

describeWith("phpunit --version")("PHPUnit", () => {
  const cases = (name, hook) => ({
    [`tests/${name}.php`]: `<?php class ${name} extends PHPUnit\\Framework\\TestCase {
      ${hook} { self::connect(); }
      static function connect() { throw new Exception("no database"); }
      function testA() { $this->assertTrue(true); } }`,
  });

  test("tells set-up and data providers from tearDown", async () => {
    const { run } = folder({
      ...cases("AllTest", "static function setUpBeforeClass(): void"),
      ...cases("EachTest", "function setUp(): void"),
      ...cases("AnnotatedTest", "/** @before */ function prepare()"),
      ...cases("AfterTest", "function tearDown(): void"),
      ...cases("ProvidedTest", "/** @dataProvider connect */ function testB()"),
    });
    const result = await run("phpunit tests");
    expect(statuses(result)).toEqual({
      "AllTest > testA": "unloadable",
      "EachTest > testA": "unloadable",
      "AnnotatedTest > testA": "unloadable",
      "AfterTest > testA": "failed",
      "ProvidedTest > testA": "passed",
    });
    expect(result.loadErrors).toMatchObject([{ message: expect.stringContaining("ProvidedTest::testB") }]);
  });
});

describeWith("go version")("go test", () => {
  test("takes a TestMain that gives up as a load error", async () => {
    const { run } = folder({
      "go.mod": "module calc\ngo 1.19\n",
      "a_test.go": `package calc\nimport ("log"; "testing")\nfunc TestMain(m *testing.M) { log.Fatal("no database") }\nfunc TestA(t *testing.T) {}\n`,
    });
    expect(await run("go test ./...")).toMatchObject({
      tests: [],
      loadErrors: [{ id: "calc", message: expect.stringContaining("no database") }],
    });
  });
});

for (const [name, probe, build, command] of [
  ["Maven", HAS_MAVEN, MAVEN, "mvn -B test -DtrimStackTrace=false"],
  ["Gradle", HAS_GRADLE, GRADLE, "gradle --offline --no-daemon test"],
]) {
  describeWith(probe)(name, () => {
    test("tells @Before and @BeforeClass from @After", async () => {
      const javaClass = (name, hook) => ({
        [`src/test/java/${name}.java`]: `import org.junit.*;
          public class ${name} { ${hook} void hook() { throw new IllegalStateException(); } @Test public void a() {} }`,
      });
      const result = await folder({
        ...build,
        ...javaClass("AllTest", "@BeforeClass public static"),
        ...javaClass("EachTest", "@Before public"),
        ...javaClass("AfterTest", "@After public"),
      }).run(command);
      expect(statuses(result), result.tail).toMatchObject({ "EachTest > a": "unloadable" });
      expect(result.tests.filter(({ status }) => status === "failed")).toMatchObject([{ id: "AfterTest > a" }]);
    });
  });
}

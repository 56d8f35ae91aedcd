import { expect, test } from "vitest";
import { describeWith, folder, ran, statuses } from "./support.ts";

describeWith("go version")("go test", () => {
  const file = (name, body, imports = "") => `package ${name}\nimport ("testing"${imports})\n${body}\n`;
  const project = (files) => folder({ "go.mod": "module calc\ngo 1.19\n", ...files });

  test("tells passes, failures, skips and build errors apart, without disturbing go list", async () => {
    const { run } = project({
      Makefile: "test:\n\tgo test -failfast -count 1 $$(go list ./...)\n",
      "a/a_test.go": file(
        "a",
        `func TestFails(t *testing.T) { t.Run("sub case", func(t *testing.T) { t.Error("one is not two") }) }
func TestSkips(t *testing.T) { t.Skip() }`,
      ),
      "a/b_test.go": file(
        "a",
        `func TestClean(t *testing.T) { if strings.Contains(strings.Join(os.Environ(), " "), "pawl-run-") { t.Fail() } }`,
        `; "os"; "strings"`,
      ),
      "b/b_test.go": file("b", "func TestMissing(t *testing.T) { Missing() }"),
      "c/c_test.go": file(
        "c",
        `func TestPanics(t *testing.T) { panic("todo") }\nfunc TestAfter(t *testing.T) {}\nfunc TestFailsAfter(t *testing.T) { t.Fail() }`,
      ),
    });
    const result = await run("make test");
    expect(result).toMatchObject({ outcome: "ran", runner: "go" });
    expect(statuses(result)).toEqual({
      "calc/a > TestFails": "failed",
      "calc/a > TestFails/sub_case": "failed",
      "calc/a > TestSkips": "skipped",
      "calc/a > TestClean": "passed",
      "calc/c > TestPanics": "failed",
      "calc/c > TestAfter": "passed",
      "calc/c > TestFailsAfter": "failed",
    });
    expect(result.tests).toContainEqual(
      expect.objectContaining({ file: "a/a_test.go", message: expect.stringContaining("one is not two") }),
    );
    expect(result.loadErrors).toEqual([
      { id: "calc/b", file: "b/b_test.go", message: expect.stringContaining("undefined: Missing") },
    ]);
    expect(result.tail).not.toContain('"Action"');
  });

  test("narrows by file or by name", async () => {
    const { run } = project({
      "a_test.go": file("calc", "func TestOne(t *testing.T) {}"),
      "b_test.go": file("calc", "func TestTwo(t *testing.T) {}"),
      "c/c_test.go": file("c", "func TestTwo(t *testing.T) {}"),
    });
    expect(ran(await run("go test -v ./...", { filter: { files: ["b_test.go"] } }))).toEqual(["calc > TestTwo"]);
    expect(ran(await run("go test ./...", { filter: { name: "One" } }))).toEqual(["calc > TestOne"]);
  });

  test("never reads an early exit as a pass, and takes a missing package as a load error", async () => {
    const { run, write } = project({
      "a_test.go": file(
        "calc",
        "func TestA(t *testing.T) {}\nfunc TestB(t *testing.T) { syscall.Exit(0) }",
        `; "syscall"`,
      ),
    });
    expect((await run("go test")).outcome).toBe("crashed");
    write({
      "a_test.go": file("calc", "func TestMain(m *testing.M) { os.Exit(0) }\nfunc TestA(t *testing.T) {}", `; "os"`),
    });
    expect((await run("go test")).outcome).toBe("no-tests");
    write({ "a_test.go": file("calc", "func TestA(t *testing.T) { missing.F() }", `; "calc/missing"`) });
    expect(await run("go test ./...")).toMatchObject({ outcome: "ran", loadErrors: [{ file: "a_test.go" }] });
  });
});

describeWith("cargo --version")("cargo test", () => {
  const project = (files) =>
    folder({ "Cargo.toml": `[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n`, ...files });
  const doctests =
    "/// ```\n/// assert_eq!(calc::two(), 2);\n/// ```\n/// ```\n/// calc::missing();\n/// ```\npub fn two() -> i32 { 2 }\n";

  test("gives unit, integration and doc tests their files, and ids that outlast moved lines", async () => {
    const { run, write } = project({
      "src/lib.rs": `mod sum;\n${doctests}`,
      "src/sum.rs": `#[cfg(test)] mod tests {
        #[test] fn fails() { println!("test forged ... ok"); assert_eq!(1, 2, "one is not two"); }
        #[test] #[ignore] fn later() {}
        #[test] #[should_panic] fn panics() { panic!() } }`,
      "tests/api.rs": `#[test] fn noisy() { std::process::Command::new("echo").status().unwrap(); }`,
    });
    const expected = {
      "src/lib.rs > sum::tests::fails": "failed",
      "src/lib.rs > sum::tests::later": "skipped",
      "src/lib.rs > sum::tests::panics": "passed",
      "tests/api.rs > noisy": "passed",
      "src/lib.rs > doctest two": "passed",
      "src/lib.rs > doctest two #2": "unloadable",
    };
    const result = await run("RUST_BACKTRACE=1 cargo test -q -- --test-threads=1 --nocapture");
    expect(result).toMatchObject({ outcome: "ran", runner: "cargo" });
    expect(statuses(result)).toEqual(expected);
    expect(result.tests[0]).toMatchObject({ file: "src/sum.rs", message: expect.stringContaining("one is not two") });
    expect(result.tests[0].message).not.toContain("rust_begin_unwind");
    write({ "src/lib.rs": `mod sum;${"\n".repeat(7)}${doctests}` });
    expect(statuses(await run("cargo test"))).toEqual(expected);

    const only = async (filter) => ran(await run("cargo test", { filter }));
    expect(await only({ files: ["tests/api.rs"] })).toEqual(["tests/api.rs > noisy"]);
    expect(await only({ files: ["src/sum.rs"] })).toEqual([
      "src/lib.rs > sum::tests::fails",
      "src/lib.rs > sum::tests::panics",
    ]);
    expect(await only({ files: ["src/lib.rs"] })).toEqual(["src/lib.rs > doctest two", "src/lib.rs > doctest two #2"]);
    expect(await only({ name: "noisy" })).toEqual(["tests/api.rs > noisy"]);
  });

  test("takes a compile error as a load error and an early exit as a crash", async () => {
    const { run, write } = project({ "src/lib.rs": "#[test] fn a() { missing(); }" });
    expect(await run("cargo test")).toMatchObject({
      outcome: "ran",
      tests: [],
      loadErrors: [{ file: "src/lib.rs", message: expect.stringContaining("missing") }],
    });
    write({ "src/lib.rs": "#[test] fn a() { std::process::exit(0); }" });
    expect((await run("cargo test")).outcome).toBe("crashed");
  });
});

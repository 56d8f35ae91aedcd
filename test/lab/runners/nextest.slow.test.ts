import { expect, test } from "vitest";
import { canFilter } from "../../../src/lab/runners/can-filter.ts";
import { describeWith, folder, ran, statuses } from "./support.ts";

describeWith("cargo nextest --version")("cargo nextest", () => {
  const project = (files) =>
    folder({ "Cargo.toml": `[package]\nname = "my-calc"\nversion = "0.1.0"\nedition = "2021"\n`, ...files });

  test("gives tests the ids that cargo test does, despite fail-fast and retries, and narrows by file or name", async () => {
    const { run } = project({
      "src/lib.rs": "mod sum;",
      "src/main.rs": "fn main() {} #[test] fn aborts() { std::process::abort() }",
      "src/sum.rs": `#[cfg(test)] mod tests {
        #[test] fn fails() { assert_eq!(1, 2, "one is not two"); }
        #[test] #[ignore] fn later() {}
        #[test] #[should_panic] fn panics() { panic!() } }`,
      "tests/api.rs": `#[test] fn clean() { assert!(!std::env::vars().any(|(_, value)| value.contains("pawl-run-"))); }`,
    });
    const result = await run(
      "RUST_BACKTRACE=1 cargo nextest run --max-fail 1 --retries 1 --status-level=none --no-capture",
    );
    expect(result, result.tail).toMatchObject({ outcome: "ran", runner: "nextest" });
    expect(statuses(result)).toEqual({
      "src/lib.rs > sum::tests::fails": "failed",
      "src/lib.rs > sum::tests::later": "skipped",
      "src/lib.rs > sum::tests::panics": "passed",
      "src/main.rs > aborts": "failed",
      "tests/api.rs > clean": "passed",
    });
    expect(result.tests[0]).toMatchObject({ file: "src/sum.rs", message: expect.stringContaining("one is not two") });
    expect(result.tests[0].message).not.toContain("rust_begin_unwind");

    const only = (filter) => run("cargo nextest run", { filter });
    expect(ran(await only({ files: ["tests/api.rs"] }))).toEqual(["tests/api.rs > clean"]);
    expect(ran(await only({ files: ["src/sum.rs"] }))).toEqual([
      "src/lib.rs > sum::tests::fails",
      "src/lib.rs > sum::tests::panics",
    ]);
    expect(ran(await only({ name: "clean" }))).toEqual(["tests/api.rs > clean"]);
    expect((await only({ name: "nothing" })).exitCode).toBe(0);
    expect(canFilter("nextest")).toBe(true);
  });

  test("takes a compile error as a load error and an early exit as a crash", async () => {
    const { run, write } = project({ "src/lib.rs": "#[test] fn a() { missing(); }" });
    expect(await run("cargo nextest run")).toMatchObject({
      outcome: "ran",
      tests: [],
      loadErrors: [{ file: "src/lib.rs", message: expect.stringContaining("missing") }],
    });
    write({ "src/lib.rs": "#[test] fn a() { std::process::exit(0); }" });
    expect((await run("cargo nextest run")).outcome).toBe("crashed");
  });
});

import { describe, expect, test } from "vitest";
import {
  graftInlineTests,
  keepsInlineTests,
  mayHoldInlineTests,
  splitInlineTests,
} from "../../src/proof/inline-tests.ts";

const RUST = `pub fn first<'a>(s: &'a str) -> char {\n    if s == "#[test] {" { '{' } else { '"' }\n}\n`;
const PYTHON = `def two():\n    return 2\n`;
const SCRIPT = "export const two = (s) => s.replace(/['{]/g, `}`);\n";

describe.each([
  [
    "a.rs",
    RUST,
    `${RUST}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() { let _ = ("}", '}', r#"}"}"#, '\\''); /* } /* } */ } */ }\n}\n`,
  ],
  ["a.rs", RUST, `// Checks first.\n#[should_panic]\n#[test]\nfn a() {}\n\n${RUST}`],
  ["a.rs", RUST, `#[cfg(test)]\nuse std::{fmt, io};\n#[cfg(all(test, unix))]\nmod tests;\n${RUST}`],
  ["a.rs", RUST, `${RUST}#[tokio::test(flavor = "multi_thread")]\nasync fn a() -> Result<(), E> { Ok(()) }`],
  ["a.rs", RUST, `//! Crate.\n/// \`\`\`\n/// assert!(true); }\n/// \`\`\`\n${RUST}`.replaceAll("\n", "\r\n")],
  ["a.rs", "struct A {\n    b: u8,\n}\n", "struct A {\n    #[cfg(test)]\n    a: u8,\n    b: u8,\n}\n"],
  ["a.rs", "struct A {\n    b: u8,\n}\n", "struct A {\n    #[cfg(test)]\n    a: Map<u8, u8>,\n    b: u8,\n}\n"],
  ["a.py", PYTHON, `def two():\n    """Two.\n\n    >>> two()  # "\n    2\n    """\n\n    return 2\n`],
  ["a.py", `"""Old."""\n${PYTHON}`, `r'''Old.\n>>> 1\n1\n'''\n${PYTHON}`],
  [
    "a.ts",
    SCRIPT,
    `${SCRIPT}\n// In-source tests\nif (import.meta.vitest) {\n  it("}", () => expect("{").toMatch(/\\{/));\n}\n`,
  ],
])("%s, case %#", (path, before, after) => {
  test("keeps its code when only tests are added", () => {
    expect(splitInlineTests(path, after).code).toBe(splitInlineTests(path, before).code);
    expect(splitInlineTests(path, before).tests).toBe("");
    expect(splitInlineTests(path, after).tests).not.toBe("");
  });

  test("has the same parts once its tests are grafted onto the earlier code", () => {
    expect(splitInlineTests(path, graftInlineTests(path, before, after))).toEqual(splitInlineTests(path, after));
  });
});

test.each([
  ["a.rs", "#[cfg(test)]\nmod tests {}\nfn f() -> u8 { 1 }"],
  ["a.rs", "#[cfg(not(test))]\nfn f() -> u8 { 1 }"],
  ["a.rs", "#[cfg(any(test, unix))]\nfn f() -> u8 { 1 }"],
  ["a.rs", `// #[test]\nfn f() -> u8 { 1 }`],
  ["a.rs", `const S: &str = "\n/// 1\n";`],
  ["a.py", `def f():\n    return """>>> 1"""\n`],
  ["a.py", `D = {\n    "key":\n        ">>> 1"\n}\n`],
  ["a.py", `def f():\n    """>>> 1""".strip()\n`],
  ["a.js", `if (import.meta.vitest) {} else { f(1); }`],
])("%s: the 1 in %j is code", (path, text) => {
  expect(splitInlineTests(path, text.replace("1", "2")).code).not.toBe(splitInlineTests(path, text).code);
});

test("a blank line inside a string is code", () => {
  expect(splitInlineTests("a.py", `S = """a\n\nb"""`).code).not.toBe(splitInlineTests("a.py", `S = """a\nb"""`).code);
});

test("prose in documentation is neither code nor test", () => {
  expect(splitInlineTests("a.rs", "/// Two.\nfn two() {}")).toEqual({ code: "fn two() {}", tests: "" });
  expect(splitInlineTests("a.py", `"""Two."""\nN = 2`)).toEqual({ code: "N = 2", tests: "" });
});

test("a large or half-written file is split without trouble", () => {
  expect(splitInlineTests("a.rs", `${RUST.repeat(20_000)}${"/* ".repeat(2000)}#[test] fn a() {`).code).toContain(
    "first",
  );
  expect(splitInlineTests("a.py", `S = """${"x".repeat(2_000_000)}"""\n${PYTHON.repeat(20_000)}`).tests).toBe("");
});

test.each(["a.rs", "a.py", "a.tsx"])("%s may hold tests among its code", (path) => {
  expect(mayHoldInlineTests(path)).toBe(true);
});

test("other languages are all code", () => {
  expect(mayHoldInlineTests("a.go")).toBe(false);
  expect(splitInlineTests("a.go", "x\n\n")).toEqual({ code: "x\n\n", tests: "" });
});

test.each([
  ["a.rs", (doc, n) => `fn a() {}\n/// \`\`\`${doc}\nfn b() -> u8 {\n    ${n}\n}`],
  ["a.py", (doc, n) => `class A:\n    def b():\n        """>>> ${doc}"""\n        return ${n}`],
])("%s: a grafted doctest stays with what it documents", (path, version) => {
  const grafted = graftInlineTests(path, version("old", 1), version("new", 2));
  expect(grafted.split("\n").filter((line) => line.trim())).toEqual(version("new", 1).split("\n"));
});

test("a doctest of something that the earlier code lacks is left out, and a test module is kept", () => {
  const later = "fn a() {}\n/// ```\nfn b() {}\n#[cfg(test)]\nmod tests {}\nfn c() {}";
  expect(graftInlineTests("a.rs", "fn a() {}", later)).toBe("fn a() {}\n#[cfg(test)]\nmod tests {}\n");
});

const documented = (name, prose, result) =>
  `def ${name}():\n    """\n    ${prose}\n\n    >>> ${name}()\n    ${result}\n    """\n    return 1\n`;

test("the prose around a doctest is no part of the test", () => {
  const testsOf = (path, text) => splitInlineTests(path, text).tests;
  expect(testsOf("a.py", documented("f", "One.", 1))).toBe(">>> f()\n    1");
  expect(testsOf("a.rs", "/// One.\n/// ```\n/// f();\n/// ```\nfn f() {}")).toBe("```\n/// f();\n/// ```");
});

test("a new function may bring its doctest, and a changed, lengthened or lost one is a change to the tests", () => {
  const before = documented("f", "One.", 1);
  expect(keepsInlineTests("a.py", before, documented("g", "Two.", 2) + documented("f", "Reworded.", 1))).toBe(true);
  for (const after of [documented("f", "One.", 2), documented("f", ">>> f = lambda: 1", 1), "def f():\n    pass\n"])
    expect(keepsInlineTests("a.py", before, after)).toBe(false);
  expect(keepsInlineTests("a.rs", "#[test]\nfn a() {}\n", "#[test]\nfn a() {}\n#[cfg(test)]\nfn b() {}\n")).toBe(false);
});

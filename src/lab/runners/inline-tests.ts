import { LANGUAGES, mask } from "./inline-spans.ts";

const languageOf = (path: string) => LANGUAGES.find(({ extension }) => extension.test(path));

/** Whether files of this kind can hold tests among their code: Rust tests, doctests, vitest's in-source blocks. */
export const mayHoldInlineTests = (path: string): boolean => languageOf(path) !== undefined;

/** Separates a source file's tests from its code. Adding or editing only tests leaves `code` as it was. */
export function splitInlineTests(path: string, text: string): { code: string; tests: string } {
  const language = languageOf(path);
  if (!language) return { code: text, tests: "" };
  const { code, cuts } = cut(path, text);
  return { code: dropBlanks(code, language.literal), tests: testsAmong(path, cuts).join("\n") };
}

const testsAmong = (path: string, cuts: { text: string }[]): string[] =>
  cuts.map(({ text }) => languageOf(path)?.testsIn(text.trim()).join("\n") ?? "").filter(Boolean);

/** Whether `after` has the tests of `before`, and at most some doctests more, as a new function brings along. */
export function keepsInlineTests(path: string, before: string, after: string): boolean {
  const [old = [], now = []] = [before, after].map((text) => testsAmong(path, cut(path, text).cuts));
  const isNewDoctest = (test: string) => /^(>>>|```|~~~)/.test(test) && !old.includes(test);
  return old.length === 0 || now.filter((test) => !isNewDoctest(test)).join("\n") === old.join("\n");
}

/**
 * The code of one version of a file with the tests of another. A doctest goes back beside the line that it
 * documents, and is left out if that line is gone.
 */
export function graftInlineTests(path: string, withCode: string, withTests: string): string {
  const [host, donor] = [cut(path, withCode), cut(path, withTests)];
  const lines = host.code.split("\n");
  const donorLines = donor.code.split("\n");
  const before = lines.map(() => "");
  let atEnd = "";
  for (const { text, at } of donor.cuts) {
    // A Python docstring follows what it documents; everything else precedes its neighbour.
    const follows = path.endsWith(".py");
    const own = donor.code.slice(0, at).split("\n").length - 1;
    const isAnchor = (line: string, index: number) => line.trim() !== "" && (follows ? index < own : index >= own);
    const anchor = follows ? donorLines.findLastIndex(isAnchor) : donorLines.findIndex(isAnchor);
    const repeat = donorLines.slice(0, anchor).filter((line) => line === donorLines[anchor]).length;
    const found = lines.flatMap((line, index) => (line === donorLines[anchor] ? [index] : []))[repeat];
    const placed = `${/^\s*/.exec(donorLines[own] ?? "")?.[0]}${text}\n`;
    if (donor.code.slice(0, at).trim() === "" && !text.startsWith("///")) before[0] += placed;
    else if (found !== undefined) before[found + Number(follows)] += placed;
    else if (!follows && !/^\/[/*][/*!]/.test(text)) atEnd += placed;
  }
  return `${lines.map((line, index) => before[index] + line).join("\n")}\n${atEnd}`;
}

/** The code that is left, and each piece cut from it with its place there. */
function cut(path: string, original: string) {
  const language = languageOf(path);
  const text = original.replaceAll("\r\n", "\n");
  const cuts: { text: string; at: number }[] = [];
  let code = "";
  let from = 0;
  for (const { start, end } of language?.find(mask(text, language.literal)) ?? []) {
    if (start < from) continue;
    code += text.slice(from, start);
    cuts.push({ text: text.slice(start, end), at: code.length });
    from = end;
  }
  return { code: code + text.slice(from), cuts };
}

/** Drops the blank lines and trailing spaces that come and go with tests, but not those inside a string. */
function dropBlanks(code: string, literal: RegExp): string {
  let at = 0;
  const lines = mask(code, literal)
    .split("\n")
    .map((masked) => {
      const line = code.slice(at, at + masked.trimEnd().length);
      at += masked.length + 1;
      return line;
    });
  return lines.filter(Boolean).join("\n");
}

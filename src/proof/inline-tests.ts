import { isRustDocComment, LANGUAGES, mask } from "./inline-spans.ts";

const START_OF_DOCTEST = /^(>>>|```|~~~)/;

/** A test, or documentation, that was taken out of a file. `at` is its place in the code that is left. */
type Cut = { text: string; at: number };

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

const testsAmong = (path: string, cuts: Cut[]): string[] =>
  cuts.map(({ text }) => languageOf(path)?.testsIn(text.trim()).join("\n") ?? "").filter(Boolean);

/** Whether `after` has the tests of `before`, and at most some doctests more, as a new function brings along. */
export function keepsInlineTests(path: string, before: string, after: string): boolean {
  const old = testsAmong(path, cut(path, before).cuts);
  const now = testsAmong(path, cut(path, after).cuts);
  const isNewDoctest = (test: string) => START_OF_DOCTEST.test(test) && !old.includes(test);
  return old.length === 0 || now.filter((test) => !isNewDoctest(test)).join("\n") === old.join("\n");
}

/**
 * The code of one version of a file with the tests of another. A doctest goes back beside the line that it
 * documents, and is left out if that line is gone.
 */
export function graftInlineTests(path: string, withCode: string, withTests: string): string {
  const lines = cut(path, withCode).code.split("\n");
  const tested = cut(path, withTests);
  const testedLines = tested.code.split("\n");
  // A Python docstring follows the line that it belongs to. Everything else comes before its line.
  const isPython = path.endsWith(".py");
  const insertedBefore = lines.map(() => "");
  let appended = "";
  for (const { text, at } of tested.cuts) {
    const codeAbove = tested.code.slice(0, at);
    const ownLine = codeAbove.split("\n").length - 1;
    const indent = /^\s*/.exec(testedLines[ownLine] ?? "")?.[0];
    const insertion = `${indent}${text}\n`;
    const neighbour = isPython ? codeLineAbove(testedLines, ownLine) : codeLineFrom(testedLines, ownLine);
    const target = findSameLine(lines, testedLines, neighbour);
    if (codeAbove.trim() === "" && !text.startsWith("///")) insertedBefore[0] += insertion;
    else if (target !== undefined) insertedBefore[isPython ? target + 1 : target] += insertion;
    else if (!isPython && !isRustDocComment(text)) appended += insertion;
  }
  return `${lines.map((line, index) => insertedBefore[index] + line).join("\n")}\n${appended}`;
}

const codeLineAbove = (lines: string[], end: number): number =>
  lines.findLastIndex((line, index) => index < end && line.trim() !== "");

const codeLineFrom = (lines: string[], start: number): number =>
  lines.findIndex((line, index) => index >= start && line.trim() !== "");

/** Where `lines` has line `index` of `otherLines`. Lines with the same text are paired in order. */
function findSameLine(lines: string[], otherLines: string[], index: number): number | undefined {
  const text = otherLines[index];
  const earlierCopies = otherLines.slice(0, index).filter((line) => line === text).length;
  return lines.flatMap((line, at) => (line === text ? [at] : []))[earlierCopies];
}

/** The code that is left, and each piece cut from it with its place there. */
function cut(path: string, original: string): { code: string; cuts: Cut[] } {
  const language = languageOf(path);
  const text = original.replaceAll("\r\n", "\n");
  const cuts: Cut[] = [];
  let code = "";
  let from = 0;
  for (const { start, end } of language?.findSpans(mask(text, language.literal)) ?? []) {
    if (start < from) continue;
    code += text.slice(from, start);
    cuts.push({ text: text.slice(start, end), at: code.length });
    from = end;
  }
  return { code: code + text.slice(from), cuts };
}

/** Drops the blank lines and trailing spaces that come and go with tests, but not those inside a string. */
function dropBlanks(code: string, literal: RegExp): string {
  const lines: string[] = [];
  let at = 0;
  for (const masked of mask(code, literal).split("\n")) {
    const line = code.slice(at, at + masked.trimEnd().length);
    if (line) lines.push(line);
    at += masked.length + 1;
  }
  return lines.join("\n");
}

// Finds the code fences and comments of a document. Nothing in them is a heading, a step or a criterion.
import MarkdownIt from "markdown-it";

export type Hidden = {
  kind: "code fence" | "comment";
  /** Lines count from 1. */
  line: number;
  lastLine: number;
  /** How far into its line it starts. */
  indent: number;
  /** False if it runs to the end of the file, or ends only at what was meant to close a later one. */
  isClosed: boolean;
};

type Fence = Hidden & { marker: string; hasLanguage: boolean };

export const BULLET = /^\s*(?:[-*+•]|\d+[.)])\s+/;

const FENCE_MARKER = /^(?:```|~~~)/;
export const CODE_SPAN = /(?<!`)(`{1,3})(?!`)[^\n]*?(?<!`)\1(?!`)/;
const ESCAPED_BRACKET = /\\</;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/;
/** Code spans and escapes are matched only so that a `<!--` in them starts nothing. */
const COMMENT_OR_CODE = new RegExp([CODE_SPAN, ESCAPED_BRACKET, COMMENT].map(({ source }) => source).join("|"), "g");

const fenceParser = new MarkdownIt("zero").enable("fence").disable("inline");

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** People seldom indent code to fit the list around it, so the parser is shown neither indentation nor lists. */
function outsideLists(line: string): string {
  const afterBullet = line.replace(BULLET, "");
  // With a word after it, a marker can open a fence but not close one.
  return afterBullet !== line && FENCE_MARKER.test(afterBullet) ? `${afterBullet} text` : line.trim();
}

export function findFences(lines: string[]): Hidden[] {
  if (!lines.some((line) => line.includes("```") || line.includes("~~~"))) return [];
  const fences: Fence[] = [];
  for (const token of fenceParser.parse(`${lines.map(outsideLists).join("\n")}\n`, {})) {
    if (token.type !== "fence" || !token.map) continue;
    const [start, end] = token.map;
    const linesOfCode = token.content.split("\n").length - 1;
    const hasClosingLine = end - start === linesOfCode + 2;
    const holdsAnotherOpening = lines.slice(start + 1, end - 1).some((line) => line.trim().startsWith(token.markup));
    fences.push({
      kind: "code fence",
      line: start + 1,
      lastLine: end,
      indent: indentOf(lines[start] ?? ""),
      isClosed: hasClosingLine && !holdsAnotherOpening,
      marker: token.markup,
      hasLanguage: token.info !== "",
    });
  }
  const previous = fences.at(-2);
  const last = fences.at(-1);
  if (previous && last && tookOpeningOf(previous, last, lines)) previous.isClosed = false;
  return fences;
}

/** Leave the first of two plain fences open, and it ends where the second starts, whose own end is then left over. */
function tookOpeningOf(first: Fence, leftOver: Fence, lines: string[]): boolean {
  if (leftOver.isClosed || leftOver.hasLanguage || leftOver.marker !== first.marker) return false;
  return !lines.slice(first.lastLine, leftOver.line - 1).some((line) => BULLET.test(line));
}

export function blankOut(lines: string[], hidden: Hidden[]): string[] {
  const result = [...lines];
  for (const { line, lastLine } of hidden) result.fill("", line - 1, lastLine);
  return result;
}

/**
 * Unlike CommonMark, a comment may start anywhere in a line and span blocks, and a `<!--` with no `-->` after it is
 * plain text. With `keepUnclosed`, a comment that lacks its own end stays in the lines.
 */
export function removeComments(lines: string[], keepUnclosed = false): { lines: string[]; comments: Hidden[] } {
  const comments: Hidden[] = [];
  let index = 0;
  let lineStart = 0;
  const text = lines.join("\n").replace(COMMENT_OR_CODE, (match: string, _backticks, offset: number) => {
    if (!match.startsWith("<!--") || !match.endsWith("-->")) return match;
    while (offset > lineStart + (lines[index]?.length ?? 0)) {
      lineStart += (lines[index]?.length ?? 0) + 1;
      index += 1;
    }
    const lineBreaks = match.replace(/[^\n]/g, "");
    const isClosed = !match.includes("<!--", 1);
    const line = index + 1;
    comments.push({ kind: "comment", line, lastLine: line + lineBreaks.length, indent: offset - lineStart, isClosed });
    return keepUnclosed && !isClosed ? match : lineBreaks;
  });
  return { lines: text.split("\n"), comments };
}

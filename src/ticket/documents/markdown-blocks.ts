// Turns a document, as people type it, into a flat list of headings, paragraphs, fences and comments.
import { stripVTControlCharacters } from "node:util";
import MarkdownIt from "markdown-it";
import { BULLET, blankOut, findFences, type Hidden, indentOf, removeComments } from "./markdown-hidden.ts";

export type Heading = {
  kind: "heading";
  /** Lines count from 1. */
  line: number;
  lastLine: number;
  level: number;
  /** Its words in lower case, without numbers or punctuation. */
  title: string;
};

/** A list item's own text is a paragraph whose first line has a bullet. */
export type Paragraph = { kind: "paragraph"; line: number; lines: string[] };

export type Block = Heading | Paragraph | Hidden;

/** A line that is all bold serves as a heading, below the six levels that Markdown has. */
export const BOLD_LEVEL = 7;

const BOLD_LINE = /^(\*\*|__)[^*_]+\1:?\s*$/;
const UNDERLINE = /^(?:={2,}|-{2,})\s*$/;
const RULE = /^[-=*_]\s*[-=*_][-=*_\s]*$/;
const STARTS_WITH_TEXT = /^[^\s#*+-]/;
const NAMES_CRITERION = /AC\s?\d/i;
/** `##Steps` is a heading, but `#12` is an issue. */
const HASHES_WITHOUT_SPACE = /^ {0,3}(?:#{2,6}(?=[^#\s])|#(?=\p{L}))/u;
const LONE_MARKER = /^\s*(?:#+\s*|[-*+]|\d+[.)])$/;
const CODE_INDENT = 4;

const parser = new MarkdownIt("zero").enable(["heading", "list"]).disable("inline");

export const splitLines = (text: string): string[] => text.split(/\r\n|\n|\r/);

/** Undoes what terminals and word processors add. */
const cleanLines = (text: string): string[] =>
  splitLines(text.replaceAll("\t", "    ").replaceAll("\u00a0", " ")).map(stripVTControlCharacters);

const isBoldHeading = (line: string) => BOLD_LINE.test(line) && !NAMES_CRITERION.test(line);

const isUnderlined = (line: string, next = "") =>
  UNDERLINE.test(next) && STARTS_WITH_TEXT.test(line) && !BULLET.test(line) && !NAMES_CRITERION.test(line);

/** The CommonMark for what a line was meant to be. Lists come out flat, since their indentation is rarely exact. */
function asCommonMark(line: string, next: string | undefined): string {
  if (line.trim() === "" || RULE.test(line)) return "";
  // A backslash makes the rest of the line plain text.
  if (BULLET.test(line)) return line.replace(BULLET, "- \\");
  if (indentOf(line) >= CODE_INDENT || LONE_MARKER.test(line)) return `\\${line}`;
  if (isUnderlined(line, next) || isBoldHeading(line)) return `## ${line}`;
  return line.replace(HASHES_WITHOUT_SPACE, "$& ");
}

const wordsOf = (text: string) => (text.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ");

function parseBlocks(lines: string[], comments: Hidden[]): Block[] {
  const commentEnds = new Map(comments.map(({ line, lastLine }) => [line, lastLine]));
  const source = lines.map((line, index) => asCommonMark(line, lines[index + 1])).join("\n");
  return parser.parse(source, {}).flatMap(({ type, map, markup }): Block[] => {
    if (!map || (type !== "paragraph_open" && type !== "heading_open")) return [];
    const [start, end] = map;
    const line = start + 1;
    if (type === "paragraph_open") return [{ kind: "paragraph", line, lines: lines.slice(start, end) }];
    const text = lines[start] ?? "";
    const level = isBoldHeading(text) ? BOLD_LEVEL : markup.length;
    const lastLine = isUnderlined(text, lines[end]) ? line + 1 : (commentEnds.get(line) ?? line);
    return [{ kind: "heading", line, lastLine, level, title: wordsOf(text) }];
  });
}

/** With `revealUnclosed`, what a fence or comment hides for lack of its end is read like the rest. */
export function readBlocks(text: string, { revealUnclosed } = { revealUnclosed: false }): Block[] {
  const cleaned = cleanLines(text);
  const fences = findFences(cleaned);
  const fencesToHide = revealUnclosed ? fences.filter(({ isClosed }) => isClosed) : fences;
  const { lines, comments } = removeComments(blankOut(cleaned, fencesToHide), revealUnclosed);
  return [...parseBlocks(lines, comments), ...fences, ...comments].sort((one, other) => one.line - other.line);
}

export const readHeadings = (text: string): Heading[] => readBlocks(text).filter((block) => block.kind === "heading");

/** The document's lines with its comments removed. Fenced code stays. */
export function uncommentedLines(text: string): string[] {
  const cleaned = cleanLines(text);
  const unfenced = blankOut(cleaned, findFences(cleaned));
  return removeComments(unfenced).lines.map((line, index) => (unfenced[index] ? line : (cleaned[index] ?? "")));
}

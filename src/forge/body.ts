import { BOLD_LEVEL, readHeadings, splitLines, uncommentedLines } from "../ticket/documents/markdown-blocks.ts";
import { closingNothing } from "../util/closing-words.ts";
import { digest } from "../util/digest.ts";
import { markdownProse } from "../util/text.ts";

// Pawl owns the part of a body between its two markers. The rest belongs to the template and to people.

/** GitHub takes 65,536 characters. Counting bytes is stricter, and keeps a body short enough to be an argument. */
export const LARGEST_BODY_BYTES = 65_000;

const END = "<!-- pawl:end -->";
const BEGIN = /<!-- pawl:begin (?<stage>final|wip) (?<title>\w+) (?<base>\w+) -->/;
/** Stops short of another opening marker, so that text after a marker whose end was deleted is not replaced. */
const CONTENT = /(?:(?!<!-- pawl:begin )[\s\S])*?/;
const SECTION = new RegExp(BEGIN.source + CONTENT.source + END);
const SUMMARY_TITLE = /^(?:summary|description|overview|what|why|motivation|context|(?:proposed )?changes)\b/;
const GOAL_TITLE = /^goal\b/;
const STARTS_LIST_ITEM = /^\s*(?:[-*+]|\d+\.) /;
/** The most rows to show of each list in the evidence, from all of them down. */
const ROW_LIMITS = [undefined, 20, 5, 2];
const LONGEST_GOAL = 4000;
const ROOM_KEPT_FOR_EVIDENCE = 20_000;
const CUT = "\n\n… cut to fit. The ticket's folder holds the rest.";

/** What Pawl last set. It sets the title or the base again only when its own has changed, so people's edits stand. */
export type Stamp = { isFinal: boolean; title: string; base: string };

export const mark = (value: string): string => digest(value).slice(0, 8);

export function readStamp(body: string): Stamp | undefined {
  const { stage, title = "", base = "" } = body.match(SECTION)?.groups ?? {};
  return stage ? { isFinal: stage === "final", title, base } : undefined;
}

/** Cuts at the end of a line, so that no escape or character is split. */
export function cutTo(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const head = Buffer.from(text).toString("utf8", 0, Math.max(0, bytes - Buffer.byteLength(CUT)));
  return head.slice(0, Math.max(0, head.lastIndexOf("\n"))) + CUT;
}

function goalText(ticket: string): string {
  const headings = readHeadings(ticket);
  const goal = headings.find(({ title }) => GOAL_TITLE.test(title));
  if (!goal) return "";
  // Under a real heading, a bold line is part of the text.
  const next = headings.find(({ line, level }) => line > goal.line && (level < BOLD_LEVEL || level === goal.level));
  const lines = uncommentedLines(ticket).slice(goal.lastLine, next && next.line - 1);
  const text = lines.join("\n");
  return text.length > LONGEST_GOAL ? `${text.slice(0, LONGEST_GOAL)}…` : text;
}

/** The ticket's goal as plain paragraphs. GitLab would run a line that starts with a slash as a command. */
export function goalOf(ticket: string): string {
  const lines = splitLines(goalText(ticket)).map((line) => (STARTS_LIST_ITEM.test(line) ? `\n${line}` : line.trim()));
  const paragraphs = lines.join("\n").split("\n\n");
  return paragraphs
    .map((paragraph) => markdownProse(paragraph).replace(/^\//, "\\/"))
    .filter(Boolean)
    .join("\n\n");
}

/** The template is kept whole, with the goal under its summary. Its boxes are for a person to tick. */
export function firstBody(goal: string, template = ""): string {
  const kept = cutTo(splitLines(template).join("\n").trim(), LARGEST_BODY_BYTES - ROOM_KEPT_FOR_EVIDENCE);
  const summary = readHeadings(kept).find(({ level, title }) => level < BOLD_LEVEL && SUMMARY_TITLE.test(title));
  const lines = splitLines(kept);
  const goalAt = summary?.lastLine ?? 0;
  const above = lines.slice(0, goalAt).join("\n");
  const below = lines.slice(goalAt).join("\n").trim();
  return [above, closingNothing(goal, `${above}\n\n`), below].filter(Boolean).join("\n\n");
}

/** `body` with Pawl's section replaced or added, in as much detail as there is room for. */
export function withSection(body: string, { isFinal, title, base }: Stamp, render: (most?: number) => string): string {
  const begin = `<!-- pawl:begin ${isFinal ? "final" : "wip"} ${mark(title)} ${mark(base)} -->`;
  const place = (evidence: string) => {
    const section = `${begin}\n\n${evidence}\n\n${END}`;
    return SECTION.test(body) ? body.replace(SECTION, () => section) : `${body.trimEnd()}\n\n${section}`.trimStart();
  };
  const room = LARGEST_BODY_BYTES - Buffer.byteLength(place(""));
  const versions = ROW_LIMITS.map((most) => render(most));
  const fullestThatFits = versions.find((each) => Buffer.byteLength(each) <= room);
  return place(fullestThatFits ?? cutTo(versions.at(-1) ?? "", room));
}

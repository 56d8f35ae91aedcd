import { closingNothing } from "../base/closing-words.ts";
import { digest } from "../base/digest.ts";
import { markdownProse } from "../base/text.ts";

// Pawl owns the part of a body between its two markers. The rest belongs to the template and to people.

/** GitHub takes 65,536 characters. Counting bytes is stricter, and keeps a body short enough to be an argument. */
export const LARGEST_BODY_BYTES = 65_000;

const END = "<!-- pawl:end -->";
const SECTION = /<!-- pawl:begin (final|wip) (\w+) (\w+) -->(?:(?!<!-- pawl:begin )[\s\S])*?<!-- pawl:end -->/;
const SUMMARY_HEADING =
  /^#{1,6} +\W*(summary|description|overview|what|why|motivation|context|(proposed )?changes)\b.*$/im;
const LONGEST_GOAL = 4000;
const ROOM_KEPT_FOR_EVIDENCE = 20_000;
const CUT = "\n\n… cut to fit. The ticket's folder holds the rest.";

/** What Pawl last set. It sets the title or the base again only when its own has changed, so people's edits stand. */
export type Stamp = { isFinal: boolean; title: string; base: string };

export const mark = (value: string): string => digest(value).slice(0, 8);

export function readStamp(body: string): Stamp | undefined {
  const [, stage, title = "", base = ""] = body.match(SECTION) ?? [];
  return stage ? { isFinal: stage === "final", title, base } : undefined;
}

/** Cuts at the end of a line, so that no escape or character is split. */
export function cutTo(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const head = Buffer.from(text).toString("utf8", 0, Math.max(0, bytes - Buffer.byteLength(CUT)));
  return head.slice(0, Math.max(0, head.lastIndexOf("\n"))) + CUT;
}

/** The ticket's goal as plain paragraphs. GitLab would run a line that starts with a slash as a command. */
export function goalOf(ticket: string): string {
  const text = ticket.replace(/\r\n?/g, "\n").replace(/<!--[\s\S]*?-->/g, "");
  const goal = text.split(/^#{1,6} +goal\b.*$/im)[1]?.split(/^#{1,6} /m)[0] ?? "";
  return (goal.length > LONGEST_GOAL ? `${goal.slice(0, LONGEST_GOAL)}…` : goal)
    .split(/\n\s*\n|\n(?=\s*(?:[-*+]|\d+\.) )/)
    .map((paragraph) => markdownProse(paragraph).replace(/^\//, "\\/"))
    .filter(Boolean)
    .join("\n\n");
}

/** The template is kept whole, with the goal under its summary. Its boxes are for a person to tick. */
export function firstBody(goal: string, template = ""): string {
  const kept = cutTo(template.replace(/\r\n?/g, "\n").trim(), LARGEST_BODY_BYTES - ROOM_KEPT_FOR_EVIDENCE);
  const hidden = kept.replace(/<!--[\s\S]*?-->/g, (comment) => " ".repeat(comment.length));
  const heading = hidden.match(SUMMARY_HEADING);
  const at = heading ? (heading.index ?? 0) + heading[0].length : 0;
  const above = kept.slice(0, at);
  return [above, closingNothing(goal, `${above}\n\n`), kept.slice(at).trim()].filter(Boolean).join("\n\n");
}

/** `body` with Pawl's section replaced or added, in as much detail as there is room for. */
export function withSection(body: string, { isFinal, title, base }: Stamp, render: (most?: number) => string): string {
  const begin = `<!-- pawl:begin ${isFinal ? "final" : "wip"} ${mark(title)} ${mark(base)} -->`;
  const place = (evidence: string) => {
    const section = `${begin}\n\n${evidence}\n\n${END}`;
    return SECTION.test(body) ? body.replace(SECTION, () => section) : `${body.trimEnd()}\n\n${section}`.trimStart();
  };
  const room = LARGEST_BODY_BYTES - Buffer.byteLength(place(""));
  const versions = [undefined, 20, 5, 2].map((most) => render(most));
  return place(versions.find((each) => Buffer.byteLength(each) <= room) ?? cutTo(versions.at(-1) ?? "", room));
}

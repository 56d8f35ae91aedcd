// Reads one step of a plan: a title, with criteria and markers in parentheses.
import { oneLine, unescapeMarkdown } from "../../util/text.ts";
import type { Step } from "../state.ts";

/** A parenthesis in an escape or a code span is only text, so each of those is one piece. */
const PIECE = /\\.|`[^`]*`|./gs;
const EMPHASISED_GROUP = /(?<!\\)(\*\*|__|\*|_|`)(\([^()]*\))\1/g;
const BOLD_MARK = /(?<!\\)\*\*/g;
const SPACE_BEFORE_LAST_STOP = / ([.:])$/;
const QUOTED = /^([`"'])(.*)\1$/;

const SEPARATOR = /(?:[,;&+/]|and\b)\s*/;
const CRITERION = /AC[ -]?\d+\b/;
/** `AC1, AC2 and AC3;` at the start of a group. */
const LEADING_CRITERIA = new RegExp(`^(?:(?:${SEPARATOR.source})?${CRITERION.source}\\s*)+[,;]?\\s*`, "i");
const FINDING = /^finding (F\d+)$/i;
const MARKER_WITH_TEXT = /^(no[ -]tests?|visual|fixes)\s*(?::(.*))?$/i;

/** Splits "Title (AC1) (no test: see f(x))" at its top-level parentheses. */
function splitGroups(text: string): string[] {
  const parts: string[] = [];
  let part = "";
  let depth = 0;
  for (const piece of text.match(PIECE) ?? []) {
    if (piece === "(" && depth === 0) {
      parts.push(part);
      part = "";
    }
    part += piece;
    if (piece === ")" && depth === 1) {
      parts.push(part);
      part = "";
    }
    if (piece === "(") depth += 1;
    if (piece === ")" && depth > 0) depth -= 1;
  }
  return [...parts, part];
}

function readMarker(text: string): Partial<Step> | undefined {
  if (text.toLowerCase() === "refactor") return { mode: "refactor" };
  const finding = text.match(FINDING)?.[1];
  if (finding) return { finding: finding.toUpperCase() };
  const [, name, note = ""] = text.match(MARKER_WITH_TEXT) ?? [];
  if (!name) return undefined;
  if (name.toLowerCase() === "fixes") return { fixes: note.trim().replace(QUOTED, "$2") };
  return { mode: name.toLowerCase() === "visual" ? "visual" : "no-test", why: note.trim() };
}

/** Undefined for a part of the title, such as "(for now)". */
function readGroup(part: string): { criteria: string[]; marker: Partial<Step> } | undefined {
  if (!part.startsWith("(") || !part.endsWith(")")) return undefined;
  const inside = part.slice(1, -1).replaceAll("**", "").trim();
  const listed = inside.match(LEADING_CRITERIA)?.[0] ?? "";
  const criteria = (listed.match(/\d+/g) ?? []).map((number) => `AC${Number(number)}`);
  const rest = inside.slice(listed.length);
  const marker = listed && !rest ? {} : readMarker(rest);
  return marker && { criteria, marker };
}

export function readStep(text: string): Step {
  const parts = splitGroups(text.replace(EMPHASISED_GROUP, "$2"));
  const groups = parts.flatMap((part) => readGroup(part) ?? []);
  const written = parts.filter((part) => !readGroup(part)).join("");
  const step: Step = {
    title: oneLine(unescapeMarkdown(written.replace(BOLD_MARK, ""))).replace(SPACE_BEFORE_LAST_STOP, "$1"),
    criteria: groups.flatMap(({ criteria }) => criteria),
    mode: "test-first",
  };
  for (const { marker } of groups) Object.assign(step, marker);
  return step;
}

import { BadInput } from "../base/errors.ts";
import { markdownText, oneLine } from "../base/text.ts";
import type { Step, Ticket } from "../workflow/state.ts";
import { BULLET, readSection } from "./markdown.ts";

export type PlannedStep = Step & { line: number };

const CRITERIA = /^(?:\s*(?:,|;|&|\+|\/|and\b)?\s*AC[ -]?\d+\b)+\s*[,;]?\s*/i;
const MARKER = /^(?:(refactor)|(no[ -]tests?|visual|fixes)\s*(?::\s*(.*))?|finding (F\d+))$/i;

/** Splits "Title (AC1) (no test: see f(x))" at its top-level parentheses. */
function splitGroups(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text.match(/\\.|`[^`]*`|./gs) ?? []) {
    if (character === "(" && depth++ === 0) parts.push("");
    parts[parts.length - 1] += character;
    if (character === ")" && depth > 0 && --depth === 0) parts.push("");
  }
  return parts;
}

export function readStep(text: string): Step {
  const step: Step = { title: "", criteria: [], mode: "test-first" };
  for (const part of splitGroups(text.replace(/(?<!\\)(\*\*|__|\*|_|`)(\([^()]*\))\1/g, "$2"))) {
    const inside =
      part
        .match(/^\((.*)\)$/)?.[1]
        ?.replace(/\*\*/g, "")
        .trim() ?? "";
    const criteria = inside.match(CRITERIA)?.[0] ?? "";
    const rest = inside.slice(criteria.length);
    const [marker, refactor, kind = "", note = "", finding] = rest.match(MARKER) ?? [];
    if (!marker && (rest || !criteria)) {
      step.title += part;
      continue;
    }
    step.criteria.push(...(criteria.match(/\d+/g) ?? []).map((number) => `AC${Number(number)}`));
    if (finding) step.finding = finding.toUpperCase();
    else if (refactor) step.mode = "refactor";
    else if (/^fixes/i.test(kind)) step.fixes = note.replace(/^([`"'])(.*)\1$/, "$2");
    else if (kind) Object.assign(step, { mode: /^visual/i.test(kind) ? "visual" : "no-test", why: note });
  }
  const title = step.title.replace(/(?<!\\)\*\*/g, "").replace(/\\([!-/:-@[-`{-~])|\u2060/g, "$1");
  return { ...step, title: oneLine(title).replace(/ ([.:])$/, "$1") };
}

export function readSteps(text: string): PlannedStep[] {
  const items = readSection(text, "steps")?.items ?? [];
  const hasCheckboxes = items.some((item) => item.hasCheckbox);
  return items.flatMap((item) => {
    const step = { ...readStep(item.text), line: item.line };
    const isMarked = step.criteria.length > 0 || step.mode !== "test-first" || step.fixes || step.finding;
    // Beside checkboxes, a plain bullet is a note.
    return item.hasCheckbox || !hasCheckboxes || isMarked ? [step] : [];
  });
}

/** `finished` are steps that stand even if the file no longer lists them. */
export function parsePlan(text: string, label: string, ticket: Ticket, finished: Step[] = []): Step[] {
  const steps = readSteps(text);
  const problem = (line: number, reason: string, remedy: string) =>
    new BadInput(`${label}:${line}: ${reason}.`, remedy);
  const heading = readSection(text, "steps")?.line ?? 1;
  if (steps.length === 0) {
    throw problem(heading, "the plan has no steps", "under `## Steps`, add lines like `- [ ] <what changes> (AC1)`.");
  }
  const ids = ticket.criteria.map(({ id }) => id);
  const isFinished = (step: Step) => finished.some(({ title }) => title === step.title);
  for (const [index, step] of steps.entries()) {
    const fault = faultOf(step, isFinished(step) ? step.criteria : ids, steps.slice(0, index));
    if (fault) throw problem(step.line, ...fault);
  }
  const covered = [...finished, ...steps.filter((step) => !isFinished(step))].flatMap(({ criteria }) => criteria);
  const missed = ids.find((id) => !covered.includes(id));
  if (missed) throw problem(heading, `no step covers ${missed}`, `add \`- [ ] <what changes> (${missed})\`.`);
  const [first] = steps;
  if (
    ticket.kind === "bug" &&
    finished.length === 0 &&
    first &&
    first.mode !== "test-first" &&
    first.criteria.length === 0
  ) {
    throw problem(first.line, "a bug starts with a test that reproduces it", "put that step first.");
  }
  return steps.map(({ line: _, ...step }) => step);
}

function faultOf(step: Step, criteria: string[], earlier: Step[]): [reason: string, remedy: string] | undefined {
  const unknown = step.criteria.find((id) => !criteria.includes(id));
  if (!step.title) return ["this step has no title", "say what it changes."];
  if (unknown) return [`the ticket has no ${unknown}`, `use one of ${criteria.join(", ")}, or add it to the ticket.`];
  if (step.why === "" || step.fixes === "")
    return [
      "this marker lacks its text",
      "write it as `(no test: <reason>)`, `(visual: <what shows>)` or `(fixes: <test>)`.",
    ];
  if (step.mode === "refactor" && step.criteria.length > 0) {
    return ["a refactor changes no behaviour, so it covers no criterion", "remove `(refactor)` or the criterion."];
  }
  if (earlier.some(({ title, finding }) => title === step.title && finding === step.finding)) {
    return ["an earlier step has the same title", "give each step its own."];
  }
  return undefined;
}

/** Edits lines in place, and so keeps everything else as its author saved it. */
function editLines(text: string, edit: (lines: string[], newline: string) => void): string {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  edit(lines, text.match(/\r\n|\n|\r/)?.[0] ?? "\n");
  return lines.join("");
}

export const setTicks = (text: string, isDone: (step: Step) => boolean): string =>
  editLines(text, (lines) => {
    for (const step of readSteps(text)) {
      lines[step.line - 1] = lines[step.line - 1]?.replace(BULLET, `$1$2[${isDone(step) ? "x" : " "}] `) ?? "";
    }
  });

export function appendSteps(text: string, additions: string[]): string {
  const last = readSteps(text).at(-1)?.line ?? readSection(text, "steps")?.line;
  if (last === undefined) return appendSteps(`${text}\n## Steps\n`, additions);
  return editLines(text, (lines, newline) => {
    const indent = lines[last - 1]?.match(BULLET)?.[1] ?? "";
    const continues = (line = "") => line.trim() !== "" && !/^(#|```|~~~|<!--)/.test(line);
    let end = last;
    while (continues(lines[end]) || (lines[end]?.trim() === "" && /^\s{2,}\S/.test(lines[end + 1] ?? ""))) end++;
    if (!/[\r\n]$/.test(lines[end - 1] ?? "")) lines[end - 1] += newline;
    lines.splice(end, 0, ...additions.map((addition) => `${indent}- [ ] ${addition}${newline}`));
  });
}

export const findingLine = ({ title, finding }: Step): string =>
  `${markdownText(title).replace(/[()]/g, "\\$&")} (finding ${finding})`;

export const markUntested = (text: string, { title, finding, why }: Step): string =>
  editLines(text, (lines) => {
    const step = readSteps(text).find((each) => (finding ? each.finding === finding : each.title === title));
    if (!step) return;
    const ending = / *(\(no test:[^()]*\))? *(\(finding F\d+\))? *(?=[\r\n]*$)/;
    lines[step.line - 1] =
      lines[step.line - 1]?.replace(ending, (_, __, tag) => ` (no test: ${why})${tag ? ` ${tag}` : ""}`) ?? "";
  });

export const withoutFinding = (text: string, id: string): string =>
  editLines(text, (lines) => {
    const step = readSteps(text).find(({ finding }) => finding === id);
    if (step) lines.splice(step.line - 1, 1);
  });

import { BadInput } from "../../util/errors.ts";
import { listSome, markdownText } from "../../util/text.ts";
import type { Step, TicketDefinition } from "../state.ts";
import { type Item, type List, readSection, readWholeSection } from "./markdown.ts";
import { readStep } from "./step-line.ts";

export { readStep };

export type PlannedStep = Step & Item;

type Fault = { reason: string; remedy: string };

const STEPS: List = { title: "steps", noun: "step", select: stepsAmong };

const isMarked = ({ criteria, mode, fixes, finding }: Step) =>
  criteria.length > 0 || mode !== "test-first" || Boolean(fixes) || Boolean(finding);

function stepsAmong(items: Item[] = []): PlannedStep[] {
  const steps = items.map((item) => Object.assign(readStep(item.text), item));
  // Beside checkboxes, a plain bullet is a note.
  const usesCheckboxes = steps.some(({ hasCheckbox }) => hasCheckbox);
  return usesCheckboxes ? steps.filter((step) => step.hasCheckbox || isMarked(step)) : steps;
}

/** Checks nothing, so it also reads a plan from an old commit. */
export const readSteps = (text: string): PlannedStep[] => stepsAmong(readSection(text, STEPS.title)?.items);

/** `finished` are steps that stand even if the file no longer lists them. */
export function parsePlan(text: string, label: string, ticket: TicketDefinition, finished: Step[] = []): Step[] {
  const section = readWholeSection(text, label, STEPS);
  const steps = stepsAmong(section?.items);
  const headingLine = section?.heading.line ?? 1;
  const problem = (line: number, { reason, remedy }: Fault) => new BadInput(`${label}:${line}: ${reason}.`, remedy);
  const [first] = steps;
  if (!first) {
    const remedy = "under `## Steps`, add lines like `- [ ] <what changes> (AC1)`.";
    throw problem(headingLine, { reason: "the plan has no steps", remedy });
  }

  const ids = new Set(ticket.criteria.map(({ id }) => id));
  const finishedTitles = new Set(finished.map(({ title }) => title));
  const seen = new Set<string>();
  for (const step of steps) {
    // A finished step may name a criterion that was dropped since.
    const fault = faultOf(step, finishedTitles.has(step.title) ? new Set(step.criteria) : ids);
    if (fault) throw problem(step.line, fault);
    const name = `${step.title}\n${step.finding}`;
    if (seen.has(name)) {
      throw problem(step.line, { reason: "an earlier step has the same title", remedy: "give each step its own." });
    }
    seen.add(name);
  }

  const unfinished = steps.filter(({ title }) => !finishedTitles.has(title));
  const covered = new Set([...finished, ...unfinished].flatMap(({ criteria }) => criteria));
  const missed = [...ids].find((id) => !covered.has(id));
  if (missed) {
    const remedy = `add \`- [ ] <what changes> (${missed})\`.`;
    throw problem(headingLine, { reason: `no step covers ${missed}`, remedy });
  }

  const mayReproduce = first.mode === "test-first" || first.criteria.length > 0;
  if (ticket.kind === "bug" && finished.length === 0 && !mayReproduce) {
    const reason = "a bug starts with a test that reproduces it";
    throw problem(first.line, { reason, remedy: "put that step first." });
  }
  return steps.map(({ text }) => readStep(text));
}

function faultOf(step: Step, knownCriteria: Set<string>): Fault | undefined {
  if (!step.title) return { reason: "this step has no title", remedy: "say what it changes." };
  const unknown = step.criteria.find((id) => !knownCriteria.has(id));
  if (unknown) {
    return {
      reason: `the ticket has no ${unknown}`,
      remedy: `use one of ${listSome([...knownCriteria], 20)}, or add it to the ticket.`,
    };
  }
  if (step.why === "" || step.fixes === "") {
    return {
      reason: "this marker lacks its text",
      remedy: "write it as `(no test: <reason>)`, `(visual: <what shows>)` or `(fixes: <test>)`.",
    };
  }
  if (step.mode === "refactor" && step.criteria.length > 0) {
    return {
      reason: "a refactor changes no behaviour, so it covers no criterion",
      remedy: "remove `(refactor)` or the criterion.",
    };
  }
  return undefined;
}

// The edits below change single lines, so that everything else stays as its author saved it.

const AFTER_LINE_BREAK = /(?<=\n|\r(?!\n))/;
const LINE_BREAK = /\r\n|\n|\r/;
const CHECKBOX = /\[[\sxX]?\]/;
/** Not anchored, since a colour code or a comment may stand before it. */
const FIRST_BULLET = /(?:[-*+•]|\d[.)])(?<!--)\s+/;
const NO_TEST_AT_END = /\(no test:[^()]*\)$/;
const FINDING_AT_END = /\(finding F\d+\)$/;

const linesWithBreaks = (text: string) => text.split(AFTER_LINE_BREAK);

function withTick(line: string, step: PlannedStep, isDone: boolean): string {
  const box = isDone ? "[x]" : "[ ]";
  if (!step.hasCheckbox) return line.replace(FIRST_BULLET, `$&${box} `);
  return step.isTicked === isDone ? line : line.replace(CHECKBOX, box);
}

export function setTicks(text: string, isDone: (step: Step) => boolean): string {
  const lines = linesWithBreaks(text);
  for (const step of readSteps(text)) lines[step.line - 1] = withTick(lines[step.line - 1] ?? "", step, isDone(step));
  return lines.join("");
}

export function appendSteps(text: string, additions: string[]): string {
  const newline = text.match(LINE_BREAK)?.[0] ?? "\n";
  const lines = linesWithBreaks(text);
  const section = readSection(text, STEPS.title);
  const last = stepsAmong(section?.items).at(-1);
  const indent = (last && lines[last.line - 1]?.match(/^\s*/)?.[0]) ?? "";
  const added = additions.map((addition) => `${indent}- [ ] ${addition}${newline}`).join("");
  if (!section) return `${text}${newline}## Steps${newline}${added}`;

  const end = (last ?? section.heading).lastLine;
  const missingBreak = LINE_BREAK.test(lines[end - 1] ?? "") ? "" : newline;
  return lines.toSpliced(end, 0, missingBreak + added).join("");
}

export const findingLine = ({ title, finding }: Step): string =>
  `${markdownText(title).replace(/[()]/g, "\\$&")} (finding ${finding})`;

/** Puts the marker at the end of the line, in place of an earlier one, and in front of a finding's tag. */
function withNoTest(line: string, why: string | undefined): string {
  const content = line.trimEnd();
  const tag = content.match(FINDING_AT_END)?.[0];
  const start = content.replace(FINDING_AT_END, "").trimEnd().replace(NO_TEST_AT_END, "").trimEnd();
  return `${start} (no test: ${why})${tag ? ` ${tag}` : ""}${line.slice(content.length)}`;
}

export function markUntested(text: string, { title, finding, why }: Step): string {
  const step = readSteps(text).find((each) => (finding ? each.finding === finding : each.title === title));
  if (!step) return text;
  const lines = linesWithBreaks(text);
  const index = step.lastTextLine - 1;
  return lines.with(index, withNoTest(lines[index] ?? "", why)).join("");
}

export function withoutFinding(text: string, id: string): string {
  const step = readSteps(text).find(({ finding }) => finding === id);
  if (!step) return text;
  const lines = linesWithBreaks(text);
  return [...lines.slice(0, step.line - 1), ...lines.slice(step.lastTextLine)].join("");
}

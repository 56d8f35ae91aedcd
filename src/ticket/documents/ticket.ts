import { stringify } from "yaml";
import * as z from "zod/mini";
import { BadInput } from "../../util/errors.ts";
import { oneLine } from "../../util/text.ts";
import { parseYaml } from "../../util/yaml.ts";
import { budgetSchema } from "../config/budget.ts";
import type { Criterion, Lane, TicketDefinition } from "../state.ts";
import { type Item, type List, readSection, readWholeSection } from "./markdown.ts";
import { splitLines } from "./markdown-blocks.ts";
import { laneInOldTicket } from "./migration.ts";

const word = z.pipe(
  z.union([z.string(), z.number()]),
  z.transform((value) => oneLine(String(value))),
);
const words = z.optional(z.union([word, z.array(word)]));

const frontMatterSchema = z.strictObject({
  title: word.check(z.minLength(1)),
  kind: z.optional(z.pipe(z.string().check(z.toLowerCase()), z.enum(["feature", "bug", "chore"]))),
  lane: z.optional(z.enum(["quick", "harden"])),
  scope: words,
  blockedBy: words,
  priority: z.optional(z.int().check(z.positive())),
  model: z.optional(word),
  tracker: z.optional(
    z.string().check(z.regex(/^(github|beads):\w\S*$/, "must be like github:owner/repo#12 or beads:bd-a1")),
  ),
  budget: z.optional(budgetSchema),
});

const FRONT_MATTER_EDGE = /^--- *$/;
/** The YAML parser needs seconds for a megabyte. */
const LONGEST_FRONT_MATTER = 50_000;
const UNQUOTED_TITLE = /^title: *[^"'\s]/;
const HASH_BEFORE_WORD = / #\S/;

const LABEL_NUMBER = /^[*_`[]*AC[ -]?(\d+)/;
const LABEL_PUNCTUATION = /[*_`\]]{0,2}\s*[:.)–—-](?:[*_`]{1,2}(?=\s|$))?/;
const LABEL_BARE_END = /[*_`\]]{0,2}(?=\s|$)/;
/** `AC1:`, `**AC 1.**`, `[AC-1]` and the like. Captures the number. */
const CRITERION_LABEL = new RegExp(
  `${LABEL_NUMBER.source}(?:${LABEL_PUNCTUATION.source}|${LABEL_BARE_END.source})\\s*`,
  "i",
);

export const CRITERIA: List = {
  title: "acceptance criteria",
  label: CRITERION_LABEL,
  noun: "criterion",
  select: (items) => items.filter(({ text }) => CRITERION_LABEL.test(text)),
};

export const ticketTemplate = (title = "", kind = "feature"): string => `---
${title ? stringify({ title }, { lineWidth: 0 }) : "title:\n"}kind: ${kind} # feature, bug or chore
scope: [] # globs of the files that this may change
blockedBy: []
---
## Goal
<!-- Who needs what, and why. For a bug: how to reproduce it, what happens and what should. -->

## Acceptance criteria
<!-- One behaviour a line, each of which a test can show. -->
- AC1:

## Constraints

## Non-goals

## Known unknowns
`;

const BODIES = {
  quick: "This is a small change, with no criteria and no plan.",
  harden: "Each failure that the critic finds in the files in scope becomes a step.",
};

/** A ticket with no criteria. Its `lane` is for the board, which sees the file and not the commits. */
export function bareTicket({ title, kind, scope }: TicketDefinition, lane: keyof typeof BODIES): string {
  const frontMatter = { title, kind, lane, scope: scope.length > 0 ? scope : undefined };
  return `---\n${stringify(frontMatter, { lineWidth: 0 })}---\n${BODIES[lane]}\n`;
}

/** A ticket is only ever promoted, so of several lanes the one that asks the most holds. */
const STRICTEST_FIRST: Lane[] = ["full", "harden", "quick"];

/** The lane of the ticket whose ticket.md is `text`. `recorded` are the lanes that its state and its commits name. */
export function laneOf(text: string, recorded: Lane[] = []): Lane {
  if (readSection(text, CRITERIA.title)) return "full";
  const strictest = STRICTEST_FIRST.find((lane) => recorded.includes(lane));
  return strictest ?? laneInFrontMatter(text) ?? laneInOldTicket(text) ?? "full";
}

function laneInFrontMatter(text: string): Lane | undefined {
  try {
    return readFrontMatter(text, "ticket.md").lane;
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/** `label` is how messages name the file. */
export function parseTicket(
  text: string,
  label: string,
  { needsCriteria } = { needsCriteria: true },
): TicketDefinition {
  const { title, kind = "feature", scope = [], blockedBy = [], lane: _, ...rest } = readFrontMatter(text, label);
  const criteria = needsCriteria ? readCriteria(text, label) : [];
  return { title, kind, criteria, scope: [scope].flat(), blockedBy: [blockedBy].flat(), ...rest };
}

function readFrontMatter(text: string, label: string): z.infer<typeof frontMatterSchema> {
  const [opening = "", ...lines] = splitLines(text.trimStart());
  const openingLine = splitLines(text.slice(0, text.indexOf(opening))).length;
  const end = lines.findIndex((line) => FRONT_MATTER_EDGE.test(line));
  if (!FRONT_MATTER_EDGE.test(opening) || end < 0) {
    const remedy = "start the file with `---`, `title: …`, `kind: feature` and `---`, each on its own line.";
    throw new BadInput(`${label}:1: the ticket has no front matter between two \`---\` lines.`, remedy);
  }
  const block = lines.slice(0, end);
  const cutTitle = block.findIndex((line) => UNQUOTED_TITLE.test(line) && HASH_BEFORE_WORD.test(line));
  if (cutTitle >= 0) {
    const line = openingLine + 1 + cutTitle;
    throw new BadInput(`${label}:${line}: YAML would drop the title from \` #\` on.`, "put the title in quotes.");
  }
  const yaml = ["", ...block].join("\n");
  if (yaml.length > LONGEST_FRONT_MATTER) {
    throw new BadInput(
      `${label}:${openingLine}: the front matter is over the limit of ${LONGEST_FRONT_MATTER} characters.`,
      "shorten it, with globs in `scope` in place of single files.",
    );
  }
  return parseYaml(yaml, frontMatterSchema, label, openingLine);
}

function readCriteria(text: string, label: string): Criterion[] {
  const example = "`- AC1: <behaviour that a test can show>`";
  const section = readWholeSection(text, label, CRITERIA);
  if (!section?.items.length) {
    const line = section?.heading.line ?? splitLines(text.trimEnd()).length;
    const remedy = `under \`## Acceptance criteria\`, add lines like ${example}.`;
    throw new BadInput(`${label}:${line}: the ticket has no acceptance criteria.`, remedy);
  }
  const criteria = new Map<string, Criterion>();
  for (const item of section.items) {
    const problem = (reason: string, remedy: string) => new BadInput(`${label}:${item.line}: ${reason}.`, remedy);
    const number = item.text.match(CRITERION_LABEL)?.[1];
    if (!number) throw problem("this criterion has no label", `write it as ${example}.`);
    const criterion = { id: `AC${Number(number)}`, text: criterionText(item) };
    if (!criterion.text) throw problem(`${criterion.id} is empty`, `write it as ${example}.`);
    if (criteria.has(criterion.id)) throw problem(`${criterion.id} is used twice`, "renumber it.");
    criteria.set(criterion.id, criterion);
  }
  return [...criteria.values()];
}

export const criterionText = ({ text, detail }: Item): string =>
  oneLine(`${text.replace(CRITERION_LABEL, "")} ${detail}`);

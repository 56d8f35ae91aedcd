import matter from "gray-matter";
import { stringify } from "yaml";
import * as z from "zod/mini";
import { BadInput } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import { parseYaml } from "../base/yaml.ts";
import { budgetSchema } from "../config/budget.ts";
import type { Criterion, Lane, Ticket } from "../workflow/state.ts";
import { readSection } from "./markdown.ts";

const word = z.pipe(
  z.union([z.string(), z.number()]),
  z.transform((value) => oneLine(String(value))),
);
const words = z.optional(z.union([word, z.array(word)]));

const frontMatterSchema = z.strictObject({
  title: word.check(z.minLength(1)),
  kind: z.optional(z.pipe(z.string().check(z.toLowerCase()), z.enum(["feature", "bug", "chore"]))),
  scope: words,
  blockedBy: words,
  priority: z.optional(z.int().check(z.positive())),
  model: z.optional(word),
  tracker: z.optional(
    z.string().check(z.regex(/^(github|beads):\w\S*$/, "must be like github:owner/repo#12 or beads:bd-a1")),
  ),
  budget: z.optional(budgetSchema),
});

export const CRITERION_LABEL =
  /^[*_`[]*AC[ -]?(\d+)(?:[*_`\]]{0,2}\s*[:.)–—-](?:[*_`]{1,2}(?=\s|$))?|[*_`\]]{0,2}(?=\s|$))\s*/i;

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
  quick: "A small change, made in the quick lane.",
  harden: "The critic reads the files in scope, and each failure that it finds becomes a step.",
};

/** A ticket with no criteria. Its body is all that tells another clone which lane it is in. */
export const bareTicket = ({ title, kind, scope }: Ticket, lane: keyof typeof BODIES): string =>
  `---\n${stringify({ title, kind, ...(scope.length > 0 && { scope }) }, { lineWidth: 0 })}---\n${BODIES[lane]}\n`;

export function laneOf(text: string): Lane {
  if (readSection(text, "acceptance criteria")) return "full";
  return (["quick", "harden"] as const).find((lane) => text.includes(BODIES[lane])) ?? "full";
}

/** `label` is how messages name the file. */
export function parseTicket(text: string, label: string, { needsCriteria } = { needsCriteria: true }): Ticket {
  const { title, kind = "feature", scope = [], blockedBy = [], ...rest } = readFrontMatter(text, label);
  const criteria = needsCriteria ? readCriteria(text, label) : [];
  return { title, kind, criteria, scope: [scope].flat(), blockedBy: [blockedBy].flat(), ...rest };
}

function readFrontMatter(text: string, label: string): z.infer<typeof frontMatterSchema> {
  const document = text.trimStart().replace(/\r\n?/g, "\n");
  const firstLine = text.slice(0, text.length - text.trimStart().length).split("\n").length;
  // Only plain `---` is let through: gray-matter would evaluate `---js`.
  if (!/^--- *\n(.*\n)*?--- *(\n|$)/.test(document)) {
    const remedy = "start the file with `---`, `title: …`, `kind: feature` and `---`, each on its own line.";
    throw new BadInput(`${label}:1: the ticket has no front matter between two \`---\` lines.`, remedy);
  }
  const block = matter(document, { engines: { yaml: () => ({}) } }).matter ?? "";
  const cut = block.match(/^title: *([^"'\s].*? #\S.*)$/m);
  if (cut) {
    const line = firstLine + block.slice(0, cut.index).split("\n").length - 1;
    throw new BadInput(`${label}:${line}: YAML would drop the title from \` #\` on.`, "put the title in quotes.");
  }
  return parseYaml(block, frontMatterSchema, label, firstLine);
}

function readCriteria(text: string, label: string): Criterion[] {
  const example = "`- AC1: <behaviour that a test can show>`";
  const section = readSection(text, "acceptance criteria", CRITERION_LABEL);
  if (!section?.items.length) {
    const line = section?.line ?? text.trimEnd().split("\n").length;
    const remedy = `under \`## Acceptance criteria\`, add lines like ${example}.`;
    throw new BadInput(`${label}:${line}: the ticket has no acceptance criteria.`, remedy);
  }
  const criteria: Criterion[] = [];
  for (const item of section.items) {
    const problem = (reason: string, remedy: string) => new BadInput(`${label}:${item.line}: ${reason}.`, remedy);
    const [prefix, number] = item.text.match(CRITERION_LABEL) ?? [];
    if (!prefix) throw problem("this criterion has no label", `write it as ${example}.`);
    const criterion = { id: `AC${Number(number)}`, text: oneLine(`${item.text.slice(prefix.length)} ${item.detail}`) };
    if (!criterion.text) throw problem(`${criterion.id} is empty`, `write it as ${example}.`);
    if (criteria.some(({ id }) => id === criterion.id)) throw problem(`${criterion.id} is used twice`, "renumber it.");
    criteria.push(criterion);
  }
  return criteria;
}

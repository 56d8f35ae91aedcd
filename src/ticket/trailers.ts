// What Pawl's commits tell another clone. All of it is a claim: a step is proved again, and no trailer opens a gate.

import { isTicketId, type TicketId } from "../util/ids.ts";
import type { Lane, Proof, Step, TicketState, TrackedFinding, Verdict } from "./state.ts";
import { nameLine, type Trailer, textLines, trailersIn, withoutSquashIndent, withTrailers } from "./trailer-lines.ts";

/** These hold free text, which may go over several lines. */
const TEXT_TRAILERS = ["Criteria", "Removed", "Adopted", "Exemption", "Review", "Review-Finding"];

const valuesOf = (message: string, wanted: string): string[] =>
  trailersIn(message, TEXT_TRAILERS)
    .filter(({ name }) => name === wanted)
    .map(({ value }) => value);

// Every commit

/** For `git log --grep`. */
export const NAMES_A_TICKET = "^Pawl-Ticket:";

/** `stepLines` come from `stepTrailers` and `adoptionTrailer`, if the commit ends a step. */
export function commitMessage(text: string, state: TicketState, record: TicketRecord, stepLines: string[]): string {
  return withTrailers(text, [
    nameLine("Ticket", state.id),
    nameLine("Lane", state.lane),
    ...(state.stack ? [nameLine("Base", state.base)] : []),
    ...stepLines,
    ...recordTrailers(record),
  ]);
}

export function readTicketClaim(message: string): { id: TicketId | undefined; base: string | undefined } {
  return { id: valuesOf(message, "Ticket").findLast(isTicketId), base: valuesOf(message, "Base").at(-1) };
}

// The commit that ends a step

export function stepTrailers(number: number, step: Step, proof: Omit<Proof, "commit">): string[] {
  // The reason of a `(no test: …)` step is in the plan already.
  const isInPlan = proof.by !== "covered" && proof.lostWhy === step.why;
  return [
    nameLine("Step", `${number}`),
    nameLine("Proof", proof.by),
    ...(step.criteria.length > 0 ? [textLines("Criteria", step.criteria.join(", "))] : []),
    ...(step.finding ? [nameLine("Finding", step.finding)] : []),
    ...(proof.lostWhy && !isInPlan ? [textLines("Removed", proof.lostWhy)] : []),
  ];
}

export type StepClaim = {
  ticket: TicketId | undefined;
  number: number;
  proof: Proof["by"];
  criteria: string[];
  finding: string | undefined;
};

const PROOFS_WITHOUT_RED = ["covered", "refactor", "no-test", "visual", "quick", "override"] as const;
const CRITERION_ID = /AC\d+/g;

/** A squashed commit has several. */
export const readStepNumbers = (message: string): number[] => valuesOf(message, "Step").map(Number);

/** Steps that were squashed read as one. It is test-first unless each of them names an exemption. */
export function readStepClaim(message: string): StepClaim | undefined {
  const number = readStepNumbers(message).at(-1);
  if (number === undefined || !Number.isInteger(number)) return undefined;
  const proofs = valuesOf(message, "Proof").map((proof) => PROOFS_WITHOUT_RED.find((each) => each === proof));
  const exemption = proofs.includes(undefined) ? undefined : proofs.at(-1);
  return {
    ticket: readTicketClaim(message).id,
    number,
    proof: exemption ?? "test-first",
    criteria: [...new Set(valuesOf(message, "Criteria").join().match(CRITERION_ID))],
    finding: valuesOf(message, "Finding").at(-1),
  };
}

export const givesReasonForLostTests = (message: string): boolean => valuesOf(message, "Removed").length > 0;

/** The last commit of a colleague's work. Once a rebase has changed its id, the subject finds it. */
export type Adoption = { commit: string; subject: string };

export const adoptionTrailer = ({ commit, subject }: Adoption): string => textLines("Adopted", `${commit} ${subject}`);

export function readAdoption(message: string): Adoption | undefined {
  const [commit, ...words] = valuesOf(message, "Adopted")[0]?.split(" ") ?? [];
  return commit ? { commit, subject: words.join(" ") } : undefined;
}

// Rounds of review and exemptions, each in the first commit after it

export type RecordedRound = {
  number: number;
  passed: boolean;
  verdicts: Record<string, Verdict["verdict"]>;
  /** Those that the round raised, and those whose status changed. */
  findings: TrackedFinding[];
};

export type TicketRecord = {
  rounds: RecordedRound[];
  exemptions: string[];
  /** Why tests are gone, where no step's own trailer says. */
  reasonForLostTests?: string | undefined;
};

const recordTrailers = ({ rounds, exemptions, reasonForLostTests }: TicketRecord): string[] => [
  ...(reasonForLostTests ? [textLines("Removed", reasonForLostTests)] : []),
  ...exemptions.map((exemption) => textLines("Exemption", exemption)),
  ...rounds.flatMap((round) => [
    textLines("Review", describeRound(round)),
    ...round.findings.map((finding) => textLines("Review-Finding", describeFinding(finding))),
  ]),
];

const LANES: Lane[] = ["full", "quick", "harden"];

/** What `message` says of the ticket `id`. A squashed commit may speak of several tickets, lanes and rounds. */
export function readRecord(message: string, id: TicketId): TicketRecord & { lanes: Lane[] } {
  const record: TicketRecord & { lanes: Lane[] } = { lanes: [], rounds: [], exemptions: [] };
  let round: RecordedRound | undefined;
  for (const { name, value } of trailersOfTicket(withoutSquashIndent(message), id)) {
    switch (name) {
      case "Lane":
        record.lanes.push(...LANES.filter((lane) => lane === value));
        break;
      case "Removed":
        record.reasonForLostTests = value;
        break;
      case "Exemption":
        record.exemptions.push(value);
        break;
      case "Review":
        round = parseRound(value);
        if (round) record.rounds.push(round);
        break;
      case "Review-Finding":
        round?.findings.push(...parseFinding(value, round.number));
        break;
    }
  }
  return record;
}

/** A trailer belongs to the ticket that was named last before it. */
function trailersOfTicket(message: string, id: TicketId): Trailer[] {
  const own: Trailer[] = [];
  let ticket: string | undefined;
  for (const trailer of trailersIn(message, TEXT_TRAILERS)) {
    if (trailer.name === "Ticket") ticket = trailer.value;
    else if (ticket === id) own.push(trailer);
  }
  return own;
}

/** As in `round 1 failed (code-reviewer: fail, security-reviewer: pass)`. */
function describeRound({ number, passed, verdicts }: RecordedRound): string {
  const said = Object.entries(verdicts).map(([reviewer, verdict]) => `${reviewer}: ${verdict}`);
  return `round ${number} ${passed ? "passed" : "failed"}${said.length > 0 ? ` (${said.join(", ")})` : ""}`;
}

const ROUND = /^round (\d{1,6}) (passed|failed)\b/;
const VERDICT = /([\w-]+): (pass|fail)\b/g;

function parseRound(value: string): RecordedRound | undefined {
  const [, number, outcome] = value.match(ROUND) ?? [];
  if (!number) return undefined;
  const verdicts = [...value.matchAll(VERDICT)].map(([, reviewer, verdict]) => [reviewer, verdict]);
  return { number: Number(number), passed: outcome === "passed", verdicts: Object.fromEntries(verdicts), findings: [] };
}

const quote = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
const unquote = (quoted: string) => quoted.slice(1, -1).replace(/\\(.)/g, "$1");

/** As in `F1 open (important, from critic, in "src/math.js", line 2): NaN passes through`. */
function describeFinding({ id, status, severity, reviewers, file, line, why, summary }: TrackedFinding): string {
  const details = [
    severity,
    `from ${reviewers.join(" and ")}`,
    ...(file ? [`in ${quote(file)}`] : []),
    ...(line ? [`line ${line}`] : []),
    ...(why ? [`because ${quote(why)}`] : []),
  ];
  return `${id} ${status} (${details.join(", ")}): ${summary}`;
}

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;
const FINDING = new RegExp(
  [
    /^(?<id>F\d+) (?<status>open|closed|raised again|dismissed) /.source,
    /\((?<severity>important|nit), from (?<reviewers>[\w -]+)/.source,
    `(?:, in (?<file>${QUOTED}))?`,
    /(?:, line (?<line>\d+))?/.source,
    `(?:, because (?<why>${QUOTED}))?`,
    /\): ?(?<summary>.*)/.source,
  ].join(""),
);

type FindingText = Pick<TrackedFinding, "id" | "status" | "severity" | "summary" | "file" | "why"> & {
  reviewers: string;
  line?: string;
};

/** Empty if `value` is no finding. */
function parseFinding(value: string, round: number): TrackedFinding[] {
  const parts = value.match(FINDING)?.groups as FindingText | undefined;
  if (!parts) return [];
  const { reviewers, file, line, why } = parts;
  return [
    {
      ...parts,
      round,
      reviewers: reviewers.split(" and "),
      file: file && unquote(file),
      line: line ? Number(line) : undefined,
      why: why && unquote(why),
    },
  ];
}

import { closingNothing } from "../util/closing-words.ts";
import type { TicketId } from "../util/ids.ts";
import { isTicketId } from "../util/ids.ts";
import { oneLine } from "../util/text.ts";
import type { Proof, Step, TicketState } from "./state.ts";

/** What a step's commit says about itself. It is a claim, which `pawl verify` checks. */
export function stepTrailers(state: TicketState, number: number, step: Step, proof: Omit<Proof, "commit">): string {
  // The reason of a `(no test: …)` step is in the plan already.
  const isInPlan = proof.by !== "covered" && proof.lostWhy === step.why;
  const trailers = [
    ["Pawl-Ticket", state.id],
    ["Pawl-Step", `${number}`],
    ["Pawl-Proof", proof.by],
    ["Pawl-Criteria", step.criteria.join(", ")],
    ["Pawl-Finding", step.finding],
    ["Pawl-Base", state.stack && state.base],
    ["Pawl-Removed", isInPlan ? undefined : closingNothing(proof.lostWhy ?? "")],
  ];
  const lines = trailers.flatMap(([name, value]) => (value ? [`${name}: ${oneLine(value)}`] : []));
  return lines.join("\n");
}

export type StepClaim = {
  ticket: TicketId | undefined;
  number: number;
  proof: Proof["by"];
  criteria: string[];
  finding: string | undefined;
  /** The reason for tests that the step removed or skipped. */
  removed: string | undefined;
};

const EXEMPTIONS = ["covered", "refactor", "no-test", "visual", "quick", "override"] as const;

/** Read from any line, since a commit-msg hook or a squash may have put text after them. */
export const trailerValues = (message: string, name: string): string[] =>
  [...message.matchAll(new RegExp(`^${name}: *(\\S.*?)\\s*$`, "gm"))].map(([, value = ""]) => value);

/** Steps that were squashed read as one. It is test-first unless each of them names an exemption. */
export function readTrailers(message: string): StepClaim | undefined {
  const values = (name: string) => trailerValues(message, `Pawl-${name}`);
  const number = Number(values("Step").at(-1));
  if (!Number.isInteger(number)) return undefined;
  const exemptions = values("Proof").map((proof) => EXEMPTIONS.find((each) => each === proof));
  return {
    ticket: values("Ticket").findLast(isTicketId),
    number,
    proof: (!exemptions.includes(undefined) && exemptions.at(-1)) || "test-first",
    criteria: [...new Set(values("Criteria").join().match(/AC\d+/g))],
    finding: values("Finding").at(-1),
    removed: values("Removed").at(-1),
  };
}

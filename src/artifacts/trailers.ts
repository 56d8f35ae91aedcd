import { oneLine } from "../base/text.ts";
import type { Proof, Step } from "../workflow/state.ts";

/** What a step's commit says about itself. It is a claim, which `pawl verify` checks. */
export function stepTrailers(ticket: string, number: number, step: Step, proof: Omit<Proof, "commit">): string {
  const trailers = [
    ["Pawl-Ticket", ticket],
    ["Pawl-Step", `${number}`],
    ["Pawl-Proof", proof.by],
    ["Pawl-Criteria", step.criteria.join(", ")],
    ["Pawl-Finding", step.finding],
  ];
  return trailers.flatMap(([name, value]) => (value ? [`${name}: ${oneLine(value)}`] : [])).join("\n");
}

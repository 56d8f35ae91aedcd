import { withDefaults } from "./config/config.ts";
import { hasFailed } from "./fold-review.ts";
import { type ApprovalRequest, isApproved } from "./oversight.ts";
import type { TicketState } from "./state.ts";
import { finishedSteps } from "./state.ts";

// Gates that wait for the person. Each function gives the approval still missing, if any.

function unlessApproved(state: TicketState, subject: string, what: string): ApprovalRequest | undefined {
  return isApproved(state, subject) ? undefined : { subject, what };
}

const wants = (state: TicketState, gate: "plan" | "tests" | "ship") => state.settings.approvals?.includes(gate);

export function missingTestsApproval(state: TicketState): ApprovalRequest | undefined {
  const { cycle } = state;
  if (!wants(state, "tests") || cycle?.name !== "red" || !cycle.red) return undefined;
  const subject = `tests:${finishedSteps(state).length}:${cycle.firstRed}:${cycle.retests.length}`;
  return unlessApproved(state, subject, "the failing tests of this step");
}

export function missingShipApproval(state: TicketState): ApprovalRequest | undefined {
  const { pass } = state.review;
  if (!wants(state, "ship") || !pass || pass.waived) return undefined;
  return unlessApproved(state, `ship:${pass.diff}`, `shipping ${state.id}`);
}

export function missingPlanApproval(state: TicketState): ApprovalRequest | undefined {
  if (!wants(state, "plan") || state.lane !== "full") return undefined;
  const steps = state.steps.filter((step) => !step.finding).map(({ title, mode, criteria }) => [title, mode, criteria]);
  return unlessApproved(state, `plan:${JSON.stringify(steps)}`, `the plan of ${state.id}`);
}

/** Past the cap on rounds, each further round is the person's decision. */
export function missingRoundApproval(state: TicketState): ApprovalRequest | undefined {
  const { failedRounds, last } = state.review;
  if (!last || !hasFailed(last) || failedRounds < mostRounds(state)) return undefined;
  return unlessApproved(state, `round:${failedRounds}`, `one more round after ${failedRounds} failed reviews`);
}

export const mostRounds = ({ review, settings }: TicketState): number =>
  review.limit ?? withDefaults(settings).limits.reviewRounds;

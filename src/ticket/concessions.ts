import { digest } from "../util/digest.ts";
import { withFinished } from "./fold.ts";
import type { ApprovalRequest } from "./oversight.ts";
import type { Step, TicketDefinition, TicketState } from "./state.ts";
export const isTested = (id: string, steps: Step[]) =>
  steps.some(({ criteria, mode }) => criteria.includes(id) && mode !== "no-test");

/** What the new ticket and plan give up, which only the person may. */
function concessions(state: TicketState, ticket: TicketDefinition, steps: Step[]): string[] {
  const dropped = state.definition.criteria.filter(
    (old) => !ticket.criteria.some(({ id, text }) => id === old.id || text === old.text),
  );
  const hadPlan = state.steps.some(({ criteria }) => criteria.length > 0);
  const wasExempt = (id: string) =>
    hadPlan && state.steps.some(({ criteria }) => criteria.includes(id)) && !isTested(id, state.steps);
  const needsTests = ticket.kind !== "chore" || state.definition.kind !== "chore";
  const exempted = ticket.criteria.filter(
    ({ id }) => !isTested(id, steps) && !wasExempt(id) && (needsTests || isTested(id, state.steps)),
  );
  const isTestFirst = (id: string, all: Step[]) =>
    all.some(({ criteria, mode }) => criteria.includes(id) && mode === "test-first");
  const pictured = ticket.criteria.filter(
    ({ id }) => state.cycle && isTestFirst(id, state.steps) && !isTestFirst(id, steps) && isTested(id, steps),
  );
  const skipsReproduction = state.definition.kind === "bug" && ticket.kind !== "bug";
  return [
    ...dropped.map(({ id, text }) => `dropping ${id} ("${text}")`),
    ...[...exempted, ...pictured].map(({ id, text }) => `leaving ${id} ("${text}") without a test`),
    ...(skipsReproduction ? [`treating the bug as a ${ticket.kind}`] : []),
  ];
}

/** The approval that taking in `ticket` and the `planned` steps needs, if any. */
export function concessionIn(
  state: TicketState,
  ticket: TicketDefinition,
  planned: Step[],
): ApprovalRequest | undefined {
  const what = concessions(state, ticket, withFinished(state, planned)).join(", and ");
  return what ? { subject: `criteria:${digest(what)}`, what } : undefined;
}

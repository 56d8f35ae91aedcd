import { digest } from "../util/digest.ts";
import { withFinished } from "./fold.ts";
import type { ApprovalRequest } from "./oversight.ts";
import type { Criterion, Step, TicketDefinition, TicketState } from "./state.ts";

const coveringSteps = (criterion: string, steps: Step[]) =>
  steps.filter(({ criteria }) => criteria.includes(criterion));

/** A screenshot counts as a test here. */
export const isTested = (criterion: string, steps: Step[]): boolean =>
  coveringSteps(criterion, steps).some(({ mode }) => mode !== "no-test");

const isTestFirst = (criterion: string, steps: Step[]) =>
  coveringSteps(criterion, steps).some(({ mode }) => mode === "test-first");

/** What the new ticket and plan give up, which only the person may. */
function concessions(state: TicketState, ticket: TicketDefinition, steps: Step[]): string[] {
  const before = state.definition;
  const isKept = (old: Criterion) => ticket.criteria.some(({ id, text }) => id === old.id || text === old.text);
  const dropped = before.criteria.filter((old) => !isKept(old));

  const isChore = ticket.kind === "chore" && before.kind === "chore";
  const expectsTest = (id: string) => {
    const wasPlanned = coveringSteps(id, state.steps).length > 0;
    return wasPlanned ? isTested(id, state.steps) : !isChore;
  };
  const untested = ticket.criteria.filter(({ id }) => expectsTest(id) && !isTested(id, steps));
  // Once the work has begun, a screenshot may not take the place of a test that proved hard to pass.
  const leftToScreenshot = ticket.criteria.filter(
    ({ id }) => state.cycle && isTestFirst(id, state.steps) && !isTestFirst(id, steps) && isTested(id, steps),
  );

  const skipsReproduction = before.kind === "bug" && ticket.kind !== "bug";
  return [
    ...dropped.map(({ id, text }) => `dropping ${id} ("${text}")`),
    ...[...untested, ...leftToScreenshot].map(({ id, text }) => `leaving ${id} ("${text}") without a test`),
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

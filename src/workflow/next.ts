import { handOver } from "./budget.ts";
import { awaitedReviewers, hasFailed } from "./fold-review.ts";
import { planHold, roundsHold, shipHold, testsHold } from "./holds.ts";
import { currentStep, isShipped, type Step, stepNumber, type TicketState } from "./state.ts";

export const START_WORK =
  'for a small change run `pawl quick "<title>"`; for anything more use /pawl:refine-ticket (`pawl ticket new <id>`).';

export const askForApproval = (what: string): string =>
  `ask the person to type /pawl:approve for ${what}, and end your turn.`;

export const finishOperation = (operation: string): string =>
  `resolve the conflicts, \`git add\` them and run \`git ${operation} --continue\`.`;

export const REDESIGN =
  "stop and hand over to the person: fixes are not converging, so recommend a redesign. They can type /pawl:approve for one more round, or /pawl:abandon.";

/** `stale`: the files are no longer those that the last green or passed review was for. */
export function nextStep(state: TicketState | undefined, stale = false): string {
  if (!state || state.phase === "idle") return START_WORK;
  const outOfBudget = handOver(state);
  if (outOfBudget) return outOfBudget;
  if (state.lane === "spike")
    return `explore freely; nothing here can be pushed. Leave with \`git switch ${state.base}\`.`;
  const { open } = state.review;
  if (open && hasFailed(open) && (state.phase !== "reviewing" || stale)) return "run `pawl review finish`.";
  if (roundsHold(state)) return REDESIGN;
  const hold = state.phase === "done" && !stale ? shipHold(state) : (planHold(state) ?? testsHold(state));
  if (hold && state.phase !== "refined") return askForApproval(hold.what);
  switch (state.phase) {
    case "refined":
      return `write ${state.settings.paths?.work ?? "work"}/${state.id}/plan.md (/pawl:plan-ticket), then run \`pawl plan\`.`;
    case "planned":
      return "run `pawl implement` (/pawl:tdd-implement).";
    case "implementing":
      return nextInCycle(state, stale);
    case "reviewing": {
      if (!open || stale) {
        const unreviewed = state.lane === "quick" ? ", or `pawl ship` to ask the person to skip the review" : "";
        return `run \`pawl review start\` (/pawl:final-review)${unreviewed}.`;
      }
      const agents = awaitedReviewers(open).filter((name) => !name.startsWith("external"));
      if (agents.length === 0) return "run `pawl review finish`.";
      return `have ${agents.map((name) => `pawl:${name}`).join(" and ")} report (Agent tool), then run \`pawl review finish --wait\`.`;
    }
    case "done":
      if (stale) return "the files changed after the review: run `pawl review start`.";
      if (state.steps.length === 0)
        return `nothing was found, so there is nothing to ship: run \`git switch ${state.base}\`.`;
      if (!isShipped(state)) return "run `pawl ship`.";
      if (state.shipped.left) return state.shipped.left;
      return 'nothing: it is shipped. For comments on the pull request, run `pawl amend --step "<change>"` (/pawl:final-review).';
  }
}

/** A step for a finding or a comment answers to no criterion, so going without a test needs nobody's approval. */
export const mayGoUntested = (step: Step): boolean => Boolean(step.finding) || step.criteria.length === 0;

function describeGoal(state: TicketState, step: Step): string {
  const criteria = state.ticket.criteria.filter(({ id }) => step.criteria.includes(id));
  const goal = criteria.map(({ id, text }) => `${id}: ${text}`).join("; ") || step.title;
  return `"${goal.length > 160 ? `${goal.slice(0, 160)}…` : goal}"`;
}

function nextInCycle(state: TicketState, stale: boolean): string {
  const [step, { cycle }] = [currentStep(state), state];
  if (!step || !cycle) return "run `pawl status`.";
  switch (cycle.name) {
    case "needs-test": {
      if (cycle.red) return "correct the test, then run `pawl test`.";
      const untestable = mayGoUntested(step) ? ' If no test can show it, run `pawl step exempt --why "<reason>"`.' : "";
      return `write a test for ${describeGoal(state, step)}, then run \`pawl test\`.${untestable}`;
    }
    case "needs-stub":
      return "add only the stub that lets the test load (or fix the test's own error), then run `pawl test`.";
    case "red":
      return "write the code that makes the failing test pass, then run `pawl test`.";
    case "green":
      if (step.mode === "quick") return "make the change, then run `pawl step done`.";
      if (step.mode === "visual") return "make the change, then run `pawl step done --screenshot <image>`.";
      if (step.mode !== "test-first") return `once ${describeGoal(state, step)} is done, run \`pawl step done\`.`;
      return stale
        ? "the files changed after green: run `pawl test`."
        : "refactor if it helps, then run `pawl step done`.";
  }
}

/** Where the ticket stands, as in "implementing, step 2/5, red". */
export function position(state: TicketState | undefined): string {
  if (!state) return "idle";
  if (state.lane === "spike") return "spike";
  const step = state.cycle ? `, step ${stepNumber(state)}/${state.steps.length}, ${state.cycle.name}` : "";
  return `${state.phase}${step}`;
}

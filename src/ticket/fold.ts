import type { CommitId, ContentId } from "../util/ids.ts";
import type { Opened, Stamped, TicketEvent } from "./events.ts";
import { foldCycle, openNextStep } from "./fold-cycle.ts";
import { asUnread, awaitedReviewers, failedOpenRound, foldReview } from "./fold-review.ts";
import { foldOversight, NO_OVERSIGHT } from "./oversight.ts";
import type { Review, Round } from "./state.ts";
import {
  type Criterion,
  currentStep,
  finishedSteps,
  isBeforeWork,
  type Step,
  type TestsAtStart,
  type TicketDefinition,
  type TicketState,
} from "./state.ts";

/** A ticket's state is a pure fold of its events. An event that does not fit the phase changes nothing. */
export function foldTicket(state: TicketState | undefined, event: Stamped<TicketEvent>): TicketState {
  if (event.type === "opened") return { ...open(event), parked: state?.parked ?? [] };
  if (!state) throw new Error("the log does not start with the ticket");
  switch (event.type) {
    case "planned":
      if (!isBeforeWork(state)) return state;
      return { ...state, phase: "planned", definition: event.ticket, steps: withFinished(state, event.steps) };
    case "amended":
      return amend(state, event.ticket, event.steps, event.start);
    case "promoted":
      return promote(state, event.ticket);
    case "attached": {
      const review = { ...withoutEvidence(state).review, ...event.review };
      const isPlanned = state.lane === "harden" || event.steps.some((step) => !step.finding);
      const phase = isPlanned ? "planned" : "refined";
      return { ...state, phase, steps: event.steps, cycle: undefined, review };
    }
    case "history-rewritten":
      return followRewrite(state, event.commits, event.start);
    case "rebranched":
      return { ...state, branch: event.branch };
    case "restacked": {
      // The commits of a parent that never merged are now this ticket's, and its reviewers have not read them.
      const kept = event.stack.inherited ? state : withoutEvidence(state);
      return { ...kept, base: event.base, stack: event.stack };
    }
    case "reconfigured":
      return { ...state, settings: event.settings, passes: [], exhausted: undefined };
    case "parked":
      return { ...state, parked: event.parked };
    case "waiting":
      return { ...state, waiting: event.why };
    case "shipped": {
      const { commit, url = state.shipped?.url, left } = event;
      return { ...state, shipped: { commit, url, left, tree: state.review.pass?.tree } };
    }
    case "budget-set":
      return { ...state, budget: { ...state.budget, ...event.budget }, exhausted: undefined };
    case "budget-spent":
      return { ...state, exhausted: { measure: event.measure, what: event.what } };
    case "abandoned":
      return { ...state, phase: "idle", cycle: undefined };
    case "repaired":
      return foldOversight(withoutEvidence(state), event);
    case "baseline":
    case "implementing":
    case "unloadable":
    case "red":
    case "red-withdrawn":
    case "passed":
    case "failed":
    case "retest":
    case "seen-passing":
    case "lists-lost":
    case "collected":
    case "tests-lost":
    case "step-done":
    case "base-moved":
      return foldCycle(state, event);
    case "review-started":
    case "reviewer-launched":
    case "verdict":
    case "review-finished":
    case "review-waived":
    case "rejected":
    case "finding-dismissed":
      return foldReview(state, event);
    default:
      return foldOversight(state, event);
  }
}

function open(event: Stamped<Opened>): TicketState {
  const { lane, ticket: definition } = event;
  const hasOneStep = lane === "quick" || lane === "spike";
  return {
    ...NO_OVERSIGHT,
    id: event.id,
    lane,
    phase: lane === "full" ? "refined" : "planned",
    branch: event.branch,
    base: event.base,
    stack: event.stack,
    adopted: event.adopted,
    mergeBase: event.mergeBase,
    settings: event.settings,
    startedAt: event.at,
    notedFiles: event.notedFiles,
    definition,
    steps: hasOneStep ? [{ title: definition.title, criteria: [], mode: "quick" }] : [],
    budget: definition.budget,
    passes: [],
    parked: [],
    review: { rounds: 0, failedRounds: 0, strict: false, findings: [] },
  };
}

/** A quick ticket becomes a full one, and keeps its finished steps. */
function promote(state: TicketState, definition: TicketDefinition): TicketState {
  const review = { ...state.review, pass: undefined, last: undefined };
  const steps = withFinished(state, []).map((step): Step => (step.done ? step : { ...step, mode: "test-first" }));
  return { ...state, lane: "full", phase: "refined", definition, steps, cycle: undefined, review };
}

/** Drops all that opens a gate, and keeps all that closes one. */
function withoutEvidence(state: TicketState): TicketState {
  const { review } = state;
  return {
    ...state,
    phase: state.phase === "done" ? "reviewing" : state.phase,
    passes: [],
    review: { ...review, pass: undefined, open: failedOpenRound(review), last: review.last && asUnread(review.last) },
  };
}

export const isSameStep = (one: Step, other: Step): boolean =>
  one.finding || other.finding ? one.finding === other.finding : one.title === other.title;

/** Finished steps stand whatever the plan now says, and so does the step of a finding. */
export function withFinished(state: TicketState, planned: Step[]): Step[] {
  const finished = finishedSteps(state);
  const ahead = planned.filter((step) => !finished.some((done) => isSameStep(done, step)));
  const unanswered = state.steps.filter(
    (step) => step.finding && !step.done && !ahead.some((each) => isSameStep(each, step)),
  );
  return [...finished, ...ahead, ...unanswered];
}

function amend(state: TicketState, definition: TicketDefinition, planned: Step[], start: ContentId): TicketState {
  if (state.phase === "idle") return state;
  const review = reviewAfterAmendment(state, definition);
  const amended: TicketState = { ...state, definition, review, steps: withFinished(state, planned) };
  if (isBeforeWork(state)) return amended;

  const isReworded = ({ id, text }: Criterion) => definition.criteria.some((now) => now.id === id && now.text !== text);
  amended.reworded = [...(state.reworded ?? []), ...state.definition.criteria.filter(isReworded)];

  const keepsCycle = state.cycle && asksForSameProof(currentStep(state), currentStep(amended));
  const next = keepsCycle ? amended : openNextStep(amended, state.cycle?.start ?? start);
  return { ...next, cycle: next.cycle && { ...next.cycle, isAmended: true } };
}

function asksForSameProof(before: Step | undefined, after: Step | undefined): boolean {
  const demands = (step?: Step) => JSON.stringify([step?.mode, step?.fixes, step?.criteria, step?.finding]);
  return after !== undefined && demands(before) === demands(after);
}

function reviewAfterAmendment(state: TicketState, definition: TicketDefinition): Review {
  const { review } = state;
  const hasNewCriteria = JSON.stringify(definition.criteria) !== JSON.stringify(state.definition.criteria);
  return {
    ...review,
    pass: undefined,
    open: failedOpenRound(review) ?? voided(review.open),
    last: review.last && hasNewCriteria ? asUnread(review.last) : review.last,
  };
}

/** A round stays open only for a reviewer that is still at work. A late failure still counts; a late pass does not. */
function voided(round: Round | undefined): Round | undefined {
  const hasReviewerAtWork = round && awaitedReviewers(round).some((name) => round.launches[name]);
  return hasReviewerAtWork ? { ...asUnread(round), verdicts: {}, isVoid: true } : undefined;
}

/** `commits` has, for each step, the commit that holds it now. */
function followRewrite(state: TicketState, commits: (CommitId | null)[], start: ContentId): TicketState {
  const moved = state.steps.map((step, index) => movedTo(step, commits[index], index + 1));
  const steps = [...moved.filter(({ done }) => done), ...moved.filter(({ done }) => !done)];
  const isSameProgress = state.steps.every(({ done }, index) => Boolean(done) === Boolean(commits[index]));
  if (isSameProgress) return { ...state, steps, cycle: state.cycle && { ...state.cycle, start } };

  // The tests are known again as they were when the first step that is gone began.
  const firstGone = state.steps.find(({ done }, index) => done && !commits[index])?.done;
  const { knownTests, oldFailures }: TestsAtStart = firstGone
    ? (firstGone.atStart ?? {})
    : { knownTests: state.knownTests };
  const baseline = state.baseline && { ...state.baseline, failing: oldFailures ?? state.baseline.failing };
  const reopened: TicketState = {
    ...withoutEvidence(state),
    steps,
    baseline,
    knownTests: knownTests ?? baseline?.passing,
    seenPassing: undefined,
  };
  return isBeforeWork(state) ? reopened : openNextStep(reopened, start);
}

/** Without a commit the step is open again. It keeps its proof, in case the commit comes back. */
function movedTo(step: Step, commit: CommitId | null | undefined, number: number): Step {
  const proof = step.done ?? step.dropped;
  if (!proof) return step;
  const numbered = { ...proof, number: proof.number ?? number };
  if (!commit) return { ...step, done: undefined, dropped: numbered };
  return { ...step, done: { ...numbered, commit }, dropped: undefined };
}

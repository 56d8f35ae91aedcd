import type { CommitId, ContentId } from "../util/ids.ts";
import type { Opened, Stamped, TicketEvent } from "./events.ts";
import { foldCycle, openNextStep } from "./fold-cycle.ts";
import { awaitedReviewers, foldReview, hasFailed } from "./fold-review.ts";
import { foldOversight, NO_OVERSIGHT } from "./oversight.ts";
import {
  type Criterion,
  currentStep,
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
      if (state.phase !== "refined" && state.phase !== "planned") return state;
      return { ...state, phase: "planned", definition: event.ticket, steps: withFinished(state, event.steps) };
    case "amended":
      return amend(state, event.ticket, event.steps, event.start);
    case "promoted": {
      const review = { ...state.review, pass: undefined, last: undefined };
      const steps = withFinished(state, []).map((step): Step => (step.done ? step : { ...step, mode: "test-first" }));
      return { ...state, lane: "full", phase: "refined", definition: event.ticket, steps, cycle: undefined, review };
    }
    case "attached": {
      const review = { ...withoutEvidence(state).review, ...event.review };
      const phase = event.steps.some((step) => !step.finding) ? "planned" : "refined";
      return { ...state, phase, steps: event.steps, cycle: undefined, review };
    }
    case "history-rewritten":
      return followRewrite(state, event.commits, event.start);
    case "rebranched":
      return { ...state, branch: event.branch };
    case "restacked":
      // The commits of a parent that never merged are now this ticket's, and its reviewers have not read them.
      return { ...(event.stack.inherited ? state : withoutEvidence(state)), base: event.base, stack: event.stack };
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

function open({
  id,
  lane,
  branch,
  base,
  stack,
  adopted,
  mergeBase,
  settings,
  ticket,
  notedFiles,
  at,
}: Stamped<Opened>): TicketState {
  return {
    ...NO_OVERSIGHT,
    ...{ id, lane, branch, base, stack, adopted, mergeBase, settings, definition: ticket, startedAt: at },
    notedFiles,
    phase: lane === "full" ? "refined" : "planned",
    steps: lane === "full" || lane === "harden" ? [] : [{ title: ticket.title, criteria: [], mode: "quick" }],
    budget: ticket.budget,
    passes: [],
    parked: [],
    review: { rounds: 0, failedRounds: 0, strict: false, findings: [] },
  };
}

/** Drops all that opens a gate, and keeps all that closes one. */
function withoutEvidence(state: TicketState): TicketState {
  const { open } = state.review;
  const review = { ...state.review, pass: undefined, open: open && hasFailed(open) ? open : undefined };
  const last = state.review.last && { ...state.review.last, tree: state.review.last.mergeBase };
  return {
    ...state,
    phase: state.phase === "done" ? "reviewing" : state.phase,
    passes: [],
    review: { ...review, last },
  };
}

export const isSameStep = (one: Step, other: Step): boolean =>
  one.finding || other.finding ? one.finding === other.finding : one.title === other.title;

/** Finished steps stand whatever the plan now says, and so does the step of a finding. */
export function withFinished(state: TicketState, planned: Step[]): Step[] {
  const finished = state.steps.filter((step) => step.done);
  const ahead = planned.filter((step) => !finished.some((done) => isSameStep(done, step)));
  const unanswered = state.steps.filter(
    (step) => step.finding && !step.done && !ahead.some((each) => isSameStep(each, step)),
  );
  return [...finished, ...ahead, ...unanswered];
}

function amend(state: TicketState, ticket: TicketDefinition, planned: Step[], start: ContentId): TicketState {
  if (state.phase === "idle") return state;
  const sameCriteria = JSON.stringify(ticket.criteria) === JSON.stringify(state.definition.criteria);
  const { open, last } = state.review;
  // A round with a reviewer still at work is pinned on no files: its fail can be heard, and no pass can.
  const isAtWork = open && awaitedReviewers(open).some((name) => open.launches[name]);
  const kept =
    open && hasFailed(open)
      ? open
      : isAtWork
        ? { ...open, tree: open.mergeBase, verdicts: {}, isVoid: true }
        : undefined;
  // New criteria need a reading of the whole change, which a pin on the merge-base gives.
  const lastRead = last && !sameCriteria ? { ...last, tree: last.mergeBase } : last;
  const review = { ...state.review, pass: undefined, open: kept, last: lastRead };
  const amended = { ...state, definition: ticket, review, steps: withFinished(state, planned) };
  if (state.phase === "refined" || state.phase === "planned") return amended;
  const isReworded = ({ id, text }: Criterion) => ticket.criteria.some((now) => now.id === id && now.text !== text);
  amended.reworded = [...(state.reworded ?? []), ...state.definition.criteria.filter(isReworded)];

  const [before, after] = [currentStep(state), currentStep(amended)];
  const proves = (step?: Step) => JSON.stringify([step?.mode, step?.fixes, step?.criteria, step?.finding]);
  const isSameWork = state.cycle && after && proves(before) === proves(after);
  const next = isSameWork ? amended : openNextStep(amended, state.cycle?.start ?? start);
  return { ...next, cycle: next.cycle && { ...next.cycle, isAmended: true } };
}

function followRewrite(state: TicketState, commits: (CommitId | null)[], start: ContentId): TicketState {
  const moved = state.steps.map((step, index): Step => {
    const proof = step.done ?? step.dropped;
    if (!proof) return step;
    const commit = commits[index];
    const numbered = { ...proof, number: proof.number ?? index + 1 };
    return commit
      ? { ...step, done: { ...numbered, commit }, dropped: undefined }
      : { ...step, done: undefined, dropped: numbered };
  });
  const steps = [...moved.filter(({ done }) => done), ...moved.filter(({ done }) => !done)];
  const isSameProgress = state.steps.every(({ done }, index) => Boolean(done) === Boolean(commits[index]));
  if (isSameProgress) return { ...state, steps, cycle: state.cycle && { ...state.cycle, start } };

  const firstGone = state.steps.find(({ done }, index) => done && !commits[index])?.done;
  const atStart: TestsAtStart = firstGone ? (firstGone.atStart ?? {}) : { knownTests: state.knownTests };
  const { knownTests, oldFailures } = atStart;
  const baseline = state.baseline && { ...state.baseline, failing: oldFailures ?? state.baseline.failing };
  const reopened = {
    ...withoutEvidence(state),
    steps,
    baseline,
    knownTests: knownTests ?? baseline?.passing,
    seenPassing: undefined,
  };
  return state.phase === "refined" || state.phase === "planned" ? reopened : openNextStep(reopened, start);
}

import type { ContentId } from "../util/ids.ts";
import type { ReviewEvent, Stamped } from "./events.ts";
import { findingsAfter, THE_PERSON } from "./findings.ts";
import { openNextStep } from "./fold-cycle.ts";
import type { TrackedFinding } from "./state.ts";
import {
  currentStep,
  isAfterWork,
  openFindings,
  type Review,
  type Round,
  stepForFinding,
  type TicketState,
} from "./state.ts";

export const hasFailed = (round: Round): boolean =>
  Object.values(round.verdicts).some(({ verdict }) => verdict === "fail");

export const awaitedReviewers = (round: Round): string[] => round.reviewers.filter((name) => !round.verdicts[name]);

/** The open round, if a reviewer has failed it. That stands whatever happens next. */
export const failedOpenRound = ({ open }: Review): Round | undefined => (open && hasFailed(open) ? open : undefined);

/** The round as if it had read none of the change, so that the next one reads all of it. */
export const asUnread = (round: Round): Round => ({ ...round, tree: round.mergeBase });

export function foldReview(state: TicketState, event: Stamped<ReviewEvent>): TicketState {
  const { review } = state;
  const { open } = review;
  const update = (change: Partial<Review>): TicketState => ({ ...state, review: { ...review, ...change } });
  const isReviewable = isAfterWork(state) && !failedOpenRound(review);
  switch (event.type) {
    case "review-started": {
      if (!isReviewable) return state;
      const round = { ...event.pin, number: review.rounds + 1, reviewers: event.reviewers, launches: {}, verdicts: {} };
      const started = update({
        open: round,
        strict: event.strict,
        limit: event.limit ?? review.limit,
        pass: undefined,
      });
      return { ...started, phase: "reviewing" };
    }
    case "reviewer-launched": {
      if (open?.number !== event.round) return state;
      const attempts = [...(open.launches[event.reviewer] ?? []), event.at];
      return update({ open: { ...open, launches: { ...open.launches, [event.reviewer]: attempts } } });
    }
    case "verdict": {
      if (open?.number !== event.round || !open.launches[event.reviewer]) return state;
      if (open.isVoid && event.verdict.verdict === "pass") return state;
      // Asking again never helps: of two answers, a fail stands.
      if (open.verdicts[event.reviewer]?.verdict === "fail") return state;
      return update({ open: { ...open, verdicts: { ...open.verdicts, [event.reviewer]: event.verdict } } });
    }
    case "review-finished": {
      const isDecided = open && (hasFailed(open) || awaitedReviewers(open).length === 0);
      return isDecided ? finish(state, open, event.start) : state;
    }
    case "review-waived":
      if (!isReviewable) return state;
      return { ...update({ open: undefined, pass: { ...event.pin, waived: true } }), phase: "done" };
    case "rejected":
      return state.phase === "idle" ? state : reject(state, event.summary, event.start);
    case "finding-dismissed":
      return dismiss(state, event.id, event.why);
  }
}

function dismiss(state: TicketState, id: string, why: string): TicketState {
  const findings = state.review.findings.map(
    (finding): TrackedFinding => (finding.id === id ? { ...finding, status: "dismissed", why } : finding),
  );
  const steps = state.steps.filter((step) => step.done || step.finding !== id);
  const dismissed = { ...state, steps, review: { ...state.review, findings } };
  const wasBeingFixed = currentStep(state)?.finding === id;
  return wasBeingFixed && state.cycle ? openNextStep(dismissed, state.cycle.start) : dismissed;
}

/** The person's feedback is a finding like any other. */
function reject(state: TicketState, summary: string, start: ContentId): TicketState {
  const { review } = state;
  const finding: TrackedFinding = {
    id: `F${review.findings.length + 1}`,
    severity: "important",
    summary,
    round: review.rounds,
    status: "open",
    reviewers: [THE_PERSON],
  };
  const rejected = {
    ...state,
    steps: [...state.steps, stepForFinding(state.lane, finding)],
    review: { ...review, pass: undefined, open: failedOpenRound(review), findings: [...review.findings, finding] },
  };
  return isAfterWork(state) ? openNextStep(rejected, start) : rejected;
}

function finish(state: TicketState, round: Round, start: ContentId): TicketState {
  const findings = findingsAfter(state, round);
  const review = { ...state.review, findings, rounds: round.number, open: undefined, last: round };
  const blocking = openFindings({ ...state, review });
  const hasEveryVerdict = awaitedReviewers(round).length === 0;
  if (blocking.length === 0 && hasEveryVerdict && state.phase === "reviewing") {
    const pass = { tree: round.tree, mergeBase: round.mergeBase, diff: round.diff };
    return { ...state, phase: "done", review: { ...review, pass } };
  }

  const failed = {
    ...state,
    steps: [...state.steps, ...blocking.map((finding) => stepForFinding(state.lane, finding))],
    // A reviewer that gave no verdict has read nothing yet, so the next round cannot skip to the fix.
    review: { ...review, last: hasEveryVerdict ? round : asUnread(round), failedRounds: review.failedRounds + 1 },
  };
  return state.cycle ? failed : openNextStep(failed, start);
}

import type { ContentId } from "../util/ids.ts";
import type { ReviewEvent, Stamped } from "./events.ts";
import { findingsAfter, THE_PERSON } from "./findings.ts";
import { openNextStep } from "./fold-cycle.ts";
import { openFindings, type Review, type Round, type Step, type TicketState } from "./state.ts";

export const hasFailed = (round: Round): boolean =>
  Object.values(round.verdicts).some(({ verdict }) => verdict === "fail");

export const awaitedReviewers = (round: Round): string[] => round.reviewers.filter((name) => !round.verdicts[name]);

export function foldReview(state: TicketState, event: Stamped<ReviewEvent>): TicketState {
  const { review } = state;
  const { open } = review;
  const update = (change: Partial<Review>): TicketState => ({ ...state, review: { ...review, ...change } });
  const isReviewable = (state.phase === "reviewing" || state.phase === "done") && !(open && hasFailed(open));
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
    case "review-finished":
      return open && (hasFailed(open) || awaitedReviewers(open).length === 0)
        ? finish(state, open, event.start)
        : state;
    case "review-waived":
      if (!isReviewable) return state;
      return { ...update({ open: undefined, pass: { ...event.pin, waived: true } }), phase: "done" };
    case "rejected":
      return state.phase === "idle" ? state : reject(state, event.summary, event.start);
    case "finding-dismissed": {
      const findings = review.findings.map((finding) =>
        finding.id === event.id ? { ...finding, status: "dismissed" as const, why: event.why } : finding,
      );
      const steps = state.steps.filter((step) => step.done || step.finding !== event.id);
      const wasCurrent = state.steps.find((step) => !step.done)?.finding === event.id;
      const dismissed = { ...update({ findings }), steps };
      return wasCurrent && state.cycle ? openNextStep(dismissed, state.cycle.start) : dismissed;
    }
  }
}

/** The person's feedback is a finding like any other. */
function reject(state: TicketState, summary: string, start: ContentId): TicketState {
  const { findings, open, rounds } = state.review;
  const id = `F${findings.length + 1}`;
  const finding = { id, severity: "important", summary, round: rounds, status: "open" } as const;
  const review = {
    ...state.review,
    ...{ pass: undefined, open: open && hasFailed(open) ? open : undefined },
    findings: [...findings, { ...finding, reviewers: [THE_PERSON] }],
  };
  const step: Step = {
    title: summary,
    criteria: [],
    mode: state.lane === "quick" ? "quick" : "test-first",
    finding: id,
  };
  const rejected = { ...state, review, steps: [...state.steps, step] };
  return state.phase === "reviewing" || state.phase === "done" ? openNextStep(rejected, start) : rejected;
}

function finish(state: TicketState, round: Round, start: ContentId): TicketState {
  const findings = findingsAfter(state, round);
  const review = { ...state.review, findings, rounds: round.number, open: undefined, last: round };
  const finished = { ...state, review };
  const blocking = openFindings(finished);
  if (blocking.length === 0 && awaitedReviewers(round).length === 0 && state.phase === "reviewing") {
    const pass = { tree: round.tree, mergeBase: round.mergeBase, diff: round.diff };
    return { ...finished, phase: "done", review: { ...review, pass } };
  }
  const mode = state.lane === "quick" ? "quick" : "test-first";
  const fixes = blocking.map(({ id, summary }): Step => ({ title: summary, criteria: [], mode, finding: id }));
  // A reviewer that was not heard has read nothing yet, so the next round cannot skip to the fix.
  const last = awaitedReviewers(round).length > 0 ? { ...round, tree: round.mergeBase } : round;
  const failedRounds = review.failedRounds + 1;
  const failed = { ...finished, steps: [...state.steps, ...fixes], review: { ...review, last, failedRounds } };
  return state.cycle ? failed : openNextStep(failed, start);
}

import { budgetStatus } from "../budget/tallies.ts";
import { awaitedReviewers } from "../workflow/fold-review.ts";
import { nextStep } from "../workflow/next.ts";
import { currentStep, openFindings, stepNumber } from "../workflow/state.ts";
import { isStale } from "./content.ts";
import type { Workspace } from "./workspace.ts";

export type Status = ReturnType<typeof statusOf>;

/** What `pawl status --json` prints. */
export function statusOf(workspace: Workspace) {
  const { state } = workspace;
  const stale = isStale(workspace);
  const step = state?.cycle && currentStep(state);
  const round = state?.review.open;
  return {
    phase: state?.phase === "done" && stale ? "reviewing" : (state?.phase ?? "idle"),
    ticket: state?.id ?? null,
    title: state?.ticket.title ?? null,
    lane: state?.lane ?? null,
    branch: workspace.branch ?? null,
    base: state?.base ?? null,
    step:
      state?.cycle && step
        ? { index: stepNumber(state), total: state.steps.length, cycle: state.cycle.name, title: step.title }
        : null,
    stale,
    paused: workspace.paused,
    waiting: state?.waiting ?? null,
    awaitingApproval: workspace.oversight.request?.what ?? null,
    proof: state?.baseline?.weakSuites.length || state?.cycle?.red?.weak ? "exit-code" : "per-test",
    oldFailures: state?.baseline?.failing ?? [],
    parked: state?.parked.flatMap(({ paths }) => paths) ?? [],
    review: state
      ? { rounds: state.review.rounds, awaiting: round ? awaitedReviewers(round) : [], findings: openFindings(state) }
      : null,
    ...budgetStatus(workspace.repo, state),
    pullRequest: state?.shipped?.url ?? null,
    next: nextStep(state, stale),
  };
}

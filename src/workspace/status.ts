import { listFolder } from "../base/files.ts";
import { shellQuote } from "../base/text.ts";
import { readChanges } from "../config/persons-files.ts";
import { operationInProgress, resolveCommit } from "../git/refs.ts";
import { parkedFolder } from "../store/layout.ts";
import { awaitedReviewers } from "../workflow/fold-review.ts";
import { finishOperation, nextStep } from "../workflow/next.ts";
import { currentStep, openFindings, stepNumber } from "../workflow/state.ts";
import { isScaffold, isStale } from "./content.ts";
import { parkedPaths, ticketsWithParkedWork } from "./parked.ts";
import { pendingRebase } from "./start.ts";
import { budgetStatus } from "./tallies.ts";
import type { Workspace } from "./workspace.ts";

/** Stages the scaffolding by folder where it can, and none of the person's files. */
function addScaffold(workspace: Workspace): string {
  const { files, leftAlone } = readChanges(workspace);
  if (leftAlone.length === 0) return "git add -A";
  const topOf = (path: string) => path.replace(/\/.*/s, "");
  const mixed = new Set(leftAlone.map(({ path }) => topOf(path)));
  const names = new Set(files.map(({ path }) => (mixed.has(topOf(path)) ? path : topOf(path))));
  return `git add -- ${[...names].map(shellQuote).join(" ")}`;
}

/** The next step, taking in what the ticket's state alone does not show. */
export function nextFor(workspace: Workspace, stale = isStale(workspace)): string {
  const { state, desk, repo } = workspace;
  const operation = state && operationInProgress(repo);
  if (operation) return finishOperation(operation);
  if (state) return (!state.cycle && pendingRebase(workspace)) || nextStep(state, stale);
  if (desk.bootstrap)
    return "scaffold the project with one real test, then run `pawl test`. Its first pass starts the gates.";
  const isLoose = desk.scaffold && isScaffold(workspace) && !isScaffold(workspace, resolveCommit(repo, "HEAD") ?? "");
  return isLoose
    ? `run \`${addScaffold(workspace)} && git commit -m "chore: scaffold the project"\`.`
    : nextStep(state);
}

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
    parked: state ? parkedPaths(state) : [],
    parkedElsewhere: ticketsWithParkedWork(workspace.repo, listFolder(parkedFolder(workspace.repo)))
      .filter(({ id }) => id !== state?.id)
      .map((other) => ({ ticket: other.id, paths: parkedPaths(other) })),
    review: state
      ? { rounds: state.review.rounds, awaiting: round ? awaitedReviewers(round) : [], findings: openFindings(state) }
      : null,
    ...budgetStatus(workspace.repo, state),
    pullRequest: state?.shipped?.url ?? null,
    next: nextFor(workspace, stale),
  };
}

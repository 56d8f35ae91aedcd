import { parkedFolder } from "../ledger/layout.ts";
import { parkedPaths, ticketsWithParkedWork } from "../ledger/parked.ts";
import { budgetStatus } from "../ledger/tallies.ts";
import { describeSpend } from "../ticket/budget.ts";
import { awaitedReviewers } from "../ticket/fold-review.ts";
import { describeMove } from "../ticket/move-wording.ts";
import type { Situation } from "../ticket/next-move.ts";
import { nextMove } from "../ticket/next-move.ts";
import { currentStep, openFindings, stepNumber } from "../ticket/state.ts";
import { listFolder } from "../util/files.ts";
import { isTicketId } from "../util/ids.ts";
import { listSome } from "../util/text.ts";
import { observe } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Caller, CallerReport, Report, Session } from "./session.ts";

export async function status({ workspace, say }: Session, { json }: { json?: boolean }): Promise<Report> {
  const current = statusOf(workspace, await observe(workspace));
  if (json) return { json: current };
  say(describeStatus(workspace, current));
  return { next: current.next };
}

export function statusWhereOff({ say }: Caller, { json }: { json?: boolean }): CallerReport {
  const next = "run `pawl init`.";
  if (json) return { json: { phase: "idle", enabled: false, ticket: null, branch: null, step: null, next } };
  say("Pawl is not set up in this repository.");
  return { next };
}

/** What `pawl status --json` prints. */
function statusOf(workspace: Workspace, situation: Situation) {
  const { state } = workspace;
  const stale = situation.isStale();
  const step = state?.cycle && currentStep(state);
  const round = state?.review.open;
  return {
    phase: state?.phase === "done" && stale ? "reviewing" : (state?.phase ?? "idle"),
    ticket: state?.id ?? null,
    title: state?.definition.title ?? null,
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
    parkedElsewhere: ticketsWithParkedWork(workspace.repo, listFolder(parkedFolder(workspace.repo)).filter(isTicketId))
      .filter(({ id }) => id !== state?.id)
      .map((other) => ({ ticket: other.id, paths: parkedPaths(other) })),
    review: state
      ? { rounds: state.review.rounds, awaiting: round ? awaitedReviewers(round) : [], findings: openFindings(state) }
      : null,
    ...budgetStatus(workspace.repo, state),
    pullRequest: state?.shipped?.url ?? null,
    next: describeMove(nextMove(situation)),
  };
}

function describeStatus(workspace: Workspace, status: ReturnType<typeof statusOf>): string {
  const { state } = workspace;
  const { phase, ticket, title, branch, lane, step, stale } = status;
  const steps = state?.steps.map(({ done, title, criteria }, index) => {
    let line = `  [${done ? "x" : " "}] ${index + 1}. ${title}`;
    if (criteria.length > 0) line += ` (${criteria.join(", ")})`;
    if (step?.index === index + 1) line += stale ? `  ← ${step.cycle}, stale` : `  ← ${step.cycle}`;
    return line;
  });
  const unusualLane = lane && lane !== "full" ? ` (${lane})` : "";
  const lines = [
    `phase: ${phase}${unusualLane}, on ${branch ?? "a detached HEAD"}`,
    ticket && `ticket: ${ticket}: ${title} (${workspace.documentPath("")})`,
    ...(steps ?? []),
    ...(status.review?.findings.map(({ id, summary }) => `open finding ${id}: ${summary}`) ?? []),
    status.oldFailures.length > 0 && `old failures: ${listSome(status.oldFailures)}`,
    status.proof === "exit-code" &&
      "The proof is weaker: the test command gives only an exit code. `test.report` can name its JUnit XML.",
    status.parked.length > 0 && `parked: ${listSome(status.parked)} (\`pawl unpark\`)`,
    ...status.parkedElsewhere.map(
      (other) => `parked in ${other.ticket}: ${listSome(other.paths)} (\`pawl unpark ${other.ticket}\`)`,
    ),
    status.spend && `spent: ${describeSpend(status.spend, status.budget ?? {})}`,
    status.paused && "Paused by the person, until /pawl:resume.",
    status.waiting && `waiting: ${status.waiting}`,
    status.awaitingApproval && `/pawl:approve would approve ${status.awaitingApproval}.`,
    status.pullRequest && `pull request: ${status.pullRequest}`,
  ];
  return lines.filter(Boolean).join("\n");
}

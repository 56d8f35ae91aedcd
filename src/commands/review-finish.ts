import { setTimeout as sleep } from "node:timers/promises";
import { headCommit } from "../git/refs.ts";
import { missingRoundApproval, missingShipApproval } from "../ticket/approvals.ts";
import { renderReview } from "../ticket/documents/review.ts";
import { placeOfFinding } from "../ticket/findings.ts";
import { hasFailed } from "../ticket/fold-review.ts";
import { awaitedAgents, verdictsBlocker } from "../ticket/reviewers.ts";
import { openFindings, type Round } from "../ticket/state.ts";
import { count } from "../util/text.ts";
import { pinOf } from "../workspace/content.ts";
import { updatePlan, writeTicketDocument } from "../workspace/documents.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { commitDocuments } from "./cycle/commit.ts";
import { runExternalReviewers } from "./reviewing/external.ts";
import type { Report } from "./session.ts";
import { enforce, requestApproval, requirePhase, type Session } from "./session.ts";

const POLL_MS = 500;

export async function finishReview(session: Session, { wait }: { wait?: boolean }): Promise<Report> {
  const { workspace } = session;
  const opened = requirePhase(session, "implementing", "reviewing", "done").review.open;
  if (!opened) throw new OutOfTurn(workspace, `no round of review is open (phase: ${workspace.ticket.phase}).`);
  const isCurrent = () => workspace.fingerprint() === opened.tree;
  if (isCurrent()) await Promise.all([runExternalReviewers(session, opened), wait && waitForAgents(workspace)]);
  workspace.reload();

  const round = workspace.ticket.review.open ?? opened;
  const isStillCurrent = isCurrent();
  if (!isStillCurrent && !hasFailed(round)) {
    throw new OutOfTurn(workspace, "the files changed after the review began, so it is outdated (phase: reviewing).");
  }
  const blocker = verdictsBlocker(round, awaitedAgents(round, workspace.config, Date.now()), isStillCurrent);
  enforce(session, blocker);

  // Past a blocker, the person has overridden the missing verdicts.
  const isWaived = blocker !== undefined && !hasFailed(round);
  workspace.record(
    isWaived
      ? { type: "review-waived", pin: pinOf(workspace, round.tree) }
      : { type: "review-finished", start: headCommit(workspace.repo) },
  );

  const state = workspace.ticket;
  writeTicketDocument(workspace, "review.md", renderReview(state, round));
  updatePlan(workspace);
  requestApproval(workspace, missingRoundApproval(state) ?? missingShipApproval(state));
  report(session, round);
  await commitDocuments(workspace, `Record the review of ${state.id}`);
  return { failed: state.phase !== "done" };
}

function report({ workspace, say }: Session, round: Round): void {
  const state = workspace.ticket;
  const blocking = openFindings(state);
  const nits = state.review.findings.filter((finding) => finding.severity === "nit" && finding.round === round.number);
  const verdict =
    state.phase === "done" ? "passed" : `failed, and ${count(blocking.length, "finding")} joined the plan`;
  say(`Round ${round.number} ${verdict}. It is recorded in ${workspace.documentPath("review.md")}.`);
  for (const finding of [...blocking, ...nits]) {
    say(`  ${[finding.id, finding.severity, placeOfFinding(finding), finding.summary].filter(Boolean).join(" ")}`);
  }
}

async function waitForAgents(workspace: Workspace): Promise<void> {
  const isAnyRunning = () => {
    const round = workspace.ticket.review.open;
    return round !== undefined && awaitedAgents(round, workspace.config, Date.now()).running.length > 0;
  };
  while (isAnyRunning()) {
    await sleep(POLL_MS);
    workspace.reload();
  }
}

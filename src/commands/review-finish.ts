import { setTimeout as sleep } from "node:timers/promises";
import { headCommit } from "../git/refs.ts";
import { agentType } from "../host/conventions/agent-types.ts";
import { missingRoundApproval, missingShipApproval } from "../ticket/approvals.ts";
import { renderReview } from "../ticket/documents/review.ts";
import { awaitedReviewers, hasFailed } from "../ticket/fold-review.ts";
import { isExternal, openFindings, type Round } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import { count } from "../util/text.ts";
import { pinOf } from "../workspace/content.ts";
import { updatePlan, writeTicketDocument } from "../workspace/documents.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { commitDocuments } from "./cycle/commit.ts";
import { placeOf } from "./reviewing/brief.ts";
import { runExternalReviewers } from "./reviewing/external.ts";
import type { Report } from "./session.ts";
import { refuseUnlessOverridden, requestApproval, requirePhase, type Session } from "./session.ts";

const POLL_MS = 500;

function progressOf({ config }: Workspace, round: Round, reviewer: string) {
  const started = round.launches[reviewer]?.at(-1);
  if (!started) return "not started";
  return Date.now() - Date.parse(started) > config.review.timeout * 1000 ? "stalled" : "running";
}

async function waitForAgents(workspace: Workspace): Promise<void> {
  for (let round = workspace.ticket.review.open; round; round = workspace.ticket.review.open) {
    const open = round;
    if (!awaitedReviewers(open).some((name) => !isExternal(name) && progressOf(workspace, open, name) === "running"))
      return;
    await sleep(POLL_MS);
    workspace.reload();
  }
}

export async function finishReview(session: Session, { wait }: { wait?: boolean }): Promise<Report> {
  const { workspace } = session;
  const opened = requirePhase(session, "implementing", "reviewing", "done").review.open;
  if (!opened) throw new OutOfTurn(workspace, `no round of review is open (phase: ${workspace.ticket.phase}).`);
  const isCurrent = () => workspace.fingerprint() === opened.tree;
  if (isCurrent()) await Promise.all([runExternalReviewers(session, opened), wait && waitForAgents(workspace)]);

  workspace.reload();
  const round = workspace.ticket.review.open ?? opened;
  if (!isCurrent() && !hasFailed(round)) {
    throw new Refusal(
      "the files changed after the review began, so it is outdated (phase: reviewing).",
      "run `pawl review start`.",
    );
  }
  // A fail stands without the others, but they are worth waiting for while they can still report.
  const awaited = awaitedReviewers(round).filter(
    (name) =>
      !hasFailed(round) || (isCurrent() && progressOf(workspace, round, name) === "running" && !isExternal(name)),
  );
  if (awaited.length > 0) requireVerdicts(session, round, awaited);
  const isWaived = awaited.length > 0 && !hasFailed(round);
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

function requireVerdicts(session: Session, round: Round, awaited: string[]): void {
  const { workspace } = session;
  const agents = awaited.filter((name) => !isExternal(name));
  const those = (progress: string) =>
    agents
      .filter((name) => progressOf(workspace, round, name) === progress)
      .map(agentType)
      .join(" and ");
  const [unstarted, stalled] = [those("not started"), those("stalled")];
  const next = unstarted
    ? `start ${unstarted} with the Agent tool, then run \`pawl review finish --wait\`.`
    : stalled
      ? `${stalled} stalled: stop it and start it once more, then run \`pawl review finish --wait\`. The other verdicts are kept.`
      : agents.length > 0
        ? "run `pawl review finish --wait`. If a reviewer ended without a verdict, start it once more first."
        : "mend the `review.external` command, then run `pawl review finish`.";
  refuseUnlessOverridden(
    session,
    "verdicts",
    `no verdict has been heard from ${awaited.join(", ")} (phase: reviewing).`,
    next,
  );
}

function report({ workspace, say }: Session, round: Round): void {
  const state = workspace.ticket;
  const blocking = openFindings(state);
  const nits = state.review.findings.filter((finding) => finding.severity === "nit" && finding.round === round.number);
  const verdict =
    state.phase === "done" ? "passed" : `failed, and ${count(blocking.length, "finding")} joined the plan`;
  say(`Round ${round.number} ${verdict}. It is recorded in ${workspace.documentPath("review.md")}.`);
  for (const finding of [...blocking, ...nits]) {
    say(`  ${[finding.id, finding.severity, placeOf(finding), finding.summary].filter(Boolean).join(" ")}`);
  }
}

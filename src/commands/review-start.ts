import { changesCode } from "../proof/branch.ts";
import { lostTests } from "../proof/judge.ts";
import { missingRoundApproval } from "../ticket/approvals.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { checkersOf } from "../ticket/findings.ts";
import { hasFailed } from "../ticket/fold-review.ts";
import { addStep, describeMove, NEXT_MOVE } from "../ticket/move-wording.ts";
import { isExternal, openFindings, type Pin } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import { listSome } from "../util/text.ts";
import { pinOf, reviewStanding, ticketStart, uncommittedCode } from "../workspace/content.ts";
import { requireDocumentsInForce } from "../workspace/documents.ts";
import { describeAssessment, test } from "./cycle/assess.ts";
import { knownTests } from "./cycle/assessment.ts";
import { requireChecks } from "./cycle/checks.ts";
import { commitDocuments } from "./cycle/commit.ts";
import { followBase } from "./cycle/follow-base.ts";
import { outsideScope } from "./reviewing/brief.ts";
import { requireProvedHistory, requireReasonForLoss } from "./reviewing/history.ts";
import { refuseUnlessOverridden, requireApproval, requirePhase, type Session } from "./session.ts";

/** Commits loose documents, and has the checks and the whole suite pass. Gives what is then ready to review. */
export async function pinForReview(session: Session): Promise<Pin> {
  const { workspace } = session;
  const state = workspace.ticket;
  if (state.review.open && hasFailed(state.review.open)) {
    throw new Refusal("a reviewer has failed the open round, and that stands.", "run `pawl review finish`.");
  }
  requireDocumentsInForce(workspace);
  const working = workspace.fingerprint();
  const loose = uncommittedCode(workspace, working);
  if (loose.length > 0) {
    const reason = `${listSome(loose)} changed outside any step (phase: ${state.phase}).`;
    throw new Refusal(reason, describeMove({ by: "agent", task: "settle-loose-code", paths: loose }));
  }
  followBase(workspace);
  await requireProvedHistory(session);
  await requireChecks(session, working);
  await commitDocuments(workspace, `Update the documents of ${state.id}`);

  if (changesCode(workspace, ticketStart(workspace), "HEAD")) {
    const assessment = await test(session);
    const { passing, run, next = addStep("Fix the failing tests") } = assessment;
    if (!passing) refuseUnlessOverridden(session, "tests", describeAssessment(workspace, assessment), next);
    const explained = state.steps.flatMap(({ done }) => done?.lost ?? []);
    const lost =
      run && passing ? lostTests({ run, known: knownTests(workspace) }).filter((id) => !explained.includes(id)) : [];
    requireReasonForLoss(session, lost);
    if (lost.length > 0 || state.lostBeforeReview?.length) workspace.record({ type: "tests-lost", tests: lost });
    const written = uncommittedCode(workspace);
    if (written.length > 0)
      throw new Refusal(`the tests wrote ${listSome(written)}.`, addStep("Commit what the tests write"));
  }
  return pinOf(workspace, workspace.fingerprint());
}

export async function startReview(session: Session, options: { strict?: boolean; loops?: number }): Promise<void> {
  const { workspace, say } = session;
  const { review, lane, phase } = requirePhase(session, "reviewing", "done");
  const strict = Boolean(options.strict) || review.strict || lane === "harden";
  if (
    phase === "done" &&
    strict === review.strict &&
    !review.pass?.waived &&
    reviewStanding(workspace, workspace.fingerprint()) !== "changed"
  ) {
    say("These files have already passed review.");
    return;
  }
  requireApproval(
    session,
    missingRoundApproval(workspace.ticket),
    `${review.failedRounds} rounds of review have failed.`,
    NEXT_MOVE,
  );
  const cap = review.limit ?? workspace.config.limits.reviewRounds;
  if (options.loops && options.loops > cap && review.failedRounds > 0) {
    requireApproval(session, {
      subject: `loops:${options.loops}`,
      what: `raising the cap to ${options.loops} rounds of review`,
    });
  }
  const pin = await pinForReview(session);

  const isUntouched =
    lane === "harden" && workspace.changes(pin.mergeBase, pin.tree).every(({ path }) => path === CONFIG_PATH);
  const usual = isUntouched ? [] : ["code-reviewer", ...(lane === "quick" ? [] : ["security-reviewer"])];
  const agents = [...usual, ...(strict ? ["critic"] : [])];
  const external = workspace.config.review.external.map((_, index) => `external-${index + 1}`);
  const owed = openFindings(workspace.ticket)
    .flatMap(checkersOf)
    .filter((name) => !isExternal(name));
  const reviewers = [...new Set([...agents, ...owed, ...external])];
  const isSameRound = review.open?.tree === pin.tree && review.open.reviewers.join() === reviewers.join();
  if (!isSameRound) workspace.record({ type: "review-started", pin, reviewers, strict, limit: options.loops });

  say(`Round ${review.rounds + 1} is open, for the files as they are now: any change voids it.`);
  say("Pawl writes each reviewer's brief, and replaces whatever prompt you give.");
  const strayed = outsideScope(workspace, pin);
  if (strayed.length > 0) say(`Outside the ticket's scope: ${listSome(strayed)}.`);
}

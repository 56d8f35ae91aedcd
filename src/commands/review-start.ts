import { missingRoundApproval, mostRounds } from "../ticket/approvals.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { NEXT_MOVE } from "../ticket/move-wording.ts";
import type { ApprovalRequest } from "../ticket/oversight.ts";
import { reviewersFor } from "../ticket/reviewers.ts";
import type { TicketState } from "../ticket/state.ts";
import { listSome } from "../util/text.ts";
import { reviewStanding } from "../workspace/content.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { pinForReview } from "./reviewing/pin.ts";
import { outsideScope } from "./reviewing/scope.ts";
import { requireApproval, requirePhase, type Session } from "./session.ts";

export async function startReview(session: Session, options: { strict?: boolean; loops?: number }): Promise<void> {
  const { workspace, say } = session;
  const state = requirePhase(session, "reviewing", "done");
  const { review, lane } = state;
  const strict = Boolean(options.strict) || review.strict || lane === "harden";
  if (hasPassedAsItIs(workspace, strict)) return say("These files have already passed review.");

  requireApproval(
    session,
    missingRoundApproval(state),
    `${review.failedRounds} rounds of review have failed.`,
    NEXT_MOVE,
  );
  requireApproval(session, approvalOfMoreRounds(state, options.loops));
  const pin = await pinForReview(session);

  const isUnchanged =
    lane === "harden" && workspace.changes(pin.mergeBase, pin.tree).every(({ path }) => path === CONFIG_PATH);
  const reviewers = reviewersFor(workspace.ticket, workspace.config, { strict, isUnchanged });
  const isSameRound = review.open?.tree === pin.tree && review.open.reviewers.join() === reviewers.join();
  if (!isSameRound) workspace.record({ type: "review-started", pin, reviewers, strict, limit: options.loops });

  say(`Round ${review.rounds + 1} is open, for the files as they are now: any change voids it.`);
  say("Pawl writes each reviewer's brief, and replaces whatever prompt you give.");
  const strayed = outsideScope(workspace, pin);
  if (strayed.length > 0) say(`Outside the ticket's scope: ${listSome(strayed)}.`);
}

function hasPassedAsItIs(workspace: Workspace, strict: boolean): boolean {
  const { phase, review } = workspace.ticket;
  if (phase !== "done" || strict !== review.strict || review.pass?.waived) return false;
  return reviewStanding(workspace, workspace.fingerprint()) !== "changed";
}

/** Once a round has failed, only the person can raise the cap. */
function approvalOfMoreRounds(state: TicketState, loops: number | undefined): ApprovalRequest | undefined {
  if (!loops || loops <= mostRounds(state) || state.review.failedRounds === 0) return undefined;
  return { subject: `loops:${loops}`, what: `raising the cap to ${loops} rounds of review` };
}

import { headCommit } from "../git/refs.ts";
import { awaitsPerson, readClaim } from "../ledger/claims.ts";
import { parkedPaths } from "../ledger/parked.ts";
import { missingShipApproval } from "../ticket/approvals.ts";
import type { Blocker } from "../ticket/gates.ts";
import { describeMove } from "../ticket/move-wording.ts";
import { describePosition, openFindings } from "../ticket/state.ts";
import type { ContentId } from "../util/ids.ts";
import { listSome } from "../util/text.ts";
import { reviewStanding, uncommittedCode } from "../workspace/content.ts";
import { requireDocumentsInForce } from "../workspace/documents.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { testAndRecord } from "./cycle/assess.ts";
import { commitDocuments } from "./cycle/commit.ts";
import { sayLeftAlone } from "./opening/left-alone.ts";
import { requireSettledStack } from "./opening/stack.ts";
import { failingTestsBlocker, pinForReview } from "./reviewing/pin.ts";
import type { Report } from "./session.ts";
import {
  enforce,
  refuseUnlessOverridden,
  requireApproval,
  requirePhase,
  type Session,
  wasOverridden,
} from "./session.ts";
import { closeOnLanding, markShipped } from "./shipping/close-issue.ts";
import { publish } from "./shipping/publish.ts";

/** Ships the ticket of `session`, in whichever worktree that is. Safe to call again. `next` is what is left for the person. */
export async function ship(session: Session): Promise<Report> {
  const { workspace } = session;
  if (!session.isPerson && awaitsPerson(workspace.ticket, readClaim(workspace.repo, workspace.ticket.id))) {
    const reason = `${workspace.ticket.id} is a worker's, and the person has yet to accept it.`;
    refuseUnlessOverridden(session, "worker-ships", reason, describeMove({ by: "person", request: "accept" }));
  }
  await requireSettledStack(session);
  const { phase, lane, id } = workspace.ticket;
  const mayAskToSkipReview = lane === "quick" && phase === "reviewing";
  if (lane !== "spike" && phase !== "done" && !mayAskToSkipReview) {
    const reason = `${id} has not passed review, so it cannot ship (phase: ${describePosition(workspace.state)}).`;
    throw new OutOfTurn(workspace, reason);
  }
  requirePhase(session, "reviewing", "done");
  requireDocumentsInForce(workspace);
  const standing = reviewStanding(workspace, workspace.fingerprint());
  if (lane === "quick" && (standing === "unreviewed" || standing === "changed")) await waiveReview(session);
  else await requireReviewed(session, workspace.fingerprint());
  requireApproval(session, missingShipApproval(workspace.ticket));
  await commitDocuments(workspace, `Update the documents of ${id}`);
  await requireReviewed(session, headCommit(workspace.repo));

  const { pushed, url, left } = await publish(session, "final");
  if (pushed) workspace.record({ type: "shipped", commit: headCommit(workspace.repo), url, left });
  if (pushed && left) closeOnLanding(workspace);
  else if (pushed) await markShipped(session, url ? `Shipped in ${url}` : "Shipped.");
  sayLeftAlone(session);
  const parked = parkedPaths(workspace.ticket);
  if (parked.length > 0)
    session.say(
      `Still parked: ${listSome(parked)}. \`pawl unpark ${workspace.ticket.id}\` brings it back, on any branch.`,
    );
  return { next: left };
}

async function waiveReview(session: Session): Promise<void> {
  const { workspace } = session;
  const pin = await pinForReview(session);
  const open = openFindings(workspace.ticket).map(({ id }) => id);
  const what = `shipping ${workspace.ticket.id} with no review${open.length > 0 ? `, and ${open.join(", ")} open` : ""}`;
  const next = "run `pawl review start`, or ask the person to type /pawl:approve.";
  requireApproval(session, { subject: `unreviewed:${pin.diff}`, what }, `${what} needs the person's approval.`, next);
  workspace.record({ type: "review-waived", pin });
}

/** After a clean rebase or merge of the base the review stands, and only the tests run again. */
async function requireReviewed(session: Session, content: ContentId): Promise<void> {
  const { workspace, say } = session;
  const standing = reviewStanding(workspace, content);
  if (standing === "reviewed") return;
  if (standing !== "rebased") return enforce(session, changedSinceReview(workspace, content));
  if (wasOverridden(session, "tests")) return;
  say("The base has moved and the ticket's own change has not, so the review stands. Running the tests.");
  enforce(session, failingTestsBlocker(workspace, await testAndRecord(session)));
}

function changedSinceReview(workspace: Workspace, content: ContentId): Blocker {
  const isUncommitted = content === headCommit(workspace.repo) && uncommittedCode(workspace).length > 0;
  if (!isUncommitted) return { reason: "the files changed after the review (phase: reviewing)." };
  return {
    reason: "the last commit does not hold what passed review, though the working files do.",
    next: 'run `git commit -am "<what it restores>"`, then `pawl ship`.',
  };
}

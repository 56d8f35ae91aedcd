import { refuseUnlessOverridden, type Session } from "../../commands/session.ts";
import { type Claim, type Holder, readClaim } from "../../ledger/claims.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Card } from "../card.ts";
import { describeHolder, isHeld } from "../holder.ts";
import { worktreesOn } from "../worktrees.ts";

const CLAIM_ANOTHER = "run `pawl queue ready`, and claim another.";

export const alreadyClaimed = (id: TicketId, where = "by someone else"): Refusal =>
  new Refusal(`${id} is already claimed, ${where}.`, CLAIM_ANOTHER);

/** A second client or subagent in the holder's worktree is a second worker. */
function isSameWorker(holder: Holder, claimant: Holder): boolean {
  const holdersPids = holder.processes.map(({ pid }) => pid);
  const isSameClient = holdersPids.length === 0 || claimant.processes.every(({ pid }) => holdersPids.includes(pid));
  const isOtherAgent = holder.agent !== undefined && claimant.agent !== undefined && holder.agent !== claimant.agent;
  return holder.root === claimant.root && isSameClient && !isOtherAgent;
}

/** For the holder, claiming again is harmless. */
export function requireNoOtherHolder(workspace: Workspace, claim: Claim | undefined, claimant: Holder): void {
  if (claim && isHeld(workspace, claim) && !isSameWorker(claim.holder, claimant))
    throw alreadyClaimed(claim.id, describeHolder(claim.holder));
}

export function requireNoOtherTicket({ repo, state }: Workspace, id: TicketId): void {
  if (!state || state.id === id || state.phase === "done") return;
  const current = readClaim(repo, state.id);
  if (current?.status === "held" && current.holder.root === repo.root)
    throw new Refusal(`this worktree holds ${current.id}.`, "finish it, or run `pawl release` first.");
}

/** `claim` is the last one on the ticket, here or on another machine. */
export function requireClaimable(session: Session, card: Card, claim: Claim | undefined): void {
  const { repo, state } = session.workspace;
  const { id, status } = card;
  const isMine = claim ? claim.holder.root === repo.root : state?.id === id;
  const detail = card.detail.replace(/\.$/, "");
  const reason = detail ? `${id} is ${status}: ${detail}.` : `${id} is ${status}.`;
  switch (status) {
    case "ready":
      return;
    case "blocked":
    case "overlapping":
      refuseUnlessOverridden(session, `${status}-${id}`, reason, CLAIM_ANOTHER);
      return;
    case "incomplete":
      throw new BadInput(reason, `fix it, then run \`pawl queue check ${id}\`.`);
    case "working":
      if (isMine) return;
      if (claim) throw alreadyClaimed(id, describeHolder(claim.holder));
      // It was started with `pawl refine`, and is free once no worktree is on its branch.
      if (worktreesOn(repo, card.branch ?? "").length > 0) throw alreadyClaimed(id, `on ${card.branch}`);
      return;
    case "needs-help":
    case "abandoned":
      if (isMine && status === "needs-help") return;
      throw new Refusal(reason, `once the person has seen to it, \`pawl release ${id}\` puts it back in the queue.`);
    default:
      throw new Refusal(reason, CLAIM_ANOTHER);
  }
}

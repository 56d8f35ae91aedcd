import type { Session } from "../../commands/session.ts";
import { type Claim, type Holder, readClaim, replaceClaim } from "../../ledger/claims.ts";
import { assignWorkerNumber } from "../../ledger/worker-number.ts";
import type { TicketId } from "../../util/ids.ts";
import { resolveBase } from "../../workspace/base.ts";
import { fetchBase } from "../../workspace/network.ts";
import { readBoard, requireCard } from "../board.ts";
import { isHeld } from "../holder.ts";
import { fetchClaims, isForeign, publishClaim, publishedClaimOn } from "../remote.ts";
import { noteIfMadeForClaim } from "../remove-worktrees.ts";
import { branchFor, startFor } from "./branch.ts";
import { alreadyClaimed, requireClaimable, requireNoOtherHolder, requireNoOtherTicket } from "./claimable.ts";
import { type BranchSources, requireFreeToMove } from "./take-branch.ts";

/** `previous` is the claim that this one replaces, here or on another machine. */
export type Reservation = { claim: Claim; previous: Claim | undefined; sources: BranchSources };

/** Runs under the lock, which makes the rules between tickets hold. The writes themselves decide who gets this one. */
export async function reserve(session: Session, id: TicketId, holder: Holder): Promise<Reservation> {
  const { workspace } = session;
  const { repo } = workspace;
  const local = readClaim(repo, id);
  requireNoOtherHolder(workspace, local, holder);
  await fetchBase(workspace, resolveBase(workspace));
  await fetchClaims(workspace);

  const board = await readBoard(workspace);
  const card = requireCard(board, id);
  const published = publishedClaimOn(workspace, id);
  const previous = isForeign(workspace, published) ? published.claim : local;
  requireNoOtherTicket(workspace, id);
  requireClaimable(session, card, previous);
  const branch = await branchFor(workspace, board, card);
  requireFreeToMove(workspace, id, branch);
  const sources = { base: board.base.name, start: startFor(workspace, board, card), published: published?.work };

  // A worker of `pawl run` that claims again must not drop the run's process from the claim.
  const heldBy = local && isHeld(workspace, local) ? local.holder.processes : [];
  const wanted: Claim = {
    id,
    title: card.title,
    scope: card.scope,
    branch,
    status: "held",
    notes: card.notes,
    notesShown: 0,
    version: local?.version ?? 0,
    carried: local?.carried ?? {},
    holder: heldBy.length > 0 ? { ...holder, processes: heldBy } : holder,
    worktrees: [...new Set([...(local?.worktrees ?? []), repo.root])],
  };
  const isPublished = await publishClaim(workspace, wanted);
  if (!isPublished) throw alreadyClaimed(id, "on another machine");
  const claim = replaceClaim(repo, wanted);
  if (!claim) throw alreadyClaimed(id);
  assignWorkerNumber(repo);
  noteIfMadeForClaim(repo);
  return { claim, previous, sources };
}

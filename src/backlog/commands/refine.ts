import { refine } from "../../commands/refine.ts";
import { refuseUnlessOverridden, type Session } from "../../commands/session.ts";
import { readClaim } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { describeHolder, isHeld } from "../holder.ts";
import { fetchClaims, foreignClaim } from "../remote.ts";
import { worktreesOn } from "../worktrees.ts";

/** `pawl refine` starts a ticket with no claim, but not one that another worktree or machine has. */
export async function refineUnlessClaimed(session: Session, id: TicketId, options: Parameters<typeof refine>[2]) {
  requireNoOtherWorktree(session.workspace, id);
  await requireNoOtherMachine(session, id);
  return refine(session, id, options);
}

function requireNoOtherWorktree({ repo, branch: current }: Workspace, id: TicketId): void {
  const branch = readClaim(repo, id)?.branch;
  if (!branch || branch === current) return;
  const [other] = worktreesOn(repo, branch);
  if (!other || readTicketState(repo, id)?.phase === "idle") return;
  const next = `work on it there, or if its worker has stopped, run \`pawl claim ${id}\`.`;
  throw new Refusal(`${id} is checked out in ${other.root}.`, next);
}

async function requireNoOtherMachine(session: Session, id: TicketId): Promise<void> {
  const { workspace } = session;
  // Working offline is fine.
  await fetchClaims(workspace).catch(() => {});
  const claim = foreignClaim(workspace, id);
  if (!claim) return;
  if (!isHeld(workspace, claim) && claim.status !== "finished") return;
  const next = `leave it, or if that work has stopped, ask the person to run \`pawl release ${id}\` in a terminal.`;
  refuseUnlessOverridden(session, `held-${id}`, `${id} is already claimed, ${describeHolder(claim.holder)}.`, next);
}

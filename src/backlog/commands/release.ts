import type { Report, Session } from "../../commands/session.ts";
import { refuseUnlessOverridden } from "../../commands/session.ts";
import { conversationOf } from "../../host/conventions/environment.ts";
import type { Claim } from "../../ledger/claims.ts";
import { cloneId, readClaim, replaceClaim, withNote } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { Refusal } from "../../util/errors.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { changeClaim, ensureClaim, noteText } from "../hand-over.ts";
import { describeHolder, isHeld } from "../holder.ts";
import { fetchClaims, foreignClaim, publishClaim } from "../remote.ts";

/** Puts the ticket back in the queue. Its branch and uncommitted files wait for the next claimant. */
export async function release(session: Session, id = session.workspace.ticket.id, { why = "" } = {}): Promise<Report> {
  const { workspace } = session;
  const { repo } = workspace;
  const text = await noteText(why);
  await fetchClaims(workspace);
  const foreign = foreignClaim(workspace, id);
  const claim = foreign ?? ensureClaim(workspace, id);
  if (claim.status === "closed") throw new Refusal(`${id} is merged.`, "run `pawl queue`.");
  if (readTicketState(repo, id)?.phase === "done")
    throw new Refusal(`${id} has passed review.`, `to reopen it, run \`pawl reject ${id} --why "<what to change>"\`.`);
  if (!session.isPerson && isAnotherWorkers(workspace, claim)) {
    const next = `leave it, or if that worker has stopped, ask the person to run \`pawl release ${id}\` in a terminal.`;
    refuseUnlessOverridden(session, `held-${id}`, `${id} is held by a worker ${describeHolder(claim.holder)}.`, next);
  }
  const released = (now: Claim) => ({ status: "released" as const, notes: withNote(now, "released", text) });
  if (foreign) await takeFromOtherClone(workspace, { ...foreign, ...released(foreign) });
  else await changeClaim(workspace, id, released);
  session.say(`${id} is back in the queue. Its branch and uncommitted files are kept for the next worker.`);
  return { next: "run `pawl queue`." };
}

function isAnotherWorkers(workspace: Workspace, claim: Claim): boolean {
  const { repo, state } = workspace;
  const { agent, session: parent, root } = claim.holder;
  // A conversation can stop its own subagents, and no hook says when it has.
  const isOwnSubagent = agent !== undefined && parent === conversationOf(repo.env) && !state;
  if (isOwnSubagent || root === repo.root) return false;
  return isHeld(workspace, claim) || claim.status === "finished";
}

/** Under this clone's name, the old holder finds that it has lost the claim. */
async function takeFromOtherClone(workspace: Workspace, claim: Claim): Promise<void> {
  const { repo } = workspace;
  const holder = { ...claim.holder, clone: cloneId(repo) };
  const taken = { ...claim, holder, version: readClaim(repo, claim.id)?.version ?? 0 };
  const isPublished = await publishClaim(workspace, taken);
  if (!isPublished) throw new Refusal(`${claim.id} has just changed hands.`, "run `pawl queue`.");
  replaceClaim(repo, taken);
}

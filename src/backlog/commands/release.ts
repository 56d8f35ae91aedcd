import type { Report, Session } from "../../commands/session.ts";
import { refuseUnlessOverridden } from "../../commands/session.ts";
import { conversationOf } from "../../host/conventions/environment.ts";
import type { Claim } from "../../ledger/claims.ts";
import { cloneId, readClaim, replaceClaim, withNote } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { Refusal } from "../../util/errors.ts";
import { changeClaim, ensureClaim, noteText } from "../hand-over.ts";
import { describeHolder, isHeld } from "../liveness.ts";
import { fetchClaims, isForeign, publishClaim, readPublished } from "../remote.ts";

/** Puts the ticket back in the queue. Its branch and uncommitted files wait for the next claimant. */
export async function release(session: Session, id = session.workspace.ticket.id, { why = "" } = {}): Promise<Report> {
  const { workspace } = session;
  const { repo } = workspace;
  const text = await noteText(why);
  await fetchClaims(workspace);
  const published = readPublished(workspace, id).get(id);
  const entry = isForeign(workspace, published) ? published.entry : ensureClaim(workspace, id);
  if (entry.status === "closed") throw new Refusal(`${id} is merged.`, "run `pawl queue`.");
  if (readTicketState(repo, id)?.phase === "done")
    throw new Refusal(`${id} has passed review.`, `to reopen it, run \`pawl reject ${id} --why "<what to change>"\`.`);
  // A conversation can stop its own subagents, and no hook says when it has.
  const { agent, session: parent } = entry.holder;
  const isOwnAgent = agent && parent === conversationOf(repo.env) && !workspace.state;
  if (
    !isOwnAgent &&
    (isHeld(workspace, entry) || entry.status === "finished") &&
    entry.holder.root !== repo.root &&
    !session.isPerson
  ) {
    const next = `leave it, or if that worker has stopped, ask the person to run \`pawl release ${id}\` in a terminal.`;
    refuseUnlessOverridden(session, `held-${id}`, `${id} is held by a worker ${describeHolder(entry.holder)}.`, next);
  }
  const change = (now: Claim) => ({ status: "released" as const, notes: withNote(now, "released", text) });
  if (isForeign(workspace, published)) {
    // Under this clone's name the old holder finds that it has lost the claim.
    const holder = { ...entry.holder, clone: cloneId(repo) };
    const released = { ...entry, ...change(entry), holder, version: readClaim(repo, id)?.version ?? 0 };
    if (!(await publishClaim(workspace, released)))
      throw new Refusal(`${id} has just changed hands.`, "run `pawl queue`.");
    replaceClaim(repo, released);
  } else await changeClaim(workspace, id, change);
  session.say(`${id} is back in the queue. Its branch and uncommitted files are kept for the next worker.`);
  return { next: "run `pawl queue`." };
}

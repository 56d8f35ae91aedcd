import type { Report, Session } from "../../commands/session.ts";
import { refuse } from "../../commands/session.ts";
import type { Entry } from "../../ledger/claims.ts";
import { cloneId, readEntry, replaceEntry, withNote } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { Refusal } from "../../util/errors.ts";
import { changeEntry, ensureEntry, noteText } from "../hand-over.ts";
import { describeHolder, isHeld } from "../liveness.ts";
import { fetchClaims, isForeign, publish, readPublished } from "../remote.ts";

/** Puts the ticket back in the queue. Its branch and uncommitted files wait for the next claimant. */
export async function release(session: Session, id = session.workspace.ticket.id, { why = "" } = {}): Promise<Report> {
  const { workspace } = session;
  const { repo } = workspace;
  workspace.artifact("", id);
  const text = await noteText(why);
  await fetchClaims(workspace);
  const published = readPublished(workspace, id).get(id);
  const entry = isForeign(workspace, published) ? published.entry : ensureEntry(workspace, id);
  if (entry.status === "closed") throw new Refusal(`${id} is merged.`, "run `pawl queue`.");
  if (readTicketState(repo, id)?.phase === "done")
    throw new Refusal(`${id} has passed review.`, `to reopen it, run \`pawl reject ${id} --why "<what to change>"\`.`);
  // A conversation can stop its own subagents, and no hook says when it has.
  const { agent, session: parent } = entry.holder;
  const isOwnAgent = agent && parent === repo.env.CLAUDE_CODE_SESSION_ID && !workspace.state;
  if (
    !isOwnAgent &&
    (isHeld(workspace, entry) || entry.status === "finished") &&
    entry.holder.root !== repo.root &&
    !session.isPerson
  ) {
    const next = `leave it, or if that worker has stopped, ask the person to run \`pawl release ${id}\` in a terminal.`;
    refuse(session, `held-${id}`, `${id} is held by a worker ${describeHolder(entry.holder)}.`, next);
  }
  const change = (now: Entry) => ({ status: "released" as const, notes: withNote(now, "released", text) });
  if (isForeign(workspace, published)) {
    // Under this clone's name the old holder finds that it has lost the claim.
    const holder = { ...entry.holder, clone: cloneId(repo) };
    const released = { ...entry, ...change(entry), holder, version: readEntry(repo, id)?.version ?? 0 };
    if (!(await publish(workspace, released))) throw new Refusal(`${id} has just changed hands.`, "run `pawl queue`.");
    replaceEntry(repo, released);
  } else await changeEntry(workspace, id, change);
  session.say(`${id} is back in the queue. Its branch and uncommitted files are kept for the next worker.`);
  return { next: "run `pawl queue`." };
}

import type { Session } from "../commands/session.ts";
import { headCommit } from "../git/refs.ts";
import { type Claim, isHandedOver, readClaim, updateClaim } from "../ledger/claims.ts";
import { Refusal } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { fenced, listSome } from "../util/text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { clearGroomedCopies } from "./documents.ts";
import { changeClaim } from "./hand-over.ts";
import { currentHolder, describeHolder, expiryMs, isAlive, isHeld } from "./liveness.ts";
import { isForeign, readPublished, secretsInBackup } from "./remote.ts";

// A claim is kept up by the `pawl` commands that the work takes anyway, so tool calls pay nothing for it.

const HEADINGS = {
  stuck: "A worker got stuck",
  rejected: "The person sent it back",
  released: "Left for the next worker",
};
const RENEWALS_PER_EXPIRY = 6;

export function showNotes({ workspace, say }: Session): void {
  const entry = readClaim(workspace.repo, workspace.ticket.id);
  if (!entry || entry.notesShown >= entry.notes.length) return;
  for (const { kind, text } of entry.notes.slice(entry.notesShown)) say(`${HEADINGS[kind]}:\n${fenced(text)}`);
  updateClaim(workspace.repo, entry.id, () => ({ notesShown: entry.notes.length }));
}

/** A remote that is down stops no work: the claim there runs out, and the next renewal finds out if it was taken. */
async function renew(workspace: Workspace, id: TicketId, changes: Partial<Claim>): Promise<void> {
  const renewedAt = new Date().toISOString();
  await changeClaim(workspace, id, ({ holder }) => ({
    ...changes,
    holder: { ...(changes.holder ?? holder), renewedAt },
  })).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

/** Refuses work on a ticket that is no longer this worktree's. A worker that was resumed takes up its claim again. */
export async function beforeWork(session: Session): Promise<void> {
  const { workspace } = session;
  const { repo, ticket } = workspace;
  const entry = readClaim(repo, ticket.id);
  if (!entry || entry.status === "closed") return;

  const isHere = entry.holder.root === repo.root;
  if (isHandedOver(ticket, entry))
    throw new Refusal(
      `${ticket.id} was handed over (${entry.status}).`,
      `to go on with it, run \`pawl claim ${ticket.id}\`.`,
    );
  const isDue = Date.now() - Date.parse(entry.holder.renewedAt) > expiryMs(workspace) / RENEWALS_PER_EXPIRY;
  if (ticket.phase !== "done" && !isHeld(workspace, entry))
    await renew(workspace, ticket.id, { status: "held", holder: currentHolder(workspace) });
  else if (isHere && isDue && entry.status === "held") await renew(workspace, ticket.id, {});

  const published = readPublished(workspace, ticket.id).get(ticket.id);
  if (isForeign(workspace, published)) {
    const reason = `the claim on ${ticket.id} has passed to a worker ${describeHolder(published.entry.holder)}.`;
    throw new Refusal(reason, `stop, and report that. Your work stays on ${ticket.branch}.`);
  }
  showNotes(session);
}

/** Keeps the entry in step with the ticket, and its backup with its commits. */
export async function afterWork({ workspace, say }: Session): Promise<void> {
  const { repo, state, config } = workspace;
  const entry = state && readClaim(repo, state.id);
  if (!state || (entry?.status !== "held" && entry?.status !== "finished")) return;
  const status = state.phase === "done" ? "finished" : "held";
  const lacksBackup = () =>
    config.queue?.remote &&
    config.queue.backup &&
    readPublished(workspace, state.id).get(state.id)?.work !== headCommit(repo);
  const holder = status === "held" && !isAlive(workspace, entry) ? currentHolder(workspace) : entry.holder;
  if (status !== entry.status || lacksBackup())
    await renew(workspace, state.id, { status, holder, scope: state.definition.scope });
  if (lacksBackup()) {
    const secrets = listSome(await secretsInBackup(workspace, state.id, "HEAD"));
    say(`The commits were not backed up: ${secrets ? `they hold a secret, ${secrets}` : "the push failed"}.`);
  }
  if (status === "finished")
    for (const line of clearGroomedCopies(workspace, state.id, headCommit(repo), entry)) say(line);
}

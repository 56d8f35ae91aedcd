import type { Session } from "../commands/session.ts";
import { headCommit } from "../git/refs.ts";
import { type Claim, isHandedOver, readClaim, updateClaim } from "../ledger/claims.ts";
import { Refusal } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { fenced, listSome } from "../util/text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { changeClaim } from "./hand-over.ts";
import { currentHolder, describeHolder, expiryMs, isAlive, isHeld } from "./holder.ts";
import { clearPersonsCopies } from "./persons-documents.ts";
import { foreignClaim, publishedClaimOn, secretsInBackup } from "./remote.ts";

// A claim is kept up by the `pawl` commands that the work takes anyway, so tool calls pay nothing for it.

const HEADINGS = {
  stuck: "A worker got stuck",
  rejected: "The person sent it back",
  released: "Left for the next worker",
};
const RENEWALS_PER_EXPIRY = 6;

export function showNotes({ workspace, say }: Session): void {
  const claim = readClaim(workspace.repo, workspace.ticket.id);
  if (!claim || claim.notesShown >= claim.notes.length) return;
  for (const { kind, text } of claim.notes.slice(claim.notesShown)) say(`${HEADINGS[kind]}:\n${fenced(text)}`);
  updateClaim(workspace.repo, claim.id, () => ({ notesShown: claim.notes.length }));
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
  const claim = readClaim(repo, ticket.id);
  if (!claim || claim.status === "closed") return;

  const isHere = claim.holder.root === repo.root;
  if (isHandedOver(ticket, claim)) {
    const next = `to go on with it, run \`pawl claim ${ticket.id}\`.`;
    throw new Refusal(`${ticket.id} was handed over (${claim.status}).`, next);
  }
  const isDue = Date.now() - Date.parse(claim.holder.renewedAt) > expiryMs(workspace) / RENEWALS_PER_EXPIRY;
  if (ticket.phase !== "done" && !isHeld(workspace, claim))
    await renew(workspace, ticket.id, { status: "held", holder: currentHolder(workspace) });
  else if (isHere && isDue && claim.status === "held") await renew(workspace, ticket.id, {});

  const foreign = foreignClaim(workspace, ticket.id);
  if (foreign) {
    const reason = `the claim on ${ticket.id} has passed to a worker ${describeHolder(foreign.holder)}.`;
    throw new Refusal(reason, `stop, and report that. Your work stays on ${ticket.branch}.`);
  }
  showNotes(session);
}

function lacksBackup(workspace: Workspace, id: TicketId): boolean {
  const { queue } = workspace.config;
  if (!queue?.remote || !queue.backup) return false;
  return publishedClaimOn(workspace, id)?.work !== headCommit(workspace.repo);
}

/** Keeps the claim in step with the ticket, and its backup with its commits. */
export async function afterWork({ workspace, say }: Session): Promise<void> {
  const { repo, state } = workspace;
  if (!state) return;
  const { id } = state;
  const claim = readClaim(repo, id);
  if (claim?.status !== "held" && claim?.status !== "finished") return;

  const status = state.phase === "done" ? "finished" : "held";
  const holder = status === "held" && !isAlive(workspace, claim) ? currentHolder(workspace) : claim.holder;
  if (status !== claim.status || lacksBackup(workspace, id))
    await renew(workspace, id, { status, holder, scope: state.definition.scope });
  if (lacksBackup(workspace, id)) {
    const secrets = await secretsInBackup(workspace, id, "HEAD");
    const why = secrets.length > 0 ? `they hold a secret, ${listSome(secrets)}` : "the push failed";
    say(`The commits were not backed up: ${why}.`);
  }
  if (status === "finished") {
    for (const line of clearPersonsCopies(workspace, id, headCommit(repo), claim)) say(line);
  }
}

import type { Session } from "../commands/session.ts";
import { tellTracker } from "../commands/shipping/tell-tracker.ts";
import { resolveCommit } from "../git/refs.ts";
import { type Claim, readClaim, replaceClaim, updateClaim, withNote } from "../ledger/claims.ts";
import { readTicketState } from "../ledger/tickets.ts";
import { BadInput, Refusal } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { findProcess } from "../util/process/processes.ts";
import { redact } from "../util/secrets/scan.ts";
import { fenced } from "../util/text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { currentHolder } from "./holder.ts";
import { foreignClaim, publishClaim } from "./remote.ts";

const LONGEST_NOTE = 4000;

/** A note may be posted to a tracker or pushed with the claim. */
export async function noteText(text: string): Promise<string> {
  if (text.length <= LONGEST_NOTE) return redact(text.trim());
  throw new BadInput(`the text is over the limit of ${LONGEST_NOTE} characters.`, "shorten it.");
}

/** Changes the claim here, and on the remote unless another clone has it there. The branch may be backed up with it. */
export async function changeClaim(
  workspace: Workspace,
  id: TicketId,
  change: (claim: Claim) => Partial<Claim>,
): Promise<void> {
  const claim = updateClaim(workspace.repo, id, change);
  if (!claim || !workspace.config.queue?.remote || foreignClaim(workspace, id)) return;
  await publishClaim(workspace, claim, resolveCommit(workspace.repo, `refs/heads/${claim.branch}`));
}

/** A ticket that was started with `pawl refine` has no claim until it is first handed over. */
export function ensureClaim(workspace: Workspace, id: TicketId): Claim {
  const { repo } = workspace;
  const known = readClaim(repo, id);
  if (known) return known;
  const state = readTicketState(repo, id);
  if (!state) throw new Refusal(`${id} is not claimed.`, "run `pawl queue` to see what is.");
  const { title, scope } = state.definition;
  const holder = { ...currentHolder(workspace), ended: workspace.state?.id !== id };
  const blank = { version: 0, notes: [], notesShown: 0, carried: {}, worktrees: [] };
  replaceClaim(repo, { ...blank, id, title, scope, branch: state.branch, status: "held", holder });
  // Whoever wrote it first, there is one now.
  return ensureClaim(workspace, id);
}

/** Gives the note as it was stored. */
export async function markNeedsHelp(workspace: Workspace, id: TicketId, why: string): Promise<string> {
  const text = (await redact(why.trim())).slice(0, LONGEST_NOTE);
  await changeClaim(workspace, id, (claim) => ({ status: "needs-help", notes: withNote(claim, "stuck", text) }));
  return text;
}

/** Hands the session's own ticket to the person, and says so in its tracker. */
export async function markStuck(session: Session, why: string, id = session.workspace.ticket.id): Promise<string> {
  const { workspace } = session;
  ensureClaim(workspace, id);
  if (workspace.state) workspace.record({ type: "waiting", why: "the ticket needs help" });
  const text = await markNeedsHelp(workspace, id, why);
  await tellTracker(session, (tracker, key) => tracker.comment(key, `This ticket needs help.\n\n${fenced(text)}`));
  return text;
}

/** Keeps the claim alive for as long as `pid` lives, too. */
export function holdWith({ repo }: Workspace, id: TicketId, pid: number): void {
  const added = findProcess(pid);
  if (added)
    updateClaim(repo, id, ({ holder }) => ({ holder: { ...holder, processes: [...holder.processes, added] } }));
}

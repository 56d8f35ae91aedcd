import { attach } from "../../commands/attach.ts";
import { refine } from "../../commands/refine.ts";
import type { Session } from "../../commands/session.ts";
import { tellTracker } from "../../commands/shipping/tell-tracker.ts";
import { readClaim, updateClaim } from "../../ledger/claims.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { withLock } from "../../ledger/lock.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { workerNumber } from "../../ledger/worker-number.ts";
import { Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { requireWorkspace } from "../../workspace/open.ts";
import { wordNext } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requireNoOtherHolder } from "../claiming/claimable.ts";
import type { Reservation } from "../claiming/reserve.ts";
import { reserve } from "../claiming/reserve.ts";
import { takeBranch } from "../claiming/take-branch.ts";
import { markStuck } from "../hand-over.ts";
import { currentHolder, describeHolder } from "../holder.ts";
import { publishClaim } from "../remote.ts";
import { showNotes } from "../renewal.ts";
import { setUp } from "../setup.ts";

/** Claims the ticket for this worktree and leaves it ready for work. `pid` is the process that the claim lives by. */
export async function claimTicket(
  session: Session,
  id: TicketId,
  { pid }: { pid?: number } = {},
): Promise<{ next: string }> {
  const { workspace } = session;
  const { repo } = workspace;
  const holder = currentHolder(workspace, pid);
  // Checked again under the lock. This saves a loser the wait.
  requireNoOtherHolder(workspace, readClaim(repo, id), holder);
  const reservation = await withLock(stateFolder(repo, "claiming"), () => reserve(session, id, holder));
  const { claim, previous, sources } = reservation;

  const isFirstClaim = !sources.published && !readTicketState(repo, id);
  const { isEdited, setUpFailure } = await startWork(session, reservation).catch(async (error) => {
    await giveBack(workspace, reservation);
    throw error;
  });
  if (setUpFailure) {
    const note = await markStuck(session, setUpFailure, id);
    const next = `this is no failing test. Report it and stop; once it is fixed, \`pawl claim ${id}\` goes on.`;
    throw new Refusal(`${id} needs help: ${note}`, next);
  }

  session.say(`${id} is yours, on ${claim.branch} in ${repo.root}. PAWL_WORKER is ${workerNumber(repo)}.`);
  if (previous && previous.holder.clone !== holder.clone && !sources.published) {
    const where = describeHolder(previous.holder);
    session.say(`It was last claimed ${where}. Any commits stay there, on ${previous.branch}.`);
  }
  showNotes(session);
  if (isFirstClaim) await tellTracker(session, (tracker, key) => tracker.claim(key));
  if (isEdited) return { next: "the person has edited the ticket: read it again, then run `pawl amend`." };
  return { next: `read ${workspace.documentPath("ticket.md", id)}, then ${await wordNext(session.workspace)}` };
}

/** The set-up comes before the ticket is opened, since steps made on another machine are proved again by their tests. */
async function startWork(session: Session, { claim, sources }: Reservation) {
  const { root, env } = session.workspace.repo;
  const { isEdited, hasCaughtUp } = takeBranch(session, claim, sources);
  session.workspace = await requireWorkspace(root, env);
  const setUpFailure = await setUp(session, claim.id);
  if (setUpFailure) return { isEdited, setUpFailure };
  if (!session.workspace.state) await refine(session, claim.id, { base: sources.base });
  else if (hasCaughtUp) await attach(session, claim.id, { base: sources.base });
  // The last worker's question is no longer open.
  if (session.workspace.ticket.waiting !== undefined) session.workspace.record({ type: "waiting" });
  return { isEdited, setUpFailure };
}

async function giveBack(workspace: Workspace, { claim, previous }: Reservation): Promise<void> {
  const status = previous?.status === "needs-help" ? "needs-help" : "released";
  const givenBack = updateClaim(workspace.repo, claim.id, () => ({ status })) ?? claim;
  // On a remote that is down, the claim runs out by itself.
  await publishClaim(workspace, givenBack).catch(() => {});
}

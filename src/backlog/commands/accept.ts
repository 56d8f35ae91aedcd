import { join } from "node:path";
import type { Report } from "../../commands/session.ts";
import { requireApproval, type Session, spendOverrides } from "../../commands/session.ts";
import { ship } from "../../commands/ship.ts";
import { closeIssue, closeOnLanding } from "../../commands/shipping/close-issue.ts";
import { mainCheckout } from "../../git/locate.ts";
import { headCommit, resolveCommit } from "../../git/refs.ts";
import { git } from "../../git/run.ts";
import { WORKTREES_FOLDER } from "../../host/conventions/folders.ts";
import { removeUnusedLabs } from "../../lab/checkout/home.ts";
import { readClaim, updateClaim } from "../../ledger/claims.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { withLock } from "../../ledger/lock.ts";
import { assignWorkerNumber } from "../../ledger/worker-number.ts";
import { Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { listSome, markdownText, shellQuote } from "../../util/text.ts";
import { withNextMove } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Card } from "../card.ts";
import { cardFor, isAsReviewed, openWork } from "../finished.ts";
import { changeClaim, ensureClaim } from "../hand-over.ts";
import { MergeRefusal, mergeIntoBase } from "../merge.ts";
import { clearPersonsCopies } from "../persons-documents.ts";
import { removeWorktrees } from "../remove-worktrees.ts";
import { setUp } from "../setup.ts";

const SEE_BOARD = "run `pawl queue`.";

/** The person's approval of finished work: a pull request or a merge, then the tidying up. Safe to run again. */
export async function accept(session: Session, id: TicketId, options: { merge?: boolean }): Promise<Report> {
  const here = session.workspace;
  const card = await cardFor(here, id);
  const hasPassedReview = card.status === "finished" || card.status === "shipped" || card.status === "merged";
  if (!hasPassedReview)
    throw new Refusal(`${id} has not passed review: it is ${card.status}.`, "run `pawl queue review`.");
  const { ticket: state } = openWork(here, card).workspace;
  const merges = options.merge || here.config.queue?.accept === "merge";
  const tip = resolveCommit(here.repo, `refs/heads/${state.branch}`);
  const what = merges ? `merging ${id} into ${state.base}` : `a pull request for ${id}`;
  requireApproval(
    { ...session, command: `accept ${id}${options.merge ? " --merge" : ""}` },
    { subject: `accept:${what}:${tip}`, what },
  );

  const workspace = card.status === "merged" ? openWork(here, card).workspace : await checkedOut(session, card);
  const there: Session = { ...session, workspace, isPerson: true, command: `accept ${id}` };
  let next = SEE_BOARD;
  if (card.status === "merged") await noteMergeByHand(there);
  else {
    requireAsReviewed(workspace);
    const claim = readClaim(here.repo, id);
    for (const line of clearPersonsCopies(workspace, id, headCommit(workspace.repo), claim)) session.say(line);
    if (merges) {
      const merging = withLock(stateFolder(here.repo, "merging"), () => merge(there));
      next = await withRemedyIn(workspace, merging);
    } else {
      const { next: leftToDo } = await withRemedyIn(workspace, ship(there));
      if (leftToDo) return { next: leftToDo };
    }
  }
  if (tip) await removeWorktrees(session, workspace);
  removeUnusedLabs(here.repo);
  return { next };
}

/** Says where to carry out a refusal's remedy. Most, such as an override, work only where the ticket is checked out. */
async function withRemedyIn<T>({ repo }: Workspace, work: Promise<T>): Promise<T> {
  try {
    return await work.catch(withNextMove);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof MergeRefusal) throw error;
    throw new Refusal(error.message, `in ${repo.root}, ${error.next}`);
  }
}

async function noteMergeByHand(session: Session): Promise<void> {
  const { shipped, base } = session.workspace.ticket;
  if (!shipped) closeOnLanding(session.workspace);
  await closeInTracker(session, `Merged into ${markdownText(base)}.`);
}

async function closeInTracker({ workspace, say }: Session, markdown: string): Promise<void> {
  const { closed, failure } = await closeIssue(workspace, workspace.ticket.id, markdown);
  if (closed) say(`${closed} is closed in the tracker.`);
  if (failure) say(failure);
}

/** Tests and shipping need a worktree, and the worker's may be gone. */
async function checkedOut(session: Session, card: Card): Promise<Workspace> {
  const here = session.workspace;
  const { workspace, isCheckedOut } = openWork(here, card);
  if (isCheckedOut) return workspace;
  const root = join(mainCheckout(here.repo), WORKTREES_FOLDER, `accept-${card.id}`);
  git(here.repo, ["worktree", "add", "--quiet", "--force", root, workspace.ticket.branch]);
  assignWorkerNumber(openWork(here, card).workspace.repo);
  const made = openWork(here, card).workspace;
  updateClaim(here.repo, card.id, ({ worktrees }) => ({ worktrees: [...worktrees, made.repo.root] }));
  const failure = await setUp({ ...session, workspace: made }, card.id);
  if (failure) throw new Refusal(failure, `fix it, run it in ${root}, then run \`pawl accept ${card.id}\` again.`);
  return made;
}

function requireAsReviewed(workspace: Workspace): void {
  const { repo, ticket } = workspace;
  const changed = workspace.changes("HEAD", workspace.fingerprint()).map(({ path }) => path);
  const next = `send it back: \`pawl reject ${ticket.id} --why "Have the latest changes committed and reviewed"\`.`;
  if (changed.length > 0)
    throw new Refusal(`${repo.root} has changes that no review has read: ${listSome(changed)}.`, next);
  if (!isAsReviewed(workspace, headCommit(repo))) throw new Refusal(`${ticket.branch} changed after its review.`, next);
}

async function merge(session: Session): Promise<string> {
  const { workspace, say } = session;
  const { id } = workspace.ticket;
  const { base, commit, isPushed } = await mergeIntoBase(session);
  spendOverrides(session);
  workspace.record({ type: "shipped", commit });
  ensureClaim(workspace, id);
  say(`${id} is merged into ${base}, and the result is green.`);
  // Until the remote has the merge, other machines must not start what it blocks.
  if (isPushed || !workspace.config.queue?.remote) await changeClaim(workspace, id, () => ({ status: "closed" }));
  closeOnLanding(workspace);
  await closeInTracker(session, `Merged into ${markdownText(base)} as ${commit}.`);
  const hasRemote = git(workspace.repo, ["for-each-ref", `refs/remotes/*/${base}`]) !== "";
  if (isPushed || !hasRemote) return SEE_BOARD;
  return `the person pushes ${shellQuote(base)} when they are ready. Then ${SEE_BOARD}`;
}

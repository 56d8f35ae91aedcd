import { attach } from "../../commands/attach.ts";
import { refine } from "../../commands/refine.ts";
import { refuseUnlessOverridden, type Session } from "../../commands/session.ts";
import { tellTracker } from "../../commands/shipping/tell-tracker.ts";
import { resolveCommit } from "../../git/refs.ts";
import { tryGit } from "../../git/run.ts";
import { type Claim, type Holder, readClaim, replaceClaim, updateClaim } from "../../ledger/claims.ts";
import { stateFolder, ticketIdOn } from "../../ledger/layout.ts";
import { withLock } from "../../ledger/lock.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { assignWorkerNumber, workerNumber } from "../../ledger/worker-number.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import { fillTemplate } from "../../ticket/config/templates.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { isMergedIn, resolveBase } from "../../workspace/base.ts";
import { readSettings } from "../../workspace/files/read-config.ts";
import { fetchBase } from "../../workspace/network.ts";
import { requireWorkspace } from "../../workspace/open.ts";
import { wordNext } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Board, type Card, readBoard } from "../board.ts";
import { markStuck } from "../hand-over.ts";
import { showNotes } from "../keep.ts";
import { currentHolder, describeHolder, isHeld } from "../liveness.ts";
import { fetchClaims, isForeign, publishClaim, readPublished } from "../remote.ts";
import { noteIfMadeForClaim } from "../remove-worktrees.ts";
import { setUp } from "../setup.ts";
import { readGroomed } from "../sources.ts";
import { type Origin, requireFreeToMove, takeBranch } from "../take-branch.ts";
import { worktreesOn } from "../worktrees.ts";

const ANOTHER = "run `pawl queue ready`, and claim another.";

const taken = (id: TicketId, where = "by someone else") => new Refusal(`${id} is already claimed, ${where}.`, ANOTHER);

/** Claims the ticket for this worktree and leaves it ready for work. `pid` is the process that the claim lives by. */
export async function claim(session: Session, id: TicketId, { pid }: { pid?: number } = {}): Promise<{ next: string }> {
  const { workspace } = session;
  const { repo } = workspace;
  const holder = currentHolder(workspace, pid);
  requireUnheld(workspace, id, holder);
  const { entry, origin, before } = await withLock(stateFolder(repo, "claiming"), () => reserve(session, id, holder));

  const isFirst = !origin.published && !readTicketState(repo, id);
  const { isEdited, failure } = await moveIn(session, entry, origin).catch(async (error) => {
    const status = before?.status === "needs-help" ? "needs-help" : "released";
    await publishClaim(workspace, updateClaim(repo, id, () => ({ status })) ?? entry).catch(() => {});
    throw error;
  });
  if (failure) {
    const text = await markStuck(session, failure, id);
    const next = `this is no failing test. Report it and stop; once it is mended, \`pawl claim ${id}\` goes on.`;
    throw new Refusal(`${id} needs help: ${text}`, next);
  }
  session.say(`${id} is yours, on ${entry.branch} in ${repo.root}. PAWL_WORKER is ${workerNumber(repo)}.`);
  if (before && before.holder.clone !== holder.clone && !origin.published)
    session.say(`It was last claimed ${describeHolder(before.holder)}. Any commits stay there, on ${before.branch}.`);
  showNotes(session);
  if (isFirst) await tellTracker(session, (tracker, key) => tracker.claim(key));
  if (isEdited) return { next: "the person has edited the ticket: read it again, then run `pawl amend`." };
  return { next: `read ${workspace.documentPath("ticket.md", id)}, then ${await wordNext(session.workspace)}` };
}

/** The set-up comes before the ticket is opened, since steps made on another machine are proved again by their tests. */
async function moveIn(session: Session, entry: Claim, origin: Origin) {
  const { root, env } = session.workspace.repo;
  const { isEdited, hasCaughtUp } = takeBranch(session, entry, origin);
  session.workspace = await requireWorkspace(root, env);
  const failure = await setUp(session, entry.id);
  if (failure) return { isEdited, failure };
  if (!session.workspace.state) await refine(session, entry.id, { base: origin.base });
  else if (hasCaughtUp) await attach(session, entry.id, { base: origin.base });
  if (session.workspace.ticket.waiting !== undefined) session.workspace.record({ type: "waiting" });
  return { isEdited, failure };
}

/** `pawl refine` starts a ticket with no claim, but not one that another worktree or machine has. */
export async function refineUnlessClaimed(session: Session, id: TicketId, options: { base?: string; adopt?: boolean }) {
  await requireUnclaimedElsewhere(session, id);
  return refine(session, id, options);
}

/** Working offline is fine. */
async function requireUnclaimedElsewhere(session: Session, id: TicketId): Promise<void> {
  const { workspace } = session;
  const branch = readClaim(workspace.repo, id)?.branch;
  const [user] = branch && branch !== workspace.branch ? worktreesOn(workspace.repo, branch) : [];
  if (user && readTicketState(workspace.repo, id)?.phase !== "idle") {
    const next = `work on it there, or if its worker has stopped, run \`pawl claim ${id}\`.`;
    throw new Refusal(`${id} is checked out in ${user.root}.`, next);
  }
  await fetchClaims(workspace).catch(() => {});
  const published = readPublished(workspace, id).get(id);
  if (!isForeign(workspace, published)) return;
  if (!isHeld(workspace, published.entry) && published.entry.status !== "finished") return;
  const next = `leave it, or if that work has stopped, ask the person to run \`pawl release ${id}\` in a terminal.`;
  refuseUnlessOverridden(session, `held-${id}`, taken(id, describeHolder(published.entry.holder)).message, next);
}

/** Claiming again is harmless, but a second client in the holder's worktree is a second worker. */
function requireUnheld(workspace: Workspace, id: TicketId, me: Holder): Claim | undefined {
  const entry = readClaim(workspace.repo, id);
  if (!entry || !isHeld(workspace, entry)) return entry;
  const { root, processes, agent } = entry.holder;
  const isMyClient =
    processes.length === 0 || me.processes.every(({ pid }) => processes.some((each) => each.pid === pid));
  if (root === me.root && isMyClient && !(agent && me.agent && agent !== me.agent)) return entry;
  throw taken(id, describeHolder(entry.holder));
}

/** Runs under the lock, which makes the rules between tickets hold. The writes themselves decide who gets this one. */
async function reserve(session: Session, id: TicketId, holder: Holder) {
  const { workspace } = session;
  const { repo } = workspace;
  const local = requireUnheld(workspace, id, holder);
  await fetchBase(workspace, resolveBase(workspace));
  await fetchClaims(workspace);
  const board = await readBoard(workspace);
  const published = readPublished(workspace, id).get(id);
  const before = isForeign(workspace, published) ? published.entry : local;
  const card = requireClaimable(session, board, id, before);
  const branch = await branchFor(workspace, board, card);
  requireFreeToMove(workspace, id, branch);
  const origin: Origin = { base: board.base.name, start: startFor(workspace, board, card), published: published?.work };

  const processes =
    isHeld(workspace, local) && local?.holder.processes.length ? local.holder.processes : holder.processes;
  const wanted: Claim = {
    ...{ id, title: card.title, scope: card.scope, branch, status: "held", notes: card.notes, notesShown: 0 },
    ...{ version: local?.version ?? 0, carried: local?.carried ?? {}, holder: { ...holder, processes } },
    worktrees: [...new Set([...(local?.worktrees ?? []), repo.root])],
  };
  if (!(await publishClaim(workspace, wanted))) throw taken(id, "on another machine");
  const entry = replaceClaim(repo, wanted);
  if (!entry) throw taken(id);
  assignWorkerNumber(repo);
  noteIfMadeForClaim(repo);
  return { entry, origin, before };
}

function requireClaimable(session: Session, { cards }: Board, id: TicketId, entry: Claim | undefined): Card {
  const { workspace } = session;
  const { repo, state } = workspace;
  const card = cards.find((each) => each.id === id);
  if (!card) throw new BadInput(`there is no ticket ${id}.`, "run `pawl queue` to see them.");
  const current = state && state.id !== id && state.phase !== "done" ? readClaim(repo, state.id) : undefined;
  if (current?.status === "held" && current.holder.root === repo.root)
    throw new Refusal(`this worktree holds ${current.id}.`, "finish it, or run `pawl release` first.");
  const isMine = entry ? entry.holder.root === repo.root : state?.id === id;
  const reason = `${id} is ${card.status}${card.detail && `: ${card.detail.replace(/\.$/, "")}`}.`;
  switch (card.status) {
    case "ready":
      return card;
    case "blocked":
    case "overlapping":
      refuseUnlessOverridden(session, `${card.status}-${id}`, reason, ANOTHER);
      return card;
    case "incomplete":
      throw new BadInput(reason, `mend it, then run \`pawl queue check ${id}\`.`);
    case "working":
      if (isMine || (!entry && worktreesOn(repo, card.branch ?? "").length === 0)) return card;
      throw taken(id, entry ? describeHolder(entry.holder) : `on ${card.branch}`);
    case "needs-help":
    case "abandoned":
      if (isMine && card.status === "needs-help") return card;
      throw new Refusal(reason, `once the person has seen to it, \`pawl release ${id}\` puts it back in the queue.`);
    default:
      throw new Refusal(reason, ANOTHER);
  }
}

async function branchFor(workspace: Workspace, board: Board, { id, title, branch: known }: Card): Promise<string> {
  const { repo } = workspace;
  const template = (await readSettings(repo))?.git?.branch ?? workspace.config.git.branch;
  const kind = (await readGroomed(workspace, board.base, (each) => each !== id)).get(id)?.ticket?.kind ?? "feature";
  const branch = known ?? fillTemplate(template, { id, title, kind });
  if (tryGit(repo, ["check-ref-format", "--branch", branch]) !== branch || workspace.isProtected(branch))
    throw new BadInput(`"${branch}" cannot be a ticket's branch.`, `correct \`git.branch\` in ${CONFIG_PATH}.`);
  const owner = ticketIdOn(repo, branch);
  if (owner && owner !== id)
    throw new Refusal(`the branch ${branch} is ${owner}'s.`, `give ${id} another title or id.`);
  const user = known ? undefined : worktreesOn(repo, branch).find(({ root }) => root !== repo.root);
  if (user) throw new Refusal(`${branch} is checked out in ${user.root}.`, `run \`pawl claim ${id}\` there.`);
  return branch;
}

/** The local base and the remote's may have gone separate ways, and only one of them has the blockers' work. */
function startFor(workspace: Workspace, { base, cards }: Board, { id, blockedBy }: Card): string {
  const { repo } = workspace;
  const lastStep = readTicketState(repo, id)?.steps.findLast(({ done }) => done)?.done?.commit;
  const merged = cards.flatMap((card) => (blockedBy.includes(card.id) && card.status === "merged" ? card.id : []));
  const holders = (each: TicketId) =>
    base.tips.filter((tip) => isMergedIn(workspace, tip, each, readTicketState(repo, each)));
  const needed = merged.map(holders).filter((tips) => tips.length > 0);
  const tip = base.tips.find((each) => needed.every((tips) => tips.includes(each)));
  if (tip) return (lastStep && resolveCommit(repo, lastStep)) || tip.commit;
  const reason = `${base.name} and its remote have diverged, and neither has all of ${merged.join(", ")}.`;
  throw new Refusal(reason, `ask the person to run \`git pull --no-rebase\` on ${base.name}.`);
}

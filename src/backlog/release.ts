import { BadInput, Refusal } from "../base/errors.ts";
import { fenced } from "../base/text.ts";
import { resolveCommit } from "../git/refs.ts";
import { redact } from "../secrets/scan.ts";
import { tellTracker } from "../trackers/tell.ts";
import { LEAVE_IT } from "../workflow/holds.ts";
import { refuse, type Session } from "../workspace/session.ts";
import { readTicketState, type Workspace } from "../workspace/workspace.ts";
import { cloneId, type Entry, readEntry, replaceEntry, updateEntry, withNote } from "./entries.ts";
import { currentHolder, describeHolder, isHeld, processesOf } from "./liveness.ts";
import { fetchClaims, isForeign, publish, readPublished } from "./remote.ts";

const LONGEST_NOTE = 4000;

/** A note may be posted to a tracker or pushed with the claim. */
export async function noteText(text: string): Promise<string> {
  if (text.length <= LONGEST_NOTE) return redact(text.trim());
  throw new BadInput(`the text is over the limit of ${LONGEST_NOTE} characters.`, "shorten it.");
}

/** Changes the entry here and on the remote, where the branch may be backed up with it. False if it is another clone's. */
export async function changeEntry(workspace: Workspace, id: string, change: (entry: Entry) => Partial<Entry>) {
  const entry = updateEntry(workspace.repo, id, change);
  if (!entry || !workspace.config.queue?.remote) return true;
  if (isForeign(workspace, readPublished(workspace, id).get(id))) return false;
  return publish(workspace, entry, resolveCommit(workspace.repo, `refs/heads/${entry.branch}`));
}

/** A ticket that was started with `pawl refine` has no entry until it is first handed over. */
export function ensureEntry(workspace: Workspace, id: string): Entry {
  const { repo } = workspace;
  workspace.artifact("", id);
  const [known, state] = [readEntry(repo, id), readTicketState(repo, id)];
  if (known) return known;
  if (!state) throw new Refusal(`${id} is not claimed.`, "run `pawl queue` to see what is.");
  const { title, scope } = state.ticket;
  const holder = { ...currentHolder(workspace), ended: workspace.state?.id !== id };
  const blank = { version: 0, notes: [], notesShown: 0, carried: {}, worktrees: [] };
  replaceEntry(repo, { ...blank, id, title, scope, branch: state.branch, status: "held", holder });
  return ensureEntry(workspace, id);
}

/** Puts the ticket back in the queue. Its branch and uncommitted files wait for the next claimant. */
export async function release(session: Session, id = session.workspace.ticket.id, { why = "" } = {}): Promise<string> {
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
  return "run `pawl queue`.";
}

export async function markStuck(
  session: Session,
  why: string,
  id = session.workspace.ticket.id,
): Promise<{ text: string }> {
  const { workspace } = session;
  ensureEntry(workspace, id);
  const text = (await redact(why.trim())).slice(0, LONGEST_NOTE);
  if (workspace.state) workspace.record({ type: "waiting", why: "the ticket needs help" });
  await changeEntry(workspace, id, (entry) => ({ status: "needs-help", notes: withNote(entry, "stuck", text) }));
  await tellTracker(session, (tracker, key) => tracker.comment(key, `This ticket needs help.\n\n${fenced(text)}`));
  return { text };
}

/** Hands the ticket in force to the person, and lets the worker stop. */
export async function stuck(session: Session, { why }: { why: string }): Promise<string> {
  const { id, phase } = session.workspace.ticket;
  if (phase === "done") throw new Refusal(`${id} has passed review, so it is already with the person.`, LEAVE_IT);
  await markStuck(session, await noteText(why));
  session.say(`${id} is marked needs-help. Its branch and uncommitted files are kept.`);
  return "report what you tried, and end your turn.";
}

/** Keeps the claim alive for as long as `pid` lives, too. */
export function holdWith({ repo }: Workspace, id: string, pid: number): void {
  updateEntry(repo, id, ({ holder }) => ({
    holder: { ...holder, processes: [...holder.processes, ...processesOf(pid)] },
  }));
}

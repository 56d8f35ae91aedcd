import { bareTicket, ticketTemplate } from "../artifacts/ticket.ts";
import { BadInput, Refusal } from "../base/errors.ts";
import { oneLine, slugify } from "../base/text.ts";
import { readSettings } from "../config/read.ts";
import { fillTemplate } from "../config/templates.ts";
import { branchExists, headCommit, mergeBase, resolveCommit } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { settleTestCommand } from "../setup/bootstrap.ts";
import { syncLocalDocuments } from "../setup/local.ts";
import { bindBranch, ticketLog, unbindBranch } from "../store/layout.ts";
import { appendEvents } from "../store/log.ts";
import type { Opened, TicketEvent } from "../workflow/events.ts";
import { nextStep } from "../workflow/next.ts";
import type { Lane, Ticket, TicketState } from "../workflow/state.ts";
import { requireWorkspace } from "../workspace/open.ts";
import type { Session } from "../workspace/session.ts";
import { readTicketState, type Workspace } from "../workspace/workspace.ts";
import { adoption, agreeToAdopt, canAdopt, cutBranch, requireNoFailedReview, resolveBase } from "./branch.ts";
import { readArtifact, readTicket, writeArtifact } from "./documents.ts";
import { lastClaim } from "./find.ts";
import { stackOn } from "./stack.ts";

export function newTicket(
  { workspace, say }: Session,
  id: string,
  { title, kind }: { title?: string; kind?: string },
): string {
  const path = workspace.artifact("ticket.md", id);
  const exists = readArtifact(workspace, "ticket.md", id) !== undefined;
  if (!exists) writeArtifact(workspace, "ticket.md", ticketTemplate(title && oneLine(title), kind), id);
  say(exists ? `${path} already exists, and is left as it is.` : `Wrote ${path}.`);
  return `fill it in, then run \`pawl refine ${id}\`.`;
}

export const reopen = async (session: Session) => {
  session.workspace = await requireWorkspace(session.workspace.repo.root, session.workspace.repo.env);
};

export async function refine(session: Session, id: string, options: { base?: string; adopt?: boolean }) {
  const { workspace, say } = session;
  const { repo } = workspace;
  workspace.artifact("", id);
  const known = readTicketState(repo, id);
  if (known && known.phase !== "idle" && (await returnTo(session, known))) return refineAgain(session);

  // Begun in another clone: starting afresh would shed its findings and take its code on trust.
  if (!known && resolveCommit(repo, "HEAD") && lastClaim(workspace).id === id)
    return (await import("./attach.ts")).attach(session, id, options);

  syncLocalDocuments(workspace, id);
  const ticket = readTicket(workspace, id);
  const base = resolveBase(workspace, options.base);
  const adopted = options.adopt ? agreeToAdopt(session, `refine ${id} --adopt`, base, headCommit(repo)) : undefined;
  await open(
    session,
    { id, lane: "full", ticket, base, adopted },
    fillTemplate(workspace.config.git.branch, { id, ...ticket }),
  );
  say(`${id} is refined, on ${session.workspace.branch}, with ${ticket.criteria.map(({ id }) => id).join(", ")}.`);
}

/** Gets back onto the branch of a ticket that is already open, which may have been renamed. */
async function returnTo(session: Session, known: TicketState): Promise<boolean> {
  const { workspace } = session;
  const { repo, branch } = workspace;
  if (workspace.state?.id === known.id) return true;
  if (branchExists(repo, known.branch)) git(repo, ["switch", "--quiet", known.branch]);
  else if (branch && canAdopt(workspace, known.base))
    appendEvents(ticketLog(repo, known.id), [{ type: "rebranched", branch }]);
  else return false;
  bindBranch(repo, readTicketState(repo, known.id)?.branch ?? known.branch, known.id);
  await reopen(session);
  return true;
}

function refineAgain({ workspace, say }: Session): void {
  const { id, lane, phase, branch } = workspace.ticket;
  if (lane === "quick") {
    workspace.record({ type: "promoted", ticket: readTicket(workspace, id) });
    say(`${id} is a full ticket now, and its work is kept.`);
    return;
  }
  if (phase === "refined")
    workspace.record({ type: "amended", ticket: readTicket(workspace, id), steps: [], start: "" });
  say(`${id} is already open, on ${branch}. \`pawl amend\` takes in changes to it.`);
}

type Opening = Pick<Opened, "id" | "lane" | "ticket" | "base" | "adopted">;

/** `name` is the branch to cut, unless the current one can be taken. */
export async function open(session: Session, opening: Opening, name: string, then: TicketEvent[] = []): Promise<void> {
  const { id, lane, base, adopted } = opening;
  if (lane !== "spike") await settleTestCommand(session);
  const { workspace } = session;
  const { repo } = workspace;
  const settings = (await readSettings(repo)) ?? workspace.settings;
  const current = lane !== "spike" && canAdopt(workspace, base) ? workspace.branch : undefined;
  if (current) requireNoFailedReview(repo, base);
  else cutBranch(workspace, name, base, id);
  const branch = current ?? name;
  const start = mergeBase(repo, base);
  if (!start)
    throw new Refusal(`${branch} shares no history with ${base}.`, "run `git fetch`, or name the base with `--base`.");
  const earlier = readTicketState(repo, id);
  if (earlier) unbindBranch(repo, earlier.branch);
  const stack = stackOn(workspace, base);
  appendEvents(ticketLog(repo, id), [
    { type: "opened", ...opening, branch, settings, stack, mergeBase: adopted ?? start },
    ...(adopted ? [{ type: "approved" as const, ...adoption(branch, adopted) }] : []),
    ...then,
  ] satisfies TicketEvent[]);
  bindBranch(repo, branch, id);
  if (workspace.desk.bootstrap || workspace.desk.scaffold) workspace.recordOnDesk({ type: "bootstrap", on: false });
  await reopen(session);
}

function unusedId(workspace: Workspace, wanted: string, branchOf: (id: string) => string): string {
  for (let number = 1; ; number++) {
    const id = number === 1 ? wanted : `${wanted}-${number}`;
    const isTaken = readTicketState(workspace.repo, id) || readArtifact(workspace, "ticket.md", id) !== undefined;
    if (!isTaken && (number > 1 || !branchExists(workspace.repo, branchOf(id)))) return id;
  }
}

/** Opens a ticket that needs neither criteria nor a plan. */
export async function openLane(
  session: Session,
  lane: Exclude<Lane, "full">,
  text: string,
  options: { id?: string; base?: string; scope?: string[] },
) {
  const { workspace } = session;
  const title = oneLine(text);
  if (!title) throw new BadInput("the title is empty.", `run \`pawl ${lane} "<what it is for>"\`.`);
  if (workspace.state?.lane === lane && workspace.state.ticket.title === title) {
    throw new Refusal(`${workspace.state.id} is already open.`, nextStep(workspace.state));
  }
  const ticket: Ticket = { title, kind: "chore", criteria: [], scope: options.scope ?? [], blockedBy: [] };
  const branchOf = (id: string) =>
    fillTemplate(lane === "spike" ? "spike/{id}" : workspace.config.git.branch, { id, ...ticket });
  const id = unusedId(workspace, options.id ?? (slugify(title) || lane), branchOf);
  await open(session, { id, lane, ticket, base: resolveBase(workspace, options.base) }, branchOf(id));
  if (lane !== "spike") writeArtifact(session.workspace, "ticket.md", bareTicket(ticket, lane));
  session.workspace.record({ type: "implementing", start: git(workspace.repo, ["rev-parse", "HEAD"]) });
  session.say(
    `${id} is open on ${session.workspace.branch}${lane === "harden" ? "" : ", and the source is writable"}.`,
  );
}

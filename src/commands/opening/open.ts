import { newestTip, requireMergeBase } from "../../git/base.ts";
import { branchExists, headCommit, isAncestor } from "../../git/refs.ts";
import { bindBranch, unbindBranch } from "../../ledger/layout.ts";
import { logOfTicket } from "../../ledger/logs.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { fillTemplate } from "../../ticket/config/templates.ts";
import { bareTicket } from "../../ticket/documents/ticket.ts";
import type { Opened, TicketEvent } from "../../ticket/events.ts";
import type { Lane, TicketDefinition } from "../../ticket/state.ts";
import { BadInput } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { parseTicketId } from "../../util/ids.ts";
import { listSome, oneLine, slugify } from "../../util/text.ts";
import { resolveBase } from "../../workspace/base.ts";
import { readTicketDocument, writeTicketDocument } from "../../workspace/documents.ts";
import { readChanges } from "../../workspace/files/persons-files.ts";
import { readSettings } from "../../workspace/files/read-config.ts";
import { fetchBase } from "../../workspace/network.ts";
import { requireWorkspace } from "../../workspace/open.ts";
import { OutOfTurn } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";
import { settleTestCommand } from "../setup/bootstrap.ts";
import { adoption, canAdopt, cutBranch, requireNoFailedReview } from "./branch.ts";
import { noteFilesBefore, sayLeftAlone } from "./left-alone.ts";
import { stackOn } from "./stack.ts";

export const reopen = async (session: Session) => {
  session.workspace = await requireWorkspace(session.workspace.repo.root, session.workspace.repo.env);
};

type Opening = Pick<Opened, "id" | "lane" | "ticket" | "base" | "adopted">;

/** `name` is the branch to cut, unless the current one can be taken. */
export async function open(
  session: Session,
  opening: Opening,
  name: string,
  laterEvents: TicketEvent[] = [],
): Promise<void> {
  const { id, lane, base, adopted } = opening;
  if (lane !== "spike") await settleTestCommand(session);
  const { workspace } = session;
  const { repo } = workspace;
  const settings = (await readSettings(repo)) ?? workspace.settings;
  const current = lane !== "spike" && canAdopt(workspace, base) ? workspace.branch : undefined;
  if (current) requireNoFailedReview(repo, base);
  else {
    // The last pull request was merged on the remote, and this ticket may build on it.
    await fetchBase(workspace, base);
    cutBranch(workspace, name, base, id);
    if (!isAncestor(repo, newestTip(repo, base) ?? base, "HEAD"))
      session.say(`${name} lacks the remote's latest ${base}. Merge that in once your files are committed.`);
  }
  const branch = current ?? name;
  const start = requireMergeBase(repo, base);
  const earlier = readTicketState(repo, id);
  if (earlier) unbindBranch(repo, earlier.branch);
  const stack = stackOn(workspace, base);
  noteFilesBefore(workspace, id);
  logOfTicket(repo, id).append([
    { type: "opened", ...opening, branch, settings, stack, mergeBase: adopted ?? start, notedFiles: true },
    ...(adopted ? [{ type: "approved" as const, ...adoption(branch, adopted) }] : []),
    ...laterEvents,
  ]);
  bindBranch(repo, branch, id);
  if (workspace.worktreeState.bootstrap || workspace.worktreeState.scaffold)
    workspace.recordInWorktree({ type: "bootstrap", on: false });
  await reopen(session);
  if (lane !== "spike") sayLeftAlone(session);
}

const uncommittedWork = (workspace: Workspace): string[] =>
  readChanges(workspace)
    .files.filter(({ untracked }) => !untracked)
    .map(({ path }) => path);

function unusedId(workspace: Workspace, wanted: string, branchOf: (id: TicketId) => string): TicketId {
  for (let number = 1; ; number++) {
    const id = parseTicketId(number === 1 ? wanted : `${wanted}-${number}`);
    const isTaken = readTicketState(workspace.repo, id) || readTicketDocument(workspace, "ticket.md", id) !== undefined;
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
  if (workspace.state?.lane === lane && workspace.state.definition.title === title) {
    throw new OutOfTurn(workspace, `${workspace.state.id} is already open.`);
  }
  const ticket: TicketDefinition = { title, kind: "chore", criteria: [], scope: options.scope ?? [], blockedBy: [] };
  const branchOf = (id: TicketId) =>
    fillTemplate(lane === "spike" ? "spike/{id}" : workspace.config.git.branch, { id, ...ticket });
  const id = unusedId(workspace, options.id ?? (slugify(title) || lane), branchOf);
  await open(session, { id, lane, ticket, base: resolveBase(workspace, options.base) }, branchOf(id));
  if (lane !== "spike") writeTicketDocument(session.workspace, "ticket.md", bareTicket(ticket, lane));
  session.workspace.record({ type: "implementing", start: headCommit(workspace.repo) });
  session.say(
    `${id} is open on ${session.workspace.branch}${lane === "harden" ? "" : ", and the source is writable"}.`,
  );
  const taken = lane === "quick" ? uncommittedWork(session.workspace) : [];
  if (taken.length > 0) session.say(`Already changed, and taken into it: ${listSome(taken, 8)}.`);
}

import { branchExists, headCommit, resolveCommit } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { bindBranch } from "../ledger/layout.ts";
import { logOfTicket } from "../ledger/logs.ts";
import { readTicketState } from "../ledger/tickets.ts";
import { fillTemplate } from "../ticket/config/templates.ts";
import type { TicketState } from "../ticket/state.ts";
import type { TicketId } from "../util/ids.ts";
import { resolveBase } from "../workspace/base.ts";
import { readTicket } from "../workspace/documents.ts";
import { syncLocalDocuments } from "../workspace/local-documents.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { agreeToAdopt, canAdopt } from "./opening/branch.ts";
import { lastClaim } from "./opening/find.ts";
import { open, reopen } from "./opening/open.ts";
import type { Session } from "./session.ts";

export async function refine(session: Session, id: TicketId, options: { base?: string; adopt?: boolean }) {
  const { workspace, say } = session;
  const { repo } = workspace;
  const known = readTicketState(repo, id);
  if (known && known.phase !== "idle" && canReturnTo(workspace, known)) {
    await returnTo(session, known);
    return refineAgain(session);
  }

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

const canReturnTo = (workspace: Workspace, known: TicketState): boolean =>
  workspace.state?.id === known.id || branchExists(workspace.repo, known.branch) || canAdopt(workspace, known.base);

/** Gets back onto the branch of a ticket that is already open, which may have been renamed. */
async function returnTo(session: Session, known: TicketState): Promise<void> {
  const { workspace } = session;
  const { repo, branch } = workspace;
  if (workspace.state?.id === known.id) return;
  if (branchExists(repo, known.branch)) git(repo, ["switch", "--quiet", known.branch]);
  else if (branch) logOfTicket(repo, known.id).append([{ type: "rebranched", branch }]);
  bindBranch(repo, readTicketState(repo, known.id)?.branch ?? known.branch, known.id);
  await reopen(session);
}

function refineAgain({ workspace, say }: Session): void {
  const { id, lane, phase, branch } = workspace.ticket;
  if (lane === "quick") {
    workspace.record({ type: "promoted", ticket: readTicket(workspace, id) });
    say(`${id} is a full ticket now, and its work is kept.`);
    return;
  }
  if (phase === "refined")
    workspace.record({
      type: "amended",
      ticket: readTicket(workspace, id),
      steps: [],
      start: headCommit(workspace.repo),
    });
  say(`${id} is already open, on ${branch}. \`pawl amend\` takes in changes to it.`);
}

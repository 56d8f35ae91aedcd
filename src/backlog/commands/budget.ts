import type { Report, Session } from "../../commands/session.ts";
import { requirePerson } from "../../commands/session.ts";
import { readClaim } from "../../ledger/claims.ts";
import { budgetStatus, spendOf } from "../../ledger/tallies.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import type { Budget } from "../../ticket/budget.ts";
import { describeSpend, FLAGS, howToRaise, limited } from "../../ticket/budget.ts";
import { budgetOf, exhaustion } from "../../ticket/state.ts";
import { BadInput } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { recordExhaustion } from "../../workspace/spending.ts";
import { Workspace } from "../../workspace/workspace.ts";
import { release } from "./release.ts";

export async function budget(
  session: Session,
  id: TicketId | undefined,
  { json, ...limits }: Budget & { json?: boolean },
): Promise<Report> {
  const workspace = workspaceOfTicket(session.workspace, id);
  if (limited(limits).length > 0) await setBudget(session, workspace, limits);
  session.workspace.reload();

  const { repo, ticket } = workspace;
  if (json) return { json: budgetStatus(repo, ticket) };
  session.say(`${ticket.id} has spent ${describeSpend(spendOf(repo, ticket.id), budgetOf(ticket))}.`);
  if (ticket.id === session.workspace.state?.id) return {};
  const spent = exhaustion(ticket);
  return { next: spent ? `to go on, run \`${howToRaise(ticket.id, spent.measure)}\`.` : "run `pawl queue`." };
}

/** The workspace of ticket `id`, which may be checked out elsewhere or nowhere. */
function workspaceOfTicket(here: Workspace, id = here.ticket.id): Workspace {
  const state = readTicketState(here.repo, id);
  if (state && state.phase !== "idle") return new Workspace(here.repo, state.branch, state.settings, state);
  throw new BadInput(`${id} is not an open ticket.`, `to limit it before it starts, add \`budget:\` to its ticket.md.`);
}

async function setBudget(session: Session, workspace: Workspace, budget: Budget): Promise<void> {
  const { id, exhausted } = workspace.ticket;
  const flags = limited(budget).map((measure) => `${FLAGS[measure]} ${budget[measure]}`);
  requirePerson(session, "change a budget", `budget ${id} ${flags.join(" ")}`);
  workspace.record({ type: "budget-set", budget });
  recordExhaustion(workspace, spendOf(workspace.repo, id));
  // In the ticket's own worktree the person means to go on there, so no other worker may take it.
  const isFreed = exhausted && !workspace.ticket.exhausted && session.workspace.state?.id !== id;
  if (isFreed && readClaim(workspace.repo, id)?.status === "needs-help")
    await release(session, id, { why: "The person has raised the budget." });
}

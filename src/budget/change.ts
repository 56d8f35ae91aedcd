import { readEntry } from "../backlog/entries.ts";
import { release } from "../backlog/release.ts";
import { BadInput } from "../base/errors.ts";
import { type Budget, FLAGS, limited } from "../workflow/budget.ts";
import { requirePerson, type Session } from "../workspace/session.ts";
import { spendOf } from "../workspace/tallies.ts";
import { readTicketState, Workspace } from "../workspace/workspace.ts";
import { recordExhaustion } from "./charge.ts";

/** The workspace of ticket `id`, which may be checked out elsewhere or nowhere. */
export function workspaceOfTicket(here: Workspace, id = here.ticket.id): Workspace {
  here.artifact("", id);
  const state = readTicketState(here.repo, id);
  if (state && state.phase !== "idle") return new Workspace(here.repo, state.branch, state.settings, state);
  throw new BadInput(`${id} is not an open ticket.`, `to limit it before it starts, add \`budget:\` to its ticket.md.`);
}

export async function setBudget(session: Session, workspace: Workspace, budget: Budget): Promise<void> {
  const { id, exhausted } = workspace.ticket;
  const flags = limited(budget).map((measure) => `${FLAGS[measure]} ${budget[measure]}`);
  requirePerson(session, "change a budget", `budget ${id} ${flags.join(" ")}`);
  workspace.record({ type: "budget-set", budget });
  recordExhaustion(workspace, spendOf(workspace.repo, id));
  // In the ticket's own worktree the person means to go on there, so no other worker may take it.
  const isFreed = exhausted && !workspace.ticket.exhausted && session.workspace.state?.id !== id;
  if (isFreed && readEntry(workspace.repo, id)?.status === "needs-help")
    await release(session, id, { why: "The person has raised the budget." });
}

import { type Command, InvalidArgumentError } from "commander";
import { readAmount } from "../../config/amount.ts";
import { type Budget, budgetOf, describeSpend, exhaustion, howToRaise, limited } from "../../workflow/budget.ts";
import { budgetStatus, spendOf } from "../../workspace/tallies.ts";
import { inWorkspace, positiveInteger, printJson } from "../command.ts";

export function positiveNumber(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError("It must be a number above zero.");
}

function tokenCount(value: string): number {
  if (readAmount(value) >= 1) return readAmount(value);
  throw new InvalidArgumentError("It must be a number above zero, such as 200000 or 200k.");
}

export const withBudgetOptions = (command: Command, whose: string): Command =>
  command
    .option("--tokens <amount>", `${whose} limit on tokens, such as 500k`, tokenCount)
    .option("--minutes <amount>", `${whose} limit on minutes`, positiveNumber)
    .option("--tool-calls <amount>", `${whose} limit on tool calls`, positiveInteger);

export function addBudgetCommand(program: Command): void {
  withBudgetOptions(program.command("budget [id]"), "set the ticket's")
    .description("show what a ticket has spent, or set its limits (the person only)")
    .option("--json", "print JSON")
    .action((id: string | undefined, { json, ...limits }: Budget & { json?: boolean }) =>
      inWorkspace("budget", async (session) => {
        const { setBudget, workspaceOfTicket } = await import("../../budget/change.ts");
        const workspace = workspaceOfTicket(session.workspace, id);
        if (limited(limits).length > 0) await setBudget(session, workspace, limits);
        session.workspace.reload();
        const { repo, ticket } = workspace;
        if (json) return printJson(budgetStatus(repo, ticket));
        session.say(`${ticket.id} has spent ${describeSpend(spendOf(repo, ticket.id), budgetOf(ticket))}.`);
        if (ticket.id === session.workspace.state?.id) return undefined;
        const spent = exhaustion(ticket);
        return spent ? `to go on, run \`${howToRaise(ticket.id, spent.measure)}\`.` : "run `pawl queue`.";
      }),
    );
}

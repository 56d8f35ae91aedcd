import type { Spend } from "../ticket/budget.ts";
import { describeSpend, tightest } from "../ticket/budget.ts";
import { budgetOf } from "../ticket/state.ts";
import type { Workspace } from "./workspace.ts";

/** The one event that spending adds to the log. From then on the guards know it from the state alone. */
export function recordExhaustion(workspace: Workspace, total: Spend): void {
  const budget = budgetOf(workspace.ticket);
  const { measure = "tokens", percent = 0 } = tightest(total, budget) ?? {};
  if (percent < 100 || workspace.ticket.exhausted) return;
  workspace.record({ type: "budget-spent", measure, what: describeSpend(total, budget, [measure]) });
}

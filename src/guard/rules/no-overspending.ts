import { isCode } from "../../ticket/config/paths.ts";
import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import type { TicketState } from "../../ticket/state.ts";
import { exhaustion } from "../../ticket/state.ts";
import type { Action, WriteAction } from "./action.ts";
import { ask, deny, type Objection, type Rule, type RuleFacts } from "./rule.ts";

const FRONT_MATTER_END = /\n--- *\n/;
const ANY_BUDGET_KEY = /\b(budget|tokens|minutes|toolCalls)\s*:/;
const BUDGET_BLOCK = /^\W*budget\W*:.*(\n([ \t#].*)?)*/m;

function spendsBudget(action: Action, facts: RuleFacts): boolean {
  if (action.kind === "pawl") return action.traits.startsWork;
  if (action.kind !== "write") return action.kind === "run-program";
  const { target, how, path } = action;
  return target !== "controls" && isCode(target) && how !== "restore" && !facts.isConflicted(path);
}

export function overspending(state: TicketState | undefined): Objection | undefined {
  const spent = exhaustion(state);
  return state && spent && deny(`${state.id} has spent its budget (${spent.what})`, NEXT_MOVE);
}

function budgetIn(ticketText: string): string | undefined {
  const [frontMatter = ""] = ticketText.replaceAll("\r", "").split(FRONT_MATTER_END);
  return frontMatter.match(BUDGET_BLOCK)?.[0].trim();
}

function changesBudget({ content, texts }: WriteAction): boolean {
  const known = texts();
  return known ? budgetIn(known.before) !== budgetIn(known.after) : ANY_BUDGET_KEY.test(content);
}

export const noOverspending: Rule = (action, facts) => {
  const objection = overspending(facts.state);
  if (objection && spendsBudget(action, facts)) return objection;
  // An open ticket keeps the budget that it opened with, so this matters only to those that have yet to start.
  const isTicket = action.kind === "write" && action.target === "document" && action.path.endsWith("/ticket.md");
  if (!isTicket || !facts.config.budget || action.how === "delete" || !changesBudget(action)) return undefined;
  return ask(`this changes the budget in ${action.path}, which is the person's to set`, "leave `budget:` as it is");
};

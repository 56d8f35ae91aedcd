import { type Tally, writeTally } from "../../ledger/tallies.ts";
import { describeSpend, howToRaise, type Spend, tightest } from "../../ticket/budget.ts";
import { describeMove } from "../../ticket/move-wording.ts";
import type { TicketState } from "../../ticket/state.ts";
import { budgetOf, exhaustion } from "../../ticket/state.ts";
import { signpost } from "../../util/errors.ts";
import { recordExhaustion } from "../../workspace/spending.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { actorOf, type Payload } from "../client/payload.ts";
import { reviewerNamed } from "../conventions/agent-types.ts";
import { meter } from "./meter.ts";

const WARN_AT_PERCENT = 80;
/** Ample for a hand-over. Reading is never refused, so without this end a spent budget would bound nothing. */
const CALLS_TO_HAND_OVER = 15;

/** `notice` is for the agent. `halt` ends its turn, and is for the person. */
export type Charged = { notice?: string; halt?: string };

/** Charges the ticket for the work up to this hook: after a batch of tool calls, at a prompt or at a stop. */
export function charge(workspace: Workspace, payload: Payload): Charged {
  const metered = meter(workspace, payload);
  if (!metered) return {};
  const { tally, total } = metered;
  recordExhaustion(workspace, total);
  // A reviewer is left to finish, since half a review is worth nothing.
  const takesNotices = payload.tool_calls && !workspace.paused && !reviewerNamed(payload.agent_type);
  const { notice, halt, told } = takesNotices ? budgetNotice(workspace.ticket, tally, total) : {};
  if (told) tally.told = told;
  // The person may have questions about the work that is handed over.
  if (payload.hook_event_name === "UserPromptSubmit" && tally.told) tally.told.toolCalls = tally.spend.toolCalls;
  writeTally(workspace.repo, workspace.ticket.id, actorOf(payload), tally);
  return { notice, halt };
}

/** `told` is what to remember of a new notice, so that it is given once. */
function budgetNotice(ticket: TicketState, tally: Tally, total: Spend): Charged & Pick<Tally, "told"> {
  const budget = budgetOf(ticket);
  const spent = exhaustion(ticket);
  const { measure = "tokens", percent = 0 } = tightest(total, budget) ?? {};
  if (ticket.phase === "done" || (percent < WARN_AT_PERCENT && !spent)) return {};

  const told = { notice: JSON.stringify([Boolean(spent), budget]), toolCalls: tally.spend.toolCalls };
  if (tally.told?.notice === told.notice) {
    const callsSinceNotice = told.toolCalls - tally.told.toolCalls;
    if (!spent || callsSinceNotice < CALLS_TO_HAND_OVER) return {};
    const next = `to go on, run \`${howToRaise(ticket.id, spent.measure)}\`.`;
    return { halt: signpost(`${ticket.id} has spent its budget (${spent.what}), and the agent did not stop.`, next) };
  }
  if (spent) {
    const next = describeMove({ by: "agent", task: "hand-over", id: ticket.id, measure: spent.measure });
    return { told, notice: signpost(`${ticket.id} has spent its budget (${spent.what}).`, next) };
  }
  const used = `${ticket.id} has used ${percent}% of its budget (${describeSpend(total, budget, [measure])}).`;
  return { told, notice: `pawl: ${used} Finish the step in hand: at 100% you can only save your work and hand over.` };
}

import { missingRoundApproval } from "../ticket/approvals.ts";
import { howToRaise } from "../ticket/budget.ts";
import { exhaustion, type TicketState } from "../ticket/state.ts";
import { shellQuote } from "../util/text.ts";

/** An open ticket and its worktree. `paused` is true if either of them is. */
export type TicketInWorktree = { state: TicketState; root: string; paused: boolean };

/** Why no worker may start on the ticket, or go on with it, until the person acts. */
export function whyNoWorkerMayRun({ state, root, paused }: TicketInWorktree): string | undefined {
  if (paused) return `It is paused, and no worker runs without the gates. Run \`pawl resume\` in ${shellQuote(root)}.`;
  const spent = exhaustion(state);
  if (spent) return `Its budget is spent (${spent.what}). To go on, run \`${howToRaise(state.id, spent.measure)}\`.`;
  return undefined;
}

/** The approval or the answer that the last worker asked for. */
export function openRequest({ state, root }: TicketInWorktree): string | undefined {
  const approval = missingRoundApproval(state) ?? state.request;
  if (approval) return `It waits for approval of ${approval.what}: run \`pawl approve\` in ${shellQuote(root)}.`;
  return state.waiting;
}

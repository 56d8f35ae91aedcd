import { missingRoundApproval } from "../ticket/approvals.ts";
import { howToRaise } from "../ticket/budget.ts";
import { exhaustion } from "../ticket/state.ts";
import { shellQuote } from "../util/text.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Why the worker cannot go on without the person, if that is so. */
export function obstacle({ ticket: state, repo }: Workspace): string | undefined {
  const request = missingRoundApproval(state) ?? state.request;
  const spent = exhaustion(state);
  if (spent) return `Its budget is spent (${spent.what}). To go on, run \`${howToRaise(state.id, spent.measure)}\`.`;
  if (request) return `It waits for approval of ${request.what}: run \`pawl approve\` in ${shellQuote(repo.root)}.`;
  return state.waiting;
}

import { shellQuote } from "../base/text.ts";
import { exhaustion, howToRaise } from "../workflow/budget.ts";
import { roundsHold } from "../workflow/holds.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Why the worker cannot go on without the person, if that is so. */
export function obstacle({ ticket: state, repo }: Workspace): string | undefined {
  const request = roundsHold(state) ?? state.request;
  const spent = exhaustion(state);
  if (spent) return `Its budget is spent (${spent.what}). To go on, run \`${howToRaise(state.id, spent.measure)}\`.`;
  if (request) return `It waits for approval of ${request.what}: run \`pawl approve\` in ${shellQuote(repo.root)}.`;
  return state.waiting;
}

import { listSome, oneLine } from "../base/text.ts";
import { exhaustion, howToRaise } from "../budget/limits.ts";
import type { TicketState } from "../workflow/state.ts";
import { isAccountError, isTurnedAway } from "./stream.ts";
import type { Ending } from "./watch.ts";

export const stepsDone = (state: TicketState): number => state.steps.filter(({ done }) => done).length;

/** Why no worker could get on with the ticket. */
export function obstacle(state: TicketState): string | undefined {
  const spent = exhaustion(state);
  if (spent) return `Its budget is spent (${spent.what}). To go on, run \`${howToRaise(state.id, spent.measure)}\`.`;
  return state.paused ? "It is paused, and no worker runs without the gates. `pawl resume` ends the pause." : undefined;
}

export type Outcome =
  | { kind: "go-on" | "back-off" }
  /** `failed` is the worker's own trouble, and `fatal` would be every worker's. */
  | { kind: "needs-person" | "failed" | "fatal"; why: string };

/** What to make of a worker that ended with its ticket unfinished. */
export function outcomeOf({ heard, stalled, exitCode }: Ending, state: TicketState, stepsBefore: number): Outcome {
  const words = oneLine(heard.lastWords).slice(0, 1000);
  if (obstacle(state)) return { kind: "go-on" };
  if (isTurnedAway(heard)) return { kind: "back-off" };
  const neverBegan = exitCode === 1 && !heard.hasAnswered && heard.error !== "model_not_found";
  if (isAccountError(heard) || neverBegan) return { kind: "fatal", why: words };
  if (stalled) return { kind: "failed", why: "stalled" };
  if (!heard.hasEnded) return { kind: "failed", why: "died" };
  if (state.waiting !== undefined) return { kind: "needs-person", why: `The worker asks: ${state.waiting}` };
  if (state.request) return { kind: "needs-person", why: `It waits for \`pawl approve\`, for ${state.request.what}.` };
  if (stepsDone(state) > stepsBefore) return { kind: "go-on" };
  const denied = heard.denied.length > 0 ? ` It was refused: ${oneLine(listSome(heard.denied)).slice(0, 1000)}` : "";
  return { kind: "failed", why: `stopped early, saying: ${words}${denied}` };
}

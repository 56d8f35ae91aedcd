import { isAccountError, isTemporaryError } from "../../host/client/stream.ts";
import type { TicketState } from "../../ticket/state.ts";
import { exhaustion } from "../../ticket/state.ts";
import { listSome, oneLine } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { obstacle } from "../obstacle.ts";
import type { Ending } from "./watch.ts";

export const stepsDone = (state: TicketState): number => state.steps.filter(({ done }) => done).length;

/** Why no worker should even start. */
export function barrier(workspace: Workspace): string | undefined {
  if (workspace.paused) return "It is paused, and no worker runs without the gates. `pawl resume` ends the pause.";
  return exhaustion(workspace.state) && obstacle(workspace);
}

export type WorkerOutcome =
  | { kind: "go-on" | "back-off" }
  /** `failed` is the worker's own trouble, and `fatal` would be every worker's. */
  | { kind: "needs-person" | "failed" | "fatal"; why: string };

/** What to make of a worker that ended with its ticket unfinished. */
export function outcomeOf(
  { heard, stalled, exitCode }: Ending,
  workspace: Workspace,
  stepsBefore: number,
): WorkerOutcome {
  const words = oneLine(heard.lastMessage).slice(0, 1000);
  const barred = barrier(workspace);
  if (barred) return { kind: "needs-person", why: barred };
  if (isTemporaryError(heard)) return { kind: "back-off" };
  const neverBegan = exitCode === 1 && !heard.hasAnswered && heard.error !== "model_not_found";
  if (isAccountError(heard) || neverBegan) return { kind: "fatal", why: words };
  if (stalled) return { kind: "failed", why: "stalled" };
  if (!heard.hasEnded) return { kind: "failed", why: "died" };
  const why = obstacle(workspace);
  if (why !== undefined) return { kind: "needs-person", why };
  if (stepsDone(workspace.ticket) > stepsBefore) return { kind: "go-on" };
  const denied = heard.denied.length > 0 ? ` It was refused: ${oneLine(listSome(heard.denied)).slice(0, 1000)}` : "";
  return { kind: "failed", why: `stopped early, saying: ${words}${denied}` };
}

import { describePosition } from "../ticket/state.ts";
import { listSome, oneLine } from "../util/text.ts";
import { openRequest, type TicketInWorktree, whyNoWorkerMayRun } from "./needs-person.ts";

const LONGEST_QUOTE = 1000;

export type WorkerEnding =
  /** It ended its turn. `denied` are the tool calls that it had no permission for. */
  | { how: "stopped"; lastMessage: string; denied: string[] }
  | { how: "stalled" | "died" }
  /** The API is busy or out of reach, which passes with time. */
  | { how: "api-unavailable" }
  /** Every other worker would end the same way, as when the client is signed out. */
  | { how: "client-unusable"; lastMessage: string };

/** Sending a subagent back is cheap and a restart is not, so each caller counts its own tries. */
export type Attempt = { ending: WorkerEnding; hasFinishedAStep: boolean; hasTriesLeft: boolean };

export type WorkerOutcome =
  /** More work follows, and uses up no try. */
  | { kind: "continue" | "back-off" }
  | { kind: "try-again"; failure: string }
  | { kind: "give-up" | "needs-person" | "stop-all"; why: string };

/** What becomes of a ticket whose worker ended before its review had passed. */
export function workerOutcome(
  ticket: TicketInWorktree,
  { ending, hasFinishedAStep, hasTriesLeft }: Attempt,
): WorkerOutcome {
  const forbidden = whyNoWorkerMayRun(ticket);
  if (forbidden) return { kind: "needs-person", why: forbidden };
  if (ending.how === "api-unavailable") return { kind: "back-off" };
  if (ending.how === "client-unusable") return { kind: "stop-all", why: shortened(ending.lastMessage) };

  const request = openRequest(ticket);
  if (request !== undefined) return { kind: "needs-person", why: request };
  if (ending.how === "stopped" && hasFinishedAStep) return { kind: "continue" };

  const position = describePosition(ticket.state);
  const failure = ending.how === "stopped" ? describeStop(ending, position) : `${ending.how} (${position})`;
  return hasTriesLeft ? { kind: "try-again", failure } : { kind: "give-up", why: `Its worker ${failure}` };
}

function describeStop({ lastMessage, denied }: { lastMessage: string; denied: string[] }, position: string): string {
  const said = `stopped short (${position}), saying: ${shortened(lastMessage) || "nothing"}`;
  return denied.length > 0 ? `${said} It was refused: ${shortened(listSome(denied))}` : said;
}

const shortened = (text: string): string => oneLine(text).slice(0, LONGEST_QUOTE);

import type { TicketId } from "../util/ids.ts";
import type { Board } from "./board.ts";
import type { Card } from "./card.ts";
import { whyNoWorkerMayRun } from "./needs-person.ts";
import { scopesOverlap } from "./scope.ts";

export type ScheduleRequest = {
  /** The most workers at once, those in `running` included. */
  workers: number;
  /** Only these tickets, if there are any. */
  named: string[];
  /** Tickets that have a worker already. The board shows one as ready until its claim is through. */
  running: { id: TicketId; scope: string[] }[];
  /** Tickets that could not be claimed, and are not tried again. */
  refused: TicketId[];
};

type LeftOut = { id: TicketId; why: string };

export type Schedule = {
  start: Card[];
  /** Ready, but a worker could do nothing with them until the person acts. */
  needPerson: LeftOut[];
  /** Those that were named, and may start later. */
  waiting: LeftOut[];
};

/** Which tickets get a worker now, by priority, under /pawl:dispatch and `pawl run` alike. */
export function schedule(board: Pick<Board, "cards" | "states">, request: ScheduleRequest): Schedule {
  const { workers, named, running, refused } = request;
  const isAskedFor = ({ id }: Card) => named.length === 0 || named.includes(id);
  const isUntried = ({ id }: Card) => !refused.includes(id) && !running.some((each) => each.id === id);

  const result: Schedule = { start: [], needPerson: [], waiting: [] };
  for (const card of board.cards.filter(isAskedFor).filter(isUntried)) {
    const { id } = card;
    const forbidden = card.status === "ready" ? whyForbidden(card, board.states) : undefined;
    const delay = whyItWaits(card, [...running, ...result.start], workers);
    if (forbidden) result.needPerson.push({ id, why: forbidden });
    else if (!delay) result.start.push(card);
    else if (named.includes(id)) result.waiting.push({ id, why: delay });
  }
  return result;
}

function whyForbidden({ id, worktree }: Card, states: Board["states"]): string | undefined {
  const state = states.get(id);
  // An abandoned ticket is opened afresh.
  if (!state || state.phase === "idle") return undefined;
  return whyNoWorkerMayRun({ state, root: worktree ?? ".", paused: state.paused });
}

function whyItWaits(card: Card, busy: ScheduleRequest["running"], workers: number): string | undefined {
  if (card.status !== "ready") return card.detail ? `It is ${card.status}: ${card.detail}` : `It is ${card.status}.`;
  if (busy.length >= workers) return "No worker is free.";
  const rival = busy.find(({ scope }) => scopesOverlap(scope, card.scope));
  return rival && `Its scope overlaps ${rival.id}, which goes first.`;
}

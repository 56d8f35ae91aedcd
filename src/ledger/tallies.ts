import { statSync, writeFileSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import type { Cursor } from "../host/client/transcript.ts";
import { addSpend, NO_SPEND, type Spend, tightest } from "../ticket/budget.ts";
import type { TicketState } from "../ticket/state.ts";
import { budgetOf } from "../ticket/state.ts";
import { listFolder, readNote, writeNote } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { ticketFolder } from "./layout.ts";

/** What one conversation or subagent has spent on one ticket. Only its own hooks write it, so it needs no lock. */
export type Tally = {
  spend: Spend;
  cursor: Cursor;
  /** When it was last seen. */
  at: number;
  /** False between the end of a turn and the next prompt. */
  isWorking: boolean;
  /** The last notice that it got, and its tool calls at that time. */
  told?: { notice: string; toolCalls: number } | undefined;
};

const fileOf = (repo: Repository, id: TicketId, actor: string) =>
  ticketFolder(repo, id, "spend", `${encodeURIComponent(actor)}.json`);

/** In place, in one write padded over the old text: renaming over a file makes ext4 flush it, on every tool call. */
export function writeTally(repo: Repository, id: TicketId, actor: string, tally: Tally): void {
  const file = fileOf(repo, id, actor);
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) writeNote(file, tally);
  else writeFileSync(file, JSON.stringify(tally).padEnd(size), { flag: "r+" });
}

export function readTallies(repo: Repository, id: TicketId): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const name of listFolder(ticketFolder(repo, id, "spend"))) {
    const tally = name.endsWith(".json") && readNote<Tally>(ticketFolder(repo, id, "spend", name));
    if (tally) tallies.set(decodeURIComponent(name.slice(0, -".json".length)), tally);
  }
  return tallies;
}

export const totalOf = (tallies: Map<string, Tally>): Spend =>
  [...tallies.values()].reduce((total, { spend }) => addSpend(total, spend), NO_SPEND);

export const spendOf = (repo: Repository, id: TicketId): Spend => totalOf(readTallies(repo, id));

/** `budget` is null without any limit. Its `percent` is that of the tightest one. */
export function budgetStatus(repo: Repository, state: TicketState | undefined) {
  if (!state) return { spend: null, budget: null };
  const [spend, limits] = [spendOf(repo, state.id), budgetOf(state)];
  const percent = tightest(spend, limits)?.percent;
  return {
    spend: { ...spend, minutes: Math.floor(spend.minutes * 100) / 100 },
    budget: percent === undefined ? null : { ...limits, percent },
  };
}

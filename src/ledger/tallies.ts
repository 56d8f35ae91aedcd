import { statSync, writeFileSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import { addSpend, NO_SPEND, type Spend, tightest } from "../ticket/budget.ts";
import { budgetOf, type TicketState } from "../ticket/state.ts";
import { listFolder } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import type { Stored } from "./formats.ts";
import { ticketFolder } from "./layout.ts";
import { records } from "./records.ts";

/** Only its own hooks write a conversation's or subagent's tally, so it needs no lock. */
export type Tally = Stored<"tally">;

/** In place, in one write padded over the old text: renaming over a file makes ext4 flush it, on every tool call. */
export function writeTally(repo: Repository, id: TicketId, actor: string, tally: Tally): void {
  const note = records.tally(repo, id, actor);
  const size = statSync(note.file, { throwIfNoEntry: false })?.size;
  if (size === undefined) note.write(tally);
  else writeFileSync(note.file, note.format.stringify(tally, size), { flag: "r+" });
}

export function readTallies(repo: Repository, id: TicketId): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const name of listFolder(ticketFolder(repo, id, "spend"))) {
    if (!name.endsWith(".json")) continue;
    const actor = decodeURIComponent(name.slice(0, -".json".length));
    const tally = records.tally(repo, id, actor).read();
    if (tally) tallies.set(actor, tally);
  }
  return tallies;
}

export const totalOf = (tallies: Map<string, Tally>): Spend =>
  [...tallies.values()].reduce((total, { spend }) => addSpend(total, spend), NO_SPEND);

export const spendOf = (repo: Repository, id: TicketId): Spend => totalOf(readTallies(repo, id));

/** `budget` is null without any limit. Its `percent` is that of the tightest one. */
export function budgetStatus(repo: Repository, state: TicketState | undefined) {
  if (!state) return { spend: null, budget: null };
  const spend = spendOf(repo, state.id);
  const limits = budgetOf(state);
  const percent = tightest(spend, limits)?.percent;
  return {
    spend: { ...spend, minutes: Math.floor(spend.minutes * 100) / 100 },
    budget: percent === undefined ? null : { ...limits, percent },
  };
}

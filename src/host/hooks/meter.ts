import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/locate.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { readTallies, type Tally, totalOf } from "../../ledger/tallies.ts";
import { addSpend, NO_SPEND, type Spend } from "../../ticket/budget.ts";
import { listFolder, readIfPresent, writeAtomically } from "../../util/files.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { actorOf, type Payload, transcriptOf } from "../client/payload.ts";
import { cursorAt, readTokens } from "../client/transcript.ts";
import { waitsForPerson } from "./tool-calls.ts";

/** A longer silence is a closed laptop or an unanswered question. This is as long as a Bash call may take. */
const LONGEST_GAP_MS = 10 * 60_000;
const TURN_ENDS = ["Stop", "SubagentStop", "TeammateIdle"];
const LAST_TICKET_KEPT_MS = 30 * 24 * 60 * 60_000;

const statOf = (file: string) => statSync(file, { throwIfNoEntry: false });

/** Holds a file for each actor, with the id of the ticket that it was last on, or "" for none. */
const lastTicketsFolder = (repo: Repository) => stateFolder(repo, "posts");
const lastTicketFile = (repo: Repository, actor: string) => join(lastTicketsFolder(repo), encodeURIComponent(actor));

function noteLastTicket(repo: Repository, actor: string, id: string): void {
  for (const name of listFolder(lastTicketsFolder(repo))) {
    const file = join(lastTicketsFolder(repo), name);
    if (Date.now() - (statOf(file)?.mtimeMs ?? 0) > LAST_TICKET_KEPT_MS) rmSync(file, { force: true });
  }
  writeAtomically(lastTicketFile(repo, actor), id);
}

/** A new subagent's whole transcript is this ticket's. Whoever comes from elsewhere is counted from now. */
function tallyOnArrival(spend: Spend, transcript: string, isNewAgent: boolean, now: number): Tally {
  const stats = statOf(transcript);
  if (isNewAgent) return { spend, cursor: cursorAt(0), at: stats?.birthtimeMs || now, isWorking: true };
  return { spend, cursor: cursorAt(now, stats?.size), at: now, isWorking: true };
}

function minutesWorked(payload: Payload, last: Tally, tallies: Tally[], now: number): number {
  const waitedForPerson = payload.hook_event_name === "UserPromptSubmit" || payload.tool_calls?.some(waitsForPerson);
  if (!last.isWorking || waitedForPerson) return 0;
  // One clock for the ticket: time that another agent has accounted for is not counted again.
  const gap = now - Math.max(last.at, ...tallies.map(({ at }) => at));
  return Math.min(Math.max(gap, 0), LONGEST_GAP_MS) / 60_000;
}

/** Adds what `payload`'s conversation or subagent spent since its last hook. The caller saves the tally. */
export function meter({ repo, state }: Workspace, payload: Payload): { tally: Tally; total: Spend } | undefined {
  const actor = actorOf(payload);
  const ticket = state?.id ?? "";
  const lastTicket = readIfPresent(lastTicketFile(repo, actor));
  if (lastTicket !== ticket) noteLastTicket(repo, actor, ticket);
  if (!state) return undefined;

  const now = Date.now();
  const transcript = transcriptOf(payload) ?? "";
  const tallies = readTallies(repo, state.id);
  const saved = tallies.get(actor);
  const isNewAgent = payload.agent_id !== undefined && lastTicket === undefined;
  const last =
    saved && lastTicket === ticket ? saved : tallyOnArrival(saved?.spend ?? NO_SPEND, transcript, isNewAgent, now);

  const { tokens, cursor } = readTokens(transcript, last.cursor);
  const minutes = minutesWorked(payload, last, [...tallies.values()], now);
  const spend = addSpend(last.spend, { tokens, minutes, toolCalls: payload.tool_calls?.length ?? 0 });
  const tally = { ...last, spend, cursor, at: now, isWorking: !TURN_ENDS.includes(payload.hook_event_name ?? "") };
  tallies.set(actor, tally);
  return { tally, total: totalOf(tallies) };
}

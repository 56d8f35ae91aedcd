import { closeIssue } from "../commands/shipping/close-issue.ts";
import { type Claim, readClaim } from "../ledger/claims.ts";
import { storedTicketIds } from "../ledger/layout.ts";
import { claimedTicketIds, ticketsWithOpenIssues } from "../ledger/records.ts";
import { readTicketState } from "../ledger/tickets.ts";
import type { TicketState } from "../ticket/state.ts";
import { BadInput, DamagedState } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { markdownText } from "../util/text.ts";
import type { Base } from "../workspace/base.ts";
import { isMergedIn, readBase } from "../workspace/base.ts";
import { fetchBase } from "../workspace/network.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Card } from "./card.ts";
import { cardOf } from "./card.ts";
import { isHeld } from "./holder.ts";
import { fetchClaims, isForeign, readPublished } from "./remote.ts";
import { misnamedTickets, readTicketFiles, type TicketFile } from "./ticket-files.ts";
import { dependencyCycles, describeCycle, describeUnknownBlockers, markWaiting } from "./waiting.ts";

export type Board = {
  base: Base;
  /** By priority. */
  cards: Card[];
  /** Of the tickets that were opened in this clone. */
  states: Map<TicketId, TicketState>;
  /** Cycles, unknown ids and tickets that cannot be read. */
  problems: string[];
  cycles: string[][];
};

function byPriority(one: Card, other: Card): number {
  if (one.priority === other.priority) return one.id < other.id ? -1 : 1;
  return (one.priority ?? Number.MAX_VALUE) - (other.priority ?? Number.MAX_VALUE);
}

type TicketRecords = { file: TicketFile | undefined; state?: TicketState | undefined; claim?: Claim | undefined };

/** Every ticket that the base, a file, this clone's state or the remote's claims know of. */
async function readRecords(workspace: Workspace, base: Base): Promise<Map<TicketId, TicketRecords>> {
  const { repo } = workspace;
  const landed = new Set(base.tips.flatMap((tip) => [...tip.reviewed]));
  const files = await readTicketFiles(workspace, base, (id) => landed.has(id));
  const opened = new Set(storedTicketIds(repo));
  const claimed = new Set(claimedTicketIds(repo));
  const published = readPublished(workspace);

  function recordsOf(id: TicketId): TicketRecords {
    const file = files.get(id);
    const remote = published.get(id);
    if (isForeign(workspace, remote)) return { file, claim: remote.claim };
    if (landed.has(id)) return { file };
    let claim: Claim | undefined;
    try {
      claim = claimed.has(id) ? readClaim(repo, id) : undefined;
      return { file, claim, state: opened.has(id) ? readTicketState(repo, id) : undefined };
    } catch (error) {
      if (error instanceof DamagedState) return { file: { problem: error.message }, claim };
      throw error;
    }
  }

  const found = new Map<TicketId, TicketRecords>();
  for (const id of new Set([...landed, ...files.keys(), ...opened, ...claimed, ...published.keys()])) {
    const records = recordsOf(id);
    const isKnown = landed.has(id) || records.file || records.state || records.claim;
    if (isKnown && records.state?.lane !== "spike") found.set(id, records);
  }
  return found;
}

function isMerged(workspace: Workspace, { tips }: Base, id: TicketId, { file, state, claim }: TicketRecords): boolean {
  if (claim?.status === "closed") return true;
  const isQuick = file?.isQuick || state?.lane === "quick";
  return tips.some((tip) => isMergedIn(workspace, tip, id, state, isQuick));
}

/** Every ticket, from what is on this machine. */
export async function readBoard(workspace: Workspace): Promise<Board> {
  const base = readBase(workspace);
  const unordered: Card[] = [];
  const states = new Map<TicketId, TicketState>();
  for (const [id, records] of await readRecords(workspace, base)) {
    const { file, state, claim } = records;
    const merged = isMerged(workspace, base, id, records);
    unordered.push(cardOf({ id, file, state, claim, isMerged: merged, isHeld: isHeld(workspace, claim) }));
    if (state) states.set(id, state);
  }

  const cards = markWaiting(unordered.toSorted(byPriority));
  const cycles = dependencyCycles(cards);
  const problems = [
    ...cards.filter(({ status }) => status === "incomplete").map(({ detail }) => detail),
    ...misnamedTickets(workspace),
    ...describeUnknownBlockers(cards),
    ...cycles.map(describeCycle),
  ];
  return { base, cards, states, problems, cycles };
}

export const readyCards = ({ cards }: Board): Card[] => cards.filter(({ status }) => status === "ready");

export function requireCard({ cards }: Board, id: string): Card {
  const card = cards.find((each) => each.id === id);
  if (!card) throw new BadInput(`there is no ticket ${id}.`, "run `pawl queue` to see them.");
  return card;
}

/** The board, after fetching whatever could have changed it elsewhere. A purely local backlog needs no network. */
async function fetchedBoard(workspace: Workspace): Promise<Board> {
  const board = await readBoard(workspace);
  if (!workspace.config.queue?.remote && !board.cards.some(({ status }) => status === "shipped")) return board;
  await fetchBase(workspace, board.base.name);
  await fetchClaims(workspace);
  return readBoard(workspace);
}

/** The same, with the tracker told of the work that has landed. */
export async function freshBoard(workspace: Workspace): Promise<Board> {
  const board = await fetchedBoard(workspace);
  const withOpenIssue = ticketsWithOpenIssues(workspace.repo);
  for (const { id } of board.cards.filter(({ id, status }) => status === "merged" && withOpenIssue.includes(id))) {
    const { failure } = await closeIssue(workspace, id, `Merged into ${markdownText(board.base.name)}.`);
    if (failure) board.problems.push(failure);
  }
  return board;
}

import { closeIssue } from "../commands/shipping/close-issue.ts";
import { type Claim, type Note, readClaim } from "../ledger/claims.ts";
import { storedTicketIds } from "../ledger/layout.ts";
import { claimedTicketIds, ticketsWithOpenIssues } from "../ledger/records.ts";
import { readTicketState } from "../ledger/tickets.ts";
import { describePosition, isShipped, type TicketState } from "../ticket/state.ts";
import { BadInput, DamagedState } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { markdownText } from "../util/text.ts";
import type { Base } from "../workspace/base.ts";
import { isMergedIn, readBase } from "../workspace/base.ts";
import { fetchBase } from "../workspace/network.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { findCycles } from "./cycles.ts";
import { describeHolder, isAlive } from "./liveness.ts";
import { fetchClaims, isForeign, readPublished } from "./remote.ts";
import { scopesOverlap } from "./scope.ts";
import { type Groomed, misnamedTickets, readGroomed } from "./sources.ts";

export const STATUSES = [
  ...["needs-help", "finished", "working", "shipped", "ready", "overlapping", "blocked", "incomplete"],
  ...["abandoned", "merged"],
] as const;

export type Card = {
  id: TicketId;
  title: string;
  status: (typeof STATUSES)[number];
  /** Why it has that status, for people. */
  detail: string;
  priority: number | null;
  model: string | null;
  scope: string[];
  blockedBy: string[];
  branch: string | null;
  worktree: string | null;
  notes: Note[];
};

/** `problems` are cycles, unknown ids and tickets that cannot be read. */
export type Board = {
  base: Base;
  cards: Card[];
  states: Map<TicketId, TicketState>;
  problems: string[];
  cycles: string[][];
};

type Facts = { groomed: Groomed | undefined; state: TicketState | undefined; entry: Claim | undefined };

/** Work that will reach the base ahead of anything started now. */
const isInFlight = ({ status }: Card) => status === "working" || status === "finished" || status === "shipped";

const byPriority = (one: Card, other: Card) =>
  (one.priority ?? Number.MAX_VALUE) - (other.priority ?? Number.MAX_VALUE) || (one.id < other.id ? -1 : 1);

/** Every ticket, by priority, from what is on this machine. */
export async function readBoard(workspace: Workspace): Promise<Board> {
  const { repo } = workspace;
  const base = readBase(workspace);
  const reviewed = new Set(base.tips.flatMap((tip) => [...tip.reviewed]));
  const groomed = await readGroomed(workspace, base, (id) => reviewed.has(id));
  const [opened, claimed, published] = [
    new Set(storedTicketIds(repo)),
    new Set(claimedTicketIds(repo)),
    readPublished(workspace),
  ];
  const cards: Card[] = [];
  const states = new Map<TicketId, TicketState>();
  for (const id of new Set([...reviewed, ...groomed.keys(), ...opened, ...claimed, ...published.keys()])) {
    const facts: Facts = { groomed: groomed.get(id), state: undefined, entry: undefined };
    const remote = published.get(id);
    try {
      if (isForeign(workspace, remote)) facts.entry = remote.entry;
      else if (!reviewed.has(id)) {
        if (claimed.has(id)) facts.entry = readClaim(repo, id);
        if (opened.has(id)) facts.state = readTicketState(repo, id);
      }
    } catch (error) {
      if (!(error instanceof DamagedState)) throw error;
      facts.groomed = { problem: error.message };
    }
    if (facts.state) states.set(id, facts.state);
    const isKnown = reviewed.has(id) || facts.groomed || facts.state || facts.entry;
    if (isKnown && facts.state?.lane !== "spike") cards.push(cardOf(workspace, base, id, facts));
  }
  cards.sort(byPriority);
  const { unknown, cycles } = holdBack(cards);
  const incomplete = cards.flatMap((card) => (card.status === "incomplete" ? card.detail : []));
  return {
    base,
    cards,
    states,
    cycles,
    problems: [...misnamedTickets(workspace), ...incomplete, ...unknown, ...cycles.map(describeCycle)],
  };
}

function cardOf(workspace: Workspace, base: Base, id: TicketId, facts: Facts): Card {
  const { groomed, state, entry } = facts;
  const [status, detail = ""] = standing(workspace, base, id, facts);
  const ticket = (status === "ready" ? groomed?.ticket : undefined) ?? state?.definition ?? groomed?.ticket;
  return {
    ...{ id, title: ticket?.title ?? entry?.title ?? "", status, detail },
    ...{ priority: ticket?.priority ?? null, model: ticket?.model ?? null },
    ...{ scope: ticket?.scope ?? entry?.scope ?? [], blockedBy: ticket?.blockedBy ?? [] },
    ...{ branch: state?.branch ?? entry?.branch ?? null, worktree: entry?.holder.root ?? null },
    notes: entry?.notes ?? [],
  };
}

function standing(workspace: Workspace, base: Base, id: TicketId, facts: Facts): [Card["status"], string?] {
  const { groomed, state, entry } = facts;
  const isMergedQuick = groomed?.isQuick && base.tips.some((tip) => tip.tickets.has(id));
  if (isMergedQuick || entry?.status === "closed" || base.tips.some((tip) => isMergedIn(workspace, tip, id, state)))
    return ["merged"];
  if (state?.phase === "idle" && entry?.status !== "released") return ["abandoned"];
  if (state?.phase === "done" && isShipped(state) && entry?.status !== "held")
    return ["shipped", state.shipped.url ?? ""];
  if (entry?.status === "needs-help") return ["needs-help", entry.notes.at(-1)?.text ?? ""];
  if (state?.phase === "done") return ["finished", "passed review, and waits for the person"];
  if (entry?.status === "finished" && !state) return ["finished", describeHolder(entry.holder)];
  if (state && !entry) return ["working", `${describePosition(state)}, on ${state.branch}`];
  if (entry?.status === "held" && isAlive(workspace, entry))
    return ["working", `${state ? `${describePosition(state)}, ` : ""}${describeHolder(entry.holder)}`];
  if (groomed?.problem && state?.lane !== "quick") return ["incomplete", groomed.problem];
  if (!entry) return ["ready"];
  const why = entry.status === "held" ? "its worker is gone" : (entry.notes.at(-1)?.kind ?? "released");
  return ["ready", state ? `${why}; goes on from ${describePosition(state)}` : why];
}

/** Takes `ready` from the cards that must wait, and gives what no waiting will mend. */
function holdBack(cards: Card[]): { unknown: string[]; cycles: string[][] } {
  const statuses = new Map<string, Card["status"]>(cards.map(({ id, status }) => [id, status]));
  const open = cards.filter(({ status }) => status !== "merged" && status !== "abandoned");
  const inFlight = cards.filter((card) => isInFlight(card) && card.scope.length > 0);
  for (const card of open.filter(({ status }) => status === "ready")) {
    const blockers = card.blockedBy.filter((id) => statuses.get(id) !== "merged");
    const named = blockers.map((id) => `${id} (${statuses.get(id) ?? "unknown"})`);
    const rival = blockers.length === 0 && inFlight.find(({ scope }) => scopesOverlap(scope, card.scope));
    if (blockers.length > 0) Object.assign(card, { status: "blocked", detail: `waits for ${named.join(", ")}` });
    if (rival)
      Object.assign(card, { status: "overlapping", detail: `its scope overlaps ${rival.id} (${rival.status})` });
  }
  const unknown = open.flatMap(({ id, blockedBy }) =>
    blockedBy.filter((each) => !statuses.has(each)).map((each) => `${id} is blocked by ${each}, an unknown id.`),
  );
  const cycles = findCycles(new Map(open.map(({ id, blockedBy }) => [id, blockedBy])));
  return { unknown, cycles };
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
  const awaited = ticketsWithOpenIssues(workspace.repo);
  for (const { id } of board.cards.filter(({ id, status }) => status === "merged" && awaited.includes(id))) {
    const { failure } = await closeIssue(workspace, id, `Merged into ${markdownText(board.base.name)}.`);
    if (failure) board.problems.push(failure);
  }
  return board;
}
export const describeCycle = (ids: string[]): string => `dependency cycle: ${[...ids, ids[0]].join(" → ")}.`;

// Which tickets wait for which.

import type { Card } from "./card.ts";
import { findCycles } from "./cycles.ts";
import { scopesOverlap } from "./scope.ts";

const isOpen = ({ status }: Card) => status !== "merged" && status !== "abandoned";

/** Work that will reach the base ahead of anything started now. */
const isInFlight = ({ status }: Card) => status === "working" || status === "finished" || status === "shipped";

/** The cards, with `blocked` or `overlapping` in place of `ready` on those that must wait. */
export function markWaiting(cards: Card[]): Card[] {
  const statuses = new Map<string, Card["status"]>(cards.map(({ id, status }) => [id, status]));
  const inFlight = cards.filter((card) => isInFlight(card) && card.scope.length > 0);
  return cards.map((card): Card => {
    if (card.status !== "ready") return card;
    const blockers = card.blockedBy.filter((id) => statuses.get(id) !== "merged");
    if (blockers.length > 0) {
      const described = blockers.map((id) => `${id} (${statuses.get(id) ?? "unknown"})`);
      return { ...card, status: "blocked", detail: `waits for ${described.join(", ")}` };
    }
    const rival = inFlight.find(({ scope }) => scopesOverlap(scope, card.scope));
    if (rival) return { ...card, status: "overlapping", detail: `its scope overlaps ${rival.id} (${rival.status})` };
    return card;
  });
}

export function describeUnknownBlockers(cards: Card[]): string[] {
  const ids = new Set<string>(cards.map(({ id }) => id));
  return cards.filter(isOpen).flatMap(({ id, blockedBy }) => {
    const unknown = blockedBy.filter((blocker) => !ids.has(blocker));
    return unknown.map((blocker) => `${id} is blocked by ${blocker}, an unknown id.`);
  });
}

export const dependencyCycles = (cards: Card[]): string[][] =>
  findCycles(new Map(cards.filter(isOpen).map(({ id, blockedBy }) => [id, blockedBy])));

export const describeCycle = (ids: string[]): string => `dependency cycle: ${[...ids, ids[0]].join(" → ")}.`;

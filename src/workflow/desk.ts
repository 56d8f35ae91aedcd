import type { Stamped } from "../store/log.ts";
import { foldOversight, NO_OVERSIGHT, type Oversight, type OversightEvent } from "./oversight.ts";

/** A worktree's state outside any ticket. */
export type Desk = Oversight & {
  /** Scaffolding is allowed: the gates have not started yet. */
  bootstrap: boolean;
};

export type DeskEvent = OversightEvent | { type: "bootstrap"; on: boolean };

export const EMPTY_DESK: Desk = { ...NO_OVERSIGHT, bootstrap: false };

export function foldDesk(desk: Desk, event: Stamped<DeskEvent>): Desk {
  if (event.type === "bootstrap") return { ...desk, bootstrap: event.on };
  return foldOversight(event.type === "repaired" ? { ...desk, bootstrap: false } : desk, event);
}

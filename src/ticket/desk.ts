import type { Stamped } from "./events.ts";
import { foldOversight, NO_OVERSIGHT, type Oversight, type OversightEvent } from "./oversight.ts";

/** A worktree's state outside any ticket. */
export type Desk = Oversight & {
  /** Scaffolding is allowed: the gates have not started yet. */
  bootstrap: boolean;
  bootstraps: number;
  /** The content whose passing run started the gates. It may be committed with no ticket. */
  scaffold?: string | undefined;
};

export type DeskEvent = OversightEvent | { type: "bootstrap"; on: boolean; scaffold?: string };

export const EMPTY_DESK: Desk = { ...NO_OVERSIGHT, bootstrap: false, bootstraps: 0 };

export function foldDesk(desk: Desk, event: Stamped<DeskEvent>): Desk {
  if (event.type === "bootstrap")
    return { ...desk, bootstrap: event.on, bootstraps: desk.bootstraps + Number(event.on), scaffold: event.scaffold };
  return foldOversight(event.type === "repaired" ? { ...desk, bootstrap: false, scaffold: undefined } : desk, event);
}

import type { TreeId } from "../util/ids.ts";
import type { Stamped } from "./events.ts";
import { foldOversight, NO_OVERSIGHT, type Oversight, type OversightEvent } from "./oversight.ts";

/** A worktree's state outside any ticket. */
export type WorktreeState = Oversight & {
  /** Scaffolding is allowed: the gates have not started yet. */
  bootstrap: boolean;
  bootstraps: number;
  /** The content whose passing run started the gates. It may be committed with no ticket. */
  scaffold?: TreeId | undefined;
};

export type WorktreeEvent = OversightEvent | { type: "bootstrap"; on: boolean; scaffold?: TreeId };

export const EMPTY_WORKTREE_STATE: WorktreeState = { ...NO_OVERSIGHT, bootstrap: false, bootstraps: 0 };

export function foldWorktree(state: WorktreeState, event: Stamped<WorktreeEvent>): WorktreeState {
  switch (event.type) {
    case "bootstrap": {
      const bootstraps = event.on ? state.bootstraps + 1 : state.bootstraps;
      return { ...state, bootstrap: event.on, bootstraps, scaffold: event.scaffold };
    }
    case "repaired":
      return foldOversight({ ...state, bootstrap: false, scaffold: undefined }, event);
    default:
      return foldOversight(state, event);
  }
}

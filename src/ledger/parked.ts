import type { Repository } from "../git/locate.ts";
import type { TicketState } from "../ticket/state.ts";
import { DamagedState, NewerState } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { readTicketState } from "./tickets.ts";

export const parkedPaths = ({ parked }: TicketState): string[] => [...new Set(parked.flatMap(({ paths }) => paths))];

/** Those of `ids` that have parked work, whether they are open, merged or abandoned. */
export function ticketsWithParkedWork(repo: Repository, ids: TicketId[]): TicketState[] {
  return ids.flatMap((id) => {
    try {
      const state = readTicketState(repo, id);
      return state?.parked.length ? [state] : [];
    } catch (error) {
      if (error instanceof DamagedState || error instanceof NewerState) return [];
      throw error;
    }
  });
}

import type { Repository } from "../git/locate.ts";
import { ticketLog } from "../store/layout.ts";
import { DamagedState, foldLog } from "../store/log.ts";
import type { TicketEvent } from "../workflow/events.ts";
import { foldTicket } from "../workflow/fold.ts";
import type { TicketState } from "../workflow/state.ts";

export const readTicketState = (repo: Repository, id: string): TicketState | undefined =>
  foldLog<TicketState | undefined, TicketEvent>(ticketLog(repo, id), undefined, foldTicket);

export function requireTicketState(repo: Repository, id: string): TicketState {
  const state = readTicketState(repo, id);
  if (state) return state;
  throw new DamagedState(`${ticketLog(repo, id)} is missing or empty.`, "run `pawl doctor --repair`.");
}

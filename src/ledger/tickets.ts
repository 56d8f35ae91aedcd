import type { Repository } from "../git/locate.ts";
import type { TicketEvent } from "../ticket/events.ts";
import { foldTicket } from "../ticket/fold.ts";
import type { TicketState } from "../ticket/state.ts";
import type { TicketId } from "../util/ids.ts";
import { ticketLog } from "./layout.ts";
import { DamagedState, foldLog } from "./log.ts";

export const readTicketState = (repo: Repository, id: TicketId): TicketState | undefined =>
  foldLog<TicketState | undefined, TicketEvent>(ticketLog(repo, id), undefined, foldTicket);

export function requireTicketState(repo: Repository, id: TicketId): TicketState {
  const state = readTicketState(repo, id);
  if (state) return state;
  throw new DamagedState(`${ticketLog(repo, id)} is missing or empty.`, "run `pawl doctor --repair`.");
}

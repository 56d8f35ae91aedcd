import type { Repository } from "../git/locate.ts";
import type { TicketState } from "../ticket/state.ts";
import { DamagedState } from "../util/errors.ts";
import type { TicketId } from "../util/ids.ts";
import { ticketLog } from "./layout.ts";
import { logOfTicket } from "./logs.ts";

export const readTicketState = (repo: Repository, id: TicketId): TicketState | undefined =>
  logOfTicket(repo, id).readState();

export function requireTicketState(repo: Repository, id: TicketId): TicketState {
  const state = readTicketState(repo, id);
  if (state) return state;
  throw new DamagedState(`${ticketLog(repo, id)} is missing or empty.`);
}

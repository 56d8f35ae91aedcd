import type { Repository } from "../git/locate.ts";
import type { TicketEvent } from "../ticket/events.ts";
import { foldTicket } from "../ticket/fold.ts";
import type { TicketState } from "../ticket/state.ts";
import {
  EMPTY_WORKTREE_STATE,
  foldWorktree,
  type WorktreeEvent,
  type WorktreeState,
} from "../ticket/worktree-state.ts";
import type { TicketId } from "../util/ids.ts";
import { formatOf } from "./formats.ts";
import { ticketLog, worktreeLog } from "./layout.ts";
import { Log } from "./log.ts";

export const logOfTicket = (repo: Repository, id: TicketId) =>
  new Log<TicketState | undefined, TicketEvent>(ticketLog(repo, id), {
    events: formatOf("ticketEvent"),
    checkpoints: formatOf("ticketCheckpoint"),
    initial: undefined,
    fold: foldTicket,
  });

/** What happened in this worktree outside any ticket. */
export const logOfWorktree = (repo: Repository) =>
  new Log<WorktreeState, WorktreeEvent>(worktreeLog(repo), {
    events: formatOf("worktreeEvent"),
    checkpoints: formatOf("worktreeCheckpoint"),
    initial: EMPTY_WORKTREE_STATE,
    fold: foldWorktree,
  });

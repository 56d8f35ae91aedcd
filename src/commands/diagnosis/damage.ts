import type { Repository } from "../../git/locate.ts";
import { allGitDirs, boundBranches, storedTicketIds, ticketIdOn } from "../../ledger/layout.ts";
import { logOfTicket, logOfWorktree } from "../../ledger/logs.ts";
import { readParkedContents } from "../../ledger/parked.ts";
import { type Vital, vitalRecords } from "../../ledger/records.ts";
import { readList } from "../../ledger/results.ts";
import { requireTicketState } from "../../ledger/tickets.ts";
import type { TicketState } from "../../ticket/state.ts";
import { DamagedState, NewerState } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";

type Part =
  | { kind: "ticket"; id: TicketId }
  | { kind: "lists"; id: TicketId }
  | { kind: "parked"; id: TicketId; copy: string }
  | { kind: "worktree"; gitDir: string }
  | { kind: "binding"; branch: string; id: TicketId }
  | Vital;

export type Damage = Part & { error: DamagedState | NewerState };

export const isFromNewerPawl = ({ error }: Damage): boolean => error instanceof NewerState;

/** Every record of every worktree that Pawl cannot read and cannot make again. */
export function findDamage(repo: Repository): Damage[] {
  const inTickets = storedTicketIds(repo).flatMap((id) => damageInTicket(repo, id));
  const inWorktrees = allGitDirs(repo).flatMap((gitDir) =>
    damageIn({ kind: "worktree", gitDir }, () => logOfWorktree({ ...repo, gitDir }).replay()),
  );
  return [
    ...inTickets,
    ...damageInBindings(repo, unreadableTickets(inTickets)),
    ...inWorktrees,
    ...vitalRecords(repo).flatMap((part) => damageIn(part, () => part.record.read())),
  ];
}

export const unreadableTickets = (found: Damage[]): TicketId[] =>
  found.flatMap((damage) => (damage.kind === "ticket" ? damage.id : []));

function damageIn(part: Part, read: () => unknown): Damage[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof DamagedState || error instanceof NewerState) return [{ ...part, error }];
    throw error;
  }
}

function damageInTicket(repo: Repository, id: TicketId): Damage[] {
  const log = logOfTicket(repo, id);
  const inLog = damageIn({ kind: "ticket", id }, () => log.replay());
  if (inLog.length > 0) return inLog;
  const state = log.replay();
  if (!state) return [];
  const copies = state.parked.flatMap((parked) => ("copy" in parked ? parked.copy : []));
  return [
    ...damageIn({ kind: "lists", id }, () => listNames(state).map((name) => readList(repo, id, name))),
    ...copies.flatMap((copy) => damageIn({ kind: "parked", id, copy }, () => readParkedContents(repo, id, copy))),
  ];
}

function listNames({ phase, knownTests, seenPassing, baseline }: TicketState): (string | undefined)[] {
  if (phase === "idle") return [];
  return [knownTests, seenPassing, baseline?.passing, ...Object.values(baseline?.checks ?? {})];
}

function damageInBindings(repo: Repository, unreadable: TicketId[]): Damage[] {
  return boundBranches(repo).flatMap((branch) => {
    const id = ticketIdOn(repo, branch);
    if (id === undefined || unreadable.includes(id)) return [];
    return damageIn({ kind: "binding", branch, id }, () => requireTicketState(repo, id));
  });
}

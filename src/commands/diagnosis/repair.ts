import { copyFileSync, renameSync, rmSync } from "node:fs";
import type { Repository } from "../../git/locate.ts";
import { currentBranch } from "../../git/refs.ts";
import {
  bindBranch,
  DAMAGED_MARK,
  parkedFolder,
  storedTicketIds,
  ticketFolder,
  ticketIdOn,
  unbindBranch,
} from "../../ledger/layout.ts";
import type { Log } from "../../ledger/log.ts";
import { logOfTicket, logOfWorktree } from "../../ledger/logs.ts";
import type { Vital } from "../../ledger/records.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { Refusal } from "../../util/errors.ts";
import { writeAtomically } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";
import { count } from "../../util/text.ts";
import { type Damage, findDamage, isFromNewerPawl, unreadableTickets } from "./damage.ts";

/** What follows from doing without each kind of record. */
const CONSEQUENCES: Record<Vital["kind"], string> = {
  claim: "The claim is as it was before that change, which `pawl queue` shows.",
  openIssue: "Pawl will not close that ticket's issue, so close it by hand once the ticket is merged.",
  personsFiles: "Pawl now tells your own uncommitted files by their dates. Check `pawl status` before the next commit.",
};

/** A lost line may have been a failed review or the end of a pause, so only the person may repair. */
export function repair(repo: Repository, isPerson: boolean): { notes: string[]; next: string } {
  const found = findDamage(repo);
  const repairable = repairableAmong(found);
  if (repairable.length === 0) {
    const newer = found.find(isFromNewerPawl);
    if (newer) throw newer.error;
    return { notes: ["There is nothing to repair."], next: "run `pawl doctor`." };
  }
  if (!isPerson) {
    const next = "ask them to type /pawl:repair, or to run this in a terminal.";
    throw new Refusal("only the person can repair Pawl's record, since what is lost may be a failed review.", next);
  }
  const needsAttach = concernsCurrentTicket(repo, repairable);
  // The logs go first: they name the lists and copies, and a ticket that is lost whole leaves its branch without one.
  const notesOnLogs = repairable.filter(isInLog).map((damage) => repairOne(repo, damage, []));
  const left = findDamage(repo);
  const notesOnRest = repairableAmong(left).map((damage) => repairOne(repo, damage, unreadableTickets(left)));
  return {
    notes: [...notesOnLogs, ...notesOnRest],
    next: needsAttach
      ? "run `pawl attach`, which catches up with the ticket's files and commits."
      : "run `pawl status`.",
  };
}

/** Once a newer Pawl has been here, a record of an unknown shape may be its own. */
function repairableAmong(found: Damage[]): Damage[] {
  if (!found.some(isFromNewerPawl)) return found;
  return found.filter((damage) => !isFromNewerPawl(damage) && !("record" in damage));
}

const isInLog = ({ kind }: Damage) => kind === "ticket" || kind === "worktree";

function concernsCurrentTicket(repo: Repository, found: Damage[]): boolean {
  const branch = currentBranch(repo);
  const current = branch && ticketIdOn(repo, branch);
  return found.some((damage) => (damage.kind === "ticket" || damage.kind === "binding") && damage.id === current);
}

/** Says what it did. */
function repairOne(repo: Repository, damage: Damage, unreadable: TicketId[]): string {
  switch (damage.kind) {
    case "ticket":
      return repairTicketLog(repo, damage.id);
    case "worktree":
      return repairWorktreeLog({ ...repo, gitDir: damage.gitDir });
    case "lists":
      return repairLists(repo, damage.id);
    case "binding":
      return repairBinding(repo, damage.branch, unreadable);
    case "parked":
      return setParkedCopyAside(repo, damage.id, damage.copy);
    default:
      return setRecordAside(damage);
  }
}

const nameWhenDamaged = (path: string) => `${path}${DAMAGED_MARK}${Date.now()}`;

/** Keeps the lines that can still be read, and a copy of the log as it was. */
function dropDamagedLines<State, Event>(log: Log<State, Event>) {
  const { state, kept, lost } = log.salvage();
  const copy = nameWhenDamaged(log.file);
  copyFileSync(log.file, copy);
  rmSync(log.checkpoint.file, { force: true });
  writeAtomically(log.file, kept.map((line) => `${line}\n`).join(""));
  return { state, lost, note: `${count(lost, "line")} could not be read. The log as it was is kept as ${copy}.` };
}

function repairTicketLog(repo: Repository, id: TicketId): string {
  const log = logOfTicket(repo, id);
  const { state, lost, note } = dropDamagedLines(log);
  if (!state) return `The record of ${id} is lost: ${note}`;
  const what = `a repair of Pawl's record of this ticket, which lost ${count(lost, "line")}`;
  log.append([{ type: "repaired" }, { type: "approved", subject: "repair", what }]);
  return `Repaired ${id}: ${note} The tests and the review have to pass again.`;
}

function repairWorktreeLog(repo: Repository): string {
  const log = logOfWorktree(repo);
  const { note } = dropDamagedLines(log);
  log.append([{ type: "repaired" }]);
  return `Repaired a worktree's record: ${note}`;
}

function repairLists(repo: Repository, id: TicketId): string {
  const what = "a repair of Pawl's record of this ticket, which lost its lists of known tests";
  logOfTicket(repo, id).append([{ type: "lists-lost" }, { type: "approved", subject: "repair", what }]);
  return `Repaired ${id}: its baseline will be taken again by the next \`pawl test\`.`;
}

function repairBinding(repo: Repository, branch: string, unreadable: TicketId[]): string {
  const owner = storedTicketIds(repo)
    .filter((id) => !unreadable.includes(id))
    .map((id) => readTicketState(repo, id))
    .find((state) => state?.branch === branch && state.phase !== "idle");
  if (!owner) {
    unbindBranch(repo, branch);
    return `${branch} has no ticket now. On that branch, \`pawl attach\` rebuilds it from its files and commits.`;
  }
  bindBranch(repo, branch, owner.id);
  return `${branch} belongs to ${owner.id} again.`;
}

/** It goes beside the ticket's log, from where neither `pawl unpark` nor collection removes it. */
function setParkedCopyAside(repo: Repository, id: TicketId, copy: string): string {
  const folder = nameWhenDamaged(ticketFolder(repo, id, copy));
  renameSync(parkedFolder(repo, id, copy), folder);
  return `The names of the files parked for ${id} are lost. The files are kept as work-1, work-2 and so on in ${folder}.`;
}

function setRecordAside({ kind, record }: Vital): string {
  const copy = nameWhenDamaged(record.file);
  renameSync(record.file, copy);
  return `Set a damaged record aside as ${copy}. ${CONSEQUENCES[kind]}`;
}

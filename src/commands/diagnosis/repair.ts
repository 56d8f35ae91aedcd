import { copyFileSync, rmSync } from "node:fs";
import type { Repository } from "../../git/locate.ts";
import { currentBranch } from "../../git/refs.ts";
import { bindBranch, storedTicketIds, ticketIdOn, unbindBranch } from "../../ledger/layout.ts";
import type { Log } from "../../ledger/log.ts";
import { logOfTicket, logOfWorktree } from "../../ledger/logs.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { NewerState, Refusal } from "../../util/errors.ts";
import { writeAtomically } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";
import { count } from "../../util/text.ts";
import { type Damage, findDamage } from "./damage.ts";

/** Rewrites the log with the lines that can still be read, and keeps a copy of it as it was. */
function rewrite<State, Event>(log: Log<State, Event>) {
  const { file } = log;
  const { state, kept, lost } = log.salvage();
  const copy = `${file}.damaged-${Date.now()}`;
  copyFileSync(file, copy);
  rmSync(log.checkpoint.file, { force: true });
  writeAtomically(file, kept.map((line) => `${line}\n`).join(""));
  return { state, lost, note: `${count(lost, "line")} could not be read. The log as it was is kept as ${copy}.` };
}

function repairTicket(repo: Repository, id: TicketId): string {
  const log = logOfTicket(repo, id);
  const { state, lost, note } = rewrite(log);
  if (!state) return `The record of ${id} is lost: ${note}`;
  const what = `a repair of Pawl's record of this ticket, which lost ${count(lost, "line")}`;
  log.append([{ type: "repaired" }, { type: "approved", subject: "repair", what }]);
  return `Repaired ${id}: ${note} Passing runs and a passed review have to be earned again.`;
}

function repairLists(repo: Repository, id: TicketId): string {
  const what = "a repair of Pawl's record of this ticket, which lost its lists of known tests";
  logOfTicket(repo, id).append([{ type: "lists-lost" }, { type: "approved", subject: "repair", what }]);
  return `Repaired ${id}: its baseline will be taken again by the next \`pawl test\`.`;
}

function repairDesk(repo: Repository): string {
  const log = logOfWorktree(repo);
  const { note } = rewrite(log);
  log.append([{ type: "repaired" }]);
  return `Repaired a worktree's record: ${note}`;
}

function repairBinding(repo: Repository, branch: string, unreadable: string[]): string {
  const owner = storedTicketIds(repo)
    .filter((id) => !unreadable.includes(id))
    .map((id) => readTicketState(repo, id))
    .find((state) => state?.branch === branch && state.phase !== "idle");
  if (owner) bindBranch(repo, branch, owner.id);
  else unbindBranch(repo, branch);
  return owner
    ? `${branch} belongs to ${owner.id} again.`
    : `${branch} has no ticket now. On that branch, \`pawl attach\` rebuilds it from its files and commits.`;
}

const isNewer = ({ error }: Damage) => error instanceof NewerState;

/** A lost line may have been a failed review or the end of a pause, so a repair is the person's to allow. */
export function repair(repo: Repository, isPerson: boolean): { notes: string[]; next: string } {
  const found = findDamage(repo);
  const damage = found.filter((each) => !isNewer(each));
  if (damage.length === 0 && found[0]) throw found[0].error;
  if (damage.length === 0) return { notes: ["There is nothing to repair."], next: "run `pawl doctor`." };
  if (!isPerson) {
    const next = "ask them to type /pawl:repair, or to run this in a terminal.";
    throw new Refusal("only the person can repair Pawl's record, since what is lost may be a failed review.", next);
  }
  const branch = currentBranch(repo);
  const current = branch && ticketIdOn(repo, branch);
  const notes = damage.flatMap((each) =>
    each.kind === "ticket"
      ? repairTicket(repo, each.id)
      : each.kind === "worktree"
        ? repairDesk({ ...repo, gitDir: each.gitDir })
        : [],
  );
  // A ticket that was lost whole leaves its branch pointing at nothing.
  const left = findDamage(repo);
  const unreadable = left.flatMap((each) => (each.kind === "ticket" ? each.id : []));
  for (const each of left) {
    if (each.kind === "binding") notes.push(repairBinding(repo, each.branch, unreadable));
    if (each.kind === "lists") notes.push(repairLists(repo, each.id));
  }
  const isHere = damage.some((each) => (each.kind === "ticket" || each.kind === "binding") && each.id === current);
  return {
    notes,
    next: isHere ? "run `pawl attach`, which catches up with the ticket's files and commits." : "run `pawl status`.",
  };
}

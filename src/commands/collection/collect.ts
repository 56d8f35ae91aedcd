import { chmodSync, lstatSync, rmSync, statSync, writeFileSync } from "node:fs";
import { othersLeases } from "../../git/leases.ts";
import { lfsStore } from "../../git/lfs.ts";
import type { Repository } from "../../git/locate.ts";
import { objectStore } from "../../git/objects.ts";
import { removeUnusedLabs } from "../../lab/checkout/home.ts";
import { releaseEvidence } from "../../ledger/evidence.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { logOfTicket } from "../../ledger/logs.ts";
import { records } from "../../ledger/records.ts";
import { requireTicketState } from "../../ledger/tickets.ts";
import type { TicketState } from "../../ticket/state.ts";
import { unlessAbsent } from "../../util/files.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { unneededFiles } from "./leftovers.ts";
import { sizeOf, snapshotFiles, ticketsDigest } from "./measure.ts";
import { neededObjects, readTickets, type Tickets } from "./needs.ts";

/**
 * Removes what no record and no worktree needs. A process that is at work may need more than the records say, so then
 * the files are only noted. A later collection removes them if they are still unneeded once that process has ended.
 * Whatever was written since it was found unneeded stays, and git dates an object anew when it is written again.
 */
export function collect(workspace: Workspace): void {
  const { repo } = workspace;
  const last = records.collection(repo).read();
  const at = diskTime(repo);
  const tickets = ticketsDigest(repo);
  const leasesBefore = othersLeases(repo);
  const { unneeded, bytes } = findUnneeded(repo, releaseFinishedTickets(workspace));
  const leases = [...new Set([...leasesBefore, ...othersLeases(repo)])];

  if (leases.length === 0) {
    removeUnwrittenSince(at, unneeded);
    records.collection(repo).write({ at, tickets, bytes });
  } else {
    const postponed = last?.postponed;
    const haveHoldersEnded = postponed?.leases.every((lease) => !leases.includes(lease));
    if (last && haveHoldersEnded) {
      const earlier = new Set(postponed?.files);
      const unneededTwice = unneeded.filter((file) => earlier.has(file));
      removeUnwrittenSince(last.at, unneededTwice);
    }
    records.collection(repo).write({ at, tickets, bytes, postponed: { files: unneeded, leases } });
  }
  // Git makes every object readable by all, and these are copies of files that may not be.
  for (const store of [objectStore(repo), lfsStore(repo)]) unlessAbsent(() => chmodSync(store, 0o700));
  removeUnusedLabs(repo);
}

function releaseFinishedTickets(workspace: Workspace): Tickets {
  const { repo } = workspace;
  const { open, finished } = readTickets(workspace);
  const released: TicketState[] = [];
  for (const state of finished) released.push(releaseLists(repo, state));
  for (const state of released) releaseEvidence(repo, state);
  return { open, finished: released };
}

/** `bytes` is the size of the snapshots that are needed. */
function findUnneeded(repo: Repository, tickets: Tickets): { unneeded: string[]; bytes: number } {
  const needed = neededObjects(repo, tickets);
  const stored = snapshotFiles(repo);
  const kept = new Set(stored.filter(({ objects }) => objects().some((id) => needed.has(id))).map(({ file }) => file));
  const snapshots = stored.map(({ file }) => file).filter((file) => !kept.has(file));
  return { unneeded: [...snapshots, ...unneededFiles(repo, tickets)], bytes: sizeOf([...kept]) };
}

/** A list that a record names must exist, so the record stops naming them before they are removed. */
function releaseLists(repo: Repository, state: TicketState): TicketState {
  const namesLists = state.baseline || state.knownTests || state.seenPassing;
  if (state.phase === "idle" || !namesLists) return state;
  logOfTicket(repo, state.id).append([{ type: "collected" }]);
  return requireTicketState(repo, state.id);
}

/** Files are dated by a coarser clock than the process has, or by another machine's. */
function diskTime(repo: Repository): number {
  const file = stateFolder(repo, "collecting");
  writeFileSync(file, "");
  return statSync(file).mtimeMs;
}

function removeUnwrittenSince(time: number, files: string[]): void {
  for (const file of files) {
    // A pack's index is as new as the pack.
    const dated = [file, file.replace(/\.idx$/, ".pack")];
    const written = Math.max(...dated.map((each) => lstatSync(each, { throwIfNoEntry: false })?.mtimeMs ?? 0));
    if (written < time) rmSync(file, { recursive: true, force: true });
  }
}

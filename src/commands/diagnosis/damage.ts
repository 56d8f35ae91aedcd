import type { Repository } from "../../git/locate.ts";
import { allGitDirs, stateFolder, storedTicketIds, ticketIdOn } from "../../ledger/layout.ts";
import { logOfWorktree } from "../../ledger/logs.ts";
import { readList } from "../../ledger/results.ts";
import { readTicketState, requireTicketState } from "../../ledger/tickets.ts";
import type { TicketState } from "../../ticket/state.ts";
import { DamagedState, NewerState } from "../../util/errors.ts";
import { listFolder } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";

export type Damage = { error: DamagedState | NewerState } & (
  | { kind: "ticket"; id: TicketId }
  | { kind: "lists"; id: TicketId }
  | { kind: "worktree"; gitDir: string }
  | { kind: "binding"; branch: string; id: TicketId }
);

function errorOf(read: () => unknown): Damage["error"] | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof DamagedState || error instanceof NewerState) return error;
    throw error;
  }
}

function requireLists(repo: Repository, state: TicketState | undefined): void {
  if (!state || state.phase === "idle") return;
  const { knownTests, seenPassing, baseline } = state;
  const names = [knownTests, seenPassing, baseline?.passing, ...Object.values(baseline?.checks ?? {})];
  for (const name of names) readList(repo, state.id, name);
}

/** Every record of every worktree that Pawl cannot read. */
export function findDamage(repo: Repository): Damage[] {
  const found: Damage[] = [];
  for (const id of storedTicketIds(repo)) {
    const error = errorOf(() => readTicketState(repo, id));
    const inLists = error ? undefined : errorOf(() => requireLists(repo, readTicketState(repo, id)));
    if (error) found.push({ kind: "ticket", id, error });
    if (inLists) found.push({ kind: "lists", id, error: inLists });
  }
  for (const branch of listFolder(stateFolder(repo, "branches")).map(decodeURIComponent)) {
    const id = ticketIdOn(repo, branch);
    if (id === undefined || found.some((each) => each.kind === "ticket" && each.id === id)) continue;
    const error = errorOf(() => requireTicketState(repo, id));
    if (error) found.push({ kind: "binding", branch, id, error });
  }
  for (const gitDir of allGitDirs(repo)) {
    const error = errorOf(() => logOfWorktree({ ...repo, gitDir }).replay());
    if (error) found.push({ kind: "worktree", gitDir, error });
  }
  return found;
}

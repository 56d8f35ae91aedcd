import { basename } from "node:path";
import { lastFingerprint } from "../../git/fingerprint.ts";
import type { Repository } from "../../git/locate.ts";
import { foldersOf, objectIdsIn, objectsOf, ownObjects } from "../../git/own-objects.ts";
import { git } from "../../git/run.ts";
import { evidenceIds, keepEvidence } from "../../ledger/evidence.ts";
import { allGitDirs, storedTicketIds, ticketLog } from "../../ledger/layout.ts";
import { logOfWorktree } from "../../ledger/logs.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { isShipped, type TicketState, wasEverShipped } from "../../ticket/state.ts";
import { ageOf } from "../../util/files.ts";
import { once } from "../../util/once.ts";
import { isMergedIn, readBase } from "../../workspace/base.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export const MONTH_MS = 30 * 24 * 60 * 60_000;

/** `finished` are merged, abandoned or long without a branch. */
export type Tickets = { open: TicketState[]; finished: TicketState[] };

/** It could be merged as it is, and has not been worked on again since it was shipped. */
function isMergeable(state: TicketState): boolean {
  const { phase, lane, review } = state;
  if (wasEverShipped(state) && !isShipped(state)) return false;
  return phase === "done" || (phase === "reviewing" && lane === "quick" && !review.open);
}

/** Throws on a record that cannot be read, since nothing is known of what that one needs. */
export function readTickets(workspace: Workspace): Tickets {
  const { repo } = workspace;
  const base = once(() => readBase(workspace));
  const branches = once(() => git(repo, ["for-each-ref", "--format=%(refname)", "refs/heads"]).split("\n"));
  const isFinished = (state: TicketState) => {
    if (state.phase === "idle") return true;
    // A branch that is gone in mid-ticket may only have been renamed.
    const isGone = !branches().includes(`refs/heads/${state.branch}`);
    if (isGone) return isMergeable(state) || ageOf(ticketLog(repo, state.id)) > MONTH_MS;
    return isMergeable(state) && base().tips.some((tip) => isMergedIn(workspace, tip, state.id, state));
  };
  const all = storedTicketIds(repo).flatMap((id) => readTicketState(repo, id) ?? []);
  const finished = all.filter(isFinished);
  return { open: all.filter((state) => !finished.includes(state)), finished };
}

/** Every object that a record or a worktree still needs from Pawl's store. */
export function neededObjects(repo: Repository, { open, finished }: Tickets): Set<string> {
  // A merged ticket's branch can still be checked out, and is then compared with what passed review.
  const merged = finished.filter(({ phase }) => phase !== "idle");
  const parkedAsTrees = finished.flatMap(({ parked }) => objectIdsIn(parked.filter((each) => "tree" in each)));
  return new Set([
    ...open.flatMap((state) => keepEvidence(repo, state)),
    ...(merged.length > 0 ? foldersOf(repo, merged.flatMap(evidenceIds)) : []),
    ...(parkedAsTrees.length > 0 ? objectsOf(repo, parkedAsTrees, []) : []),
    ...allGitDirs(repo).flatMap((gitDir) => neededByWorktree(repo, gitDir)),
  ]);
}

/** Its latest fingerprint, and the content that ended its bootstrap. */
function neededByWorktree(repo: Repository, gitDir: string): string[] {
  const { scaffold } = logOfWorktree({ ...repo, gitDir }).readState();
  const ofScaffold = scaffold ? objectsOf(repo, [scaffold], []) : [];
  ownObjects(repo, ofScaffold);
  const fingerprints = objectIdsIn(lastFingerprint({ ...repo, gitDir }).read());
  const head = gitDir === repo.commonDir ? "main-worktree/HEAD" : `worktrees/${basename(gitDir)}/HEAD`;
  return [...ofScaffold, ...(fingerprints.length > 0 ? objectsOf(repo, fingerprints, [head]) : [])];
}

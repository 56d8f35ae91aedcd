import type { Repository } from "../git/locate.ts";
import { objectIdsIn, objectsOf, ownObjects } from "../git/own-objects.ts";
import { resolveCommit } from "../git/refs.ts";
import { git, outputLines } from "../git/run.ts";
import type { TicketState } from "../ticket/state.ts";
import type { TicketId } from "../util/ids.ts";
import type { Stored } from "./formats.ts";
import { records } from "./records.ts";

// What a ticket's record names has to outlive an amend, a rebase and `git gc`. The history that the ticket stands on is
// too large to copy, so a ref holds it. Its own work is copied to Pawl's store, where no `git push --mirror` finds it.

const REFS = "refs/pawl/bases";

type Kept = Stored<"keptEvidence">;

/** Passes and what was shipped are only ever compared by their hash. */
export const evidenceIds = (state: TicketState): string[] =>
  objectIdsIn({ ...state, passes: undefined, shipped: undefined });

const basesOf = ({ mergeBase, adopted, stack }: TicketState) =>
  objectIdsIn([mergeBase, adopted, stack?.root, stack?.inherited]);

const isSameList = (one: string[] | undefined, other: string[]) => one?.join() === other.join();

const isCurrent = (kept: Kept | undefined, state: TicketState) =>
  isSameList(kept?.ids, evidenceIds(state)) && isSameList(kept?.bases, basesOf(state));

/** Starts no git unless the evidence has changed. Where it cannot be kept, as on a full disk, the next call tries again. */
export function keepNewEvidence(repo: Repository, state: TicketState): void {
  const kept = records.keptEvidence(repo, state.id).read();
  if (isCurrent(kept, state)) return;
  try {
    keepEvidence(repo, state, kept);
  } catch {
    // The event is recorded, and the command that it belongs to has succeeded.
  }
}

/** Gives the objects that Pawl's store has to keep for the ticket. */
export function keepEvidence(repo: Repository, state: TicketState, kept?: Kept): string[] {
  const ids = evidenceIds(state);
  const bases = basesOf(state);
  const stillHeld = isSameList(kept?.bases, bases) ? kept?.held : undefined;
  // The start of an adopted branch can be a bare tree.
  const held = stillHeld ?? bases.filter((id) => resolveCommit(repo, id));
  const objects = objectsOf(repo, ids, held);
  ownObjects(repo, objects);
  if (!stillHeld) holdOnly(repo, state.id, held);
  records.keptEvidence(repo, state.id).write({ ids, bases, held });
  return objects;
}

/** For a finished ticket. Its evidence is kept again only if it changes, as when the ticket is reopened. */
export function releaseEvidence(repo: Repository, state: TicketState): void {
  const kept = records.keptEvidence(repo, state.id).read();
  if (kept?.held) holdOnly(repo, state.id, []);
  if (kept?.held || !isCurrent(kept, state))
    records.keptEvidence(repo, state.id).write({ ids: evidenceIds(state), bases: basesOf(state) });
}

function holdOnly(repo: Repository, id: TicketId, commits: string[]): void {
  const refOf = (commit: string) => `${REFS}/${id}/${commit}`;
  const wanted = commits.map(refOf);
  const existing = outputLines(git(repo, ["for-each-ref", "--format=%(refname)", `${REFS}/${id}/`]));
  const toAdd = commits.filter((commit) => !existing.includes(refOf(commit)));
  const toDelete = existing.filter((ref) => !wanted.includes(ref));
  const changes = [
    ...toAdd.map((commit) => `update ${refOf(commit)} ${commit}\n`),
    ...toDelete.map((ref) => `delete ${ref}\n`),
  ];
  if (changes.length > 0) git(repo, ["update-ref", "--stdin"], { input: changes.join("") });
}

import type { Repository } from "../git/locate.ts";
import { isShipped, type TicketState } from "../ticket/state.ts";
import type { TicketId } from "../util/ids.ts";
import type { Stored } from "./formats.ts";
import { claimVersions, records } from "./records.ts";

export type Claim = Stored<"claim">;
export type Holder = Claim["holder"];
export type Note = Claim["notes"][number];

/** Nobody has watched a subagent's work, so it goes no further until the person has seen it. */
export const awaitsPerson = (state: TicketState, claim: Claim | undefined): boolean =>
  state.phase === "done" && claim?.holder.agent !== undefined && !isShipped(state);

export function readClaim(repo: Repository, id: TicketId): Claim | undefined {
  const version = Math.max(0, ...claimVersions(repo, id));
  if (version === 0) return undefined;
  const claim = records.claim(repo, id, version).read();
  return claim ? { ...claim, version } : undefined;
}

/** Writes the version after `claim.version`. Undefined if someone else has, so nothing is decided on old facts. */
export function replaceClaim(repo: Repository, claim: Claim): Claim | undefined {
  const next = { ...claim, version: claim.version + 1 };
  const isFirst = records.claim(repo, claim.id, next.version).create(next);
  return isFirst ? next : undefined;
}

/** `change` may run more than once, and returns nothing to leave the claim as it is. */
export function updateClaim(repo: Repository, id: TicketId, change: (claim: Claim) => Partial<Claim> | undefined) {
  for (;;) {
    const claim = readClaim(repo, id);
    if (!claim) return undefined;
    const changes = change(claim);
    if (!changes) return claim;
    const written = replaceClaim(repo, { ...claim, ...changes });
    if (written) return written;
  }
}

export const withNote = ({ notes }: Claim, kind: Note["kind"], text: string): Note[] =>
  text ? [...notes, { kind, text, at: new Date().toISOString() }] : notes;

/** Random, because CI machines share their host name and paths. */
export function cloneId(repo: Repository): string {
  const note = records.cloneId(repo);
  const known = note.read();
  if (known !== undefined) return known;
  const id = crypto.randomUUID();
  note.create(id);
  // Another process may have been first.
  const created = note.read();
  if (created !== undefined) return created;
  // The file is malformed.
  note.write(id);
  return id;
}

/** Its worker has given it up, so work on it needs a new claim. */
export const isHandedOver = (state: TicketState, claim: Claim | undefined): boolean =>
  claim?.status === "needs-help" || (claim?.status === "released" && state.phase !== "done");

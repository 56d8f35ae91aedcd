import type { Repository } from "../git/locate.ts";
import { isShipped, type TicketState } from "../ticket/state.ts";
import type { TicketId } from "../util/ids.ts";
import type { Stored } from "./formats.ts";
import { claimVersions, records } from "./records.ts";

export type Claim = Stored<"claim">;
export type Holder = Claim["holder"];
export type Note = Claim["notes"][number];

/** Nobody has watched a subagent's work, so it goes no further until the person has seen it. */
export const awaitsPerson = (state: TicketState, entry: Claim | undefined): boolean =>
  state.phase === "done" && entry?.holder.agent !== undefined && !isShipped(state);

export function readClaim(repo: Repository, id: TicketId): Claim | undefined {
  const version = Math.max(0, ...claimVersions(repo, id));
  const entry = version > 0 ? records.claim(repo, id, version).read() : undefined;
  return entry && { ...entry, version };
}

/** Writes the version after `entry.version`. Undefined if someone else has, so nothing is decided on old facts. */
export function replaceClaim(repo: Repository, entry: Claim): Claim | undefined {
  const next = { ...entry, version: entry.version + 1 };
  return records.claim(repo, entry.id, next.version).create(next) ? next : undefined;
}

/** `change` may run more than once, and returns nothing to leave the entry as it is. */
export function updateClaim(repo: Repository, id: TicketId, change: (entry: Claim) => Partial<Claim> | undefined) {
  for (;;) {
    const entry = readClaim(repo, id);
    const changes = entry && change(entry);
    if (!entry || !changes) return entry;
    const written = replaceClaim(repo, { ...entry, ...changes });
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
  if (note.create(id)) return id;
  const anothers = note.read();
  if (anothers !== undefined) return anothers;
  // The file is malformed.
  note.write(id);
  return id;
}

/** Its worker has given it up, so work on it needs a new claim. */
export const isHandedOver = (state: TicketState, entry: Claim | undefined): boolean =>
  entry?.status === "needs-help" || (entry?.status === "released" && state.phase !== "done");

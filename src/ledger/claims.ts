import { linkSync, readFileSync, rmSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import { isShipped, type TicketState } from "../ticket/state.ts";
import { errorCode } from "../util/errors.ts";
import { draftOf, listFolder, readNote, writeNote } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { isTicketId } from "../util/ids.ts";
import { stateFolder } from "./layout.ts";

export type Holder = {
  /** Identifies the clone, and the space in which `processes` mean something. */
  clone: string;
  machine: string;
  host: string;
  /** The claim lives while any of them does. With none, it runs out by time. */
  processes: { pid: number; started: string }[];
  renewedAt: string;
  /** The subagent has ended, though its client goes on. */
  ended?: boolean | undefined;
  // These stay on the holder's machine.
  root?: string | undefined;
  session?: string | undefined;
  agent?: string | undefined;
  transcript?: string | undefined;
};

export type Note = { kind: "stuck" | "rejected" | "released"; text: string; at: string };

/** What the backlog knows of a ticket that has been claimed at least once. */
export type Claim = {
  id: TicketId;
  /** Counts the changes to this entry, in this clone. */
  version: number;
  status: "held" | "released" | "needs-help" | "finished" | "closed";
  title: string;
  scope: string[];
  branch: string;
  /** The last one, where the status is not `held`. */
  holder: Holder;
  notes: Note[];
  /** How many of the notes the holder has been shown. */
  notesShown: number;
  /** Digests of the documents that were copied from the main checkout, by name. */
  carried: Record<string, string>;
  /** Every worktree that has held the ticket. */
  worktrees: string[];
};

/** Nobody has watched a subagent's work, so it goes no further until the person has seen it. */
export const awaitsPerson = (state: TicketState, entry: Claim | undefined): boolean =>
  state.phase === "done" && entry?.holder.agent !== undefined && !isShipped(state);

const folder = (repo: Repository, ...inside: string[]) => stateFolder(repo, "claims", ...inside);

export const claimedTicketIds = (repo: Repository): TicketId[] => listFolder(folder(repo)).filter(isTicketId);

export function readClaim(repo: Repository, id: TicketId): Claim | undefined {
  const versions = listFolder(folder(repo, id)).filter((name) => /^\d+$/.test(name));
  const version = Math.max(0, ...versions.map(Number));
  const entry = version > 0 ? readNote<Claim>(folder(repo, id, `${version}`)) : undefined;
  return entry && { ...entry, version };
}

/** Creates `file` whole, unless it exists. Of any number of simultaneous callers, one gets true. */
function createOnce(file: string, value: unknown): boolean {
  const draft = draftOf(file);
  writeNote(draft, value);
  try {
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
    const isDamaged = readNote(file) === undefined;
    if (isDamaged) rmSync(file, { force: true });
    return isDamaged && createOnce(file, value);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes the version after `entry.version`. Undefined if someone else has, so nothing is decided on old facts. */
export function replaceClaim(repo: Repository, entry: Claim): Claim | undefined {
  const next = { ...entry, version: entry.version + 1 };
  return createOnce(folder(repo, entry.id, `${next.version}`), next) ? next : undefined;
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
  const file = stateFolder(repo, "clone.json");
  if (readNote(file) === undefined) createOnce(file, crypto.randomUUID());
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Its worker has given it up, so work on it needs a new claim. */
export const isHandedOver = (state: TicketState, entry: Claim | undefined): boolean =>
  entry?.status === "needs-help" || (entry?.status === "released" && state.phase !== "done");

import * as z from "zod/mini";
import { commitId, optionalBoolean, optionalString, recordOf, strings, ticketId } from "../../util/schemas.ts";
import { spend } from "./sessions.ts";
import { definitionSummary } from "./state.ts";

const runningProcess = z.object({ pid: z.number(), started: z.string() });

const publishedHolder = z.object({
  /** Identifies the clone, and the space in which `processes` mean something. */
  clone: z.string(),
  machine: z.string(),
  host: z.string(),
  /** The claim lives while any of them does. With none, it runs out by time. */
  processes: z.array(runningProcess),
  renewedAt: z.string(),
  /** The subagent has ended, though its client goes on. */
  ended: optionalBoolean,
});

/** The part of a claim that other machines see. */
export const publishedClaim = z.object({
  status: z.enum(["held", "released", "needs-help", "finished", "closed"]),
  title: z.string(),
  scope: strings,
  branch: z.string(),
  holder: publishedHolder,
  notes: z.array(z.object({ kind: z.enum(["stuck", "rejected", "released"]), text: z.string(), at: z.string() })),
});

/** What the backlog knows of a ticket that has been claimed at least once. */
export const claim = z.extend(publishedClaim, {
  id: ticketId,
  /** Counts the changes to this claim, in this clone. */
  version: z.number(),
  /** The last one, where the status is not `held`. */
  holder: z.extend(publishedHolder, {
    root: optionalString,
    session: optionalString,
    agent: optionalString,
    transcript: optionalString,
  }),
  /** How many of the notes the holder has been shown. */
  notesShown: z.number(),
  /** Digests of the documents that were copied from the main checkout, by name. */
  carried: recordOf(z.string()),
  /** Every worktree that has held the ticket. */
  worktrees: strings,
});

export const claimant = z.object({ session: optionalString, agent: optionalString, transcript: optionalString });

/** Each worktree at `root` as it was when its work was copied. `copied` has the signature of each file. */
export const vacating = z.array(
  z.object({ root: z.string(), commit: commitId, base: z.string(), copied: recordOf(z.string()) }),
);

/** `problem` says why the ticket is not complete. */
const groomed = z.object({ ticket: z.optional(definitionSummary), problem: optionalString, isQuick: optionalBoolean });

export const parsedBacklog = z.object({
  key: z.string(),
  tickets: z.array(z.tuple([ticketId, z.object({ text: z.string(), parsed: groomed })])),
});

/** A ticket that `pawl run` is working on. */
const job = z.object({
  id: ticketId,
  scope: strings,
  model: z.nullable(z.string()),
  /** Workers that stalled, died or gave up. */
  failures: z.number(),
  /** The latest worker, and how many steps were finished when it started. */
  worker: z.optional(z.extend(runningProcess, { log: z.string(), stepsDone: z.number() })),
});

/** All that `pawl run` needs in order to go on after it is killed. */
export const runJournal = z.object({
  owner: z.optional(runningProcess),
  jobs: z.array(job),
  minutes: z.number(),
  /** What each ticket had spent when the run first took it. */
  spentBefore: z.array(z.tuple([ticketId, spend])),
});

// What Pawl notes about a worktree's files and a ticket's belongings.
import * as z from "zod/mini";
import { configSchema } from "../../ticket/config/schema.ts";
import type { DocumentChange } from "../../ticket/next-move.ts";
import { recordOf, schemaOf, strings } from "../../util/schemas.ts";
import { approvalRequest } from "./state.ts";

export const parsedConfig = z.object({ version: z.string(), text: z.string(), settings: configSchema });

const documentChange = schemaOf<DocumentChange>()(
  z.discriminatedUnion("is", [
    z.object({ is: z.literal("unreadable"), reason: z.string(), remedy: z.string() }),
    z.object({ is: z.literal("unknown-review") }),
    z.object({ is: z.literal("edited"), name: z.string(), concession: z.optional(approvalRequest) }),
  ]),
);

export const comparedDocuments = z.object({ key: z.string(), change: z.optional(documentChange) });

/** What a worktree held when work last began in it. Folders end in a slash. */
export const personsFiles = z.object({
  /** The work that has begun here. */
  ids: strings,
  untracked: strings,
  /** What tells each untracked or ignored file after a move. */
  identities: z.optional(strings),
  /** Folders with nothing tracked in them. */
  folders: strings,
  /** These stay the person's if the ticket changes the ignore rules. */
  ignored: strings,
  /** The digest of each edited file of prose. */
  prose: recordOf(z.string()),
  /** Prose that the agent was about to write, when it had the digest above. */
  offered: z.optional(strings),
});

const storedFiles = z.array(z.object({ path: z.string(), source: z.string(), mode: z.number() }));

/** Parked files are stored under numbers, since some test runners search `.git` too. This says which is which. */
export const parkedContents = z.object({ work: storedFiles, before: storedFiles, folderModes: recordOf(z.number()) });

/** `bases` are the commits that the ticket stands on, and `held` those of them that have a ref. */
export const keptEvidence = z.object({ ids: strings, bases: strings, held: z.optional(strings) });

/** `mayBeReopened` is false once the issue is known not to have been reopened before the ticket shipped. */
export const openIssue = z.object({ issue: z.string(), mayBeReopened: z.boolean() });

/** What the last collection found. */
export const collection = z.object({
  /** When it began, by the disk's clock. */
  at: z.number(),
  /** Changes when a ticket is opened or abandoned. */
  tickets: z.string(),
  /** The size of the snapshots that were needed. */
  bytes: z.number(),
  /** What it found unneeded, and left because the processes with these leases were at work. */
  postponed: z.optional(z.object({ files: strings, leases: strings })),
});

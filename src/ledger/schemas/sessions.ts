// What the hooks note about conversations and subagents.
import * as z from "zod/mini";
import type { Cursor } from "../../host/client/transcript.ts";
import type { Spend } from "../../ticket/budget.ts";
import type { SendBacks } from "../../ticket/send-backs.ts";
import { optionalBoolean, optionalString, recordOf, schemaOf, strings } from "../../util/schemas.ts";

export const sendBacks = schemaOf<SendBacks>()(z.object({ progress: z.string(), times: z.number() }));

/** Release 0.1.0 stored other shapes here. They have no `progress`, so the count starts again. */
const sentBack = z.catch(z.optional(sendBacks), undefined);

/** A conversation or subagent that changed code in the current step. The stop gate binds nobody else. */
export const editor = z.object({ step: z.string(), sentBack });

/** A subagent that runs as a reviewer. Without `launch`, nothing that it says counts. */
export const reviewer = z.object({ root: z.string(), ticket: z.string(), launch: optionalString, sentBack });

export const spend = schemaOf<Spend>()(z.object({ tokens: z.number(), minutes: z.number(), toolCalls: z.number() }));

/** What one conversation or subagent has spent on one ticket. */
export const tally = z.object({
  spend,
  cursor: schemaOf<Cursor>()(z.object({ offset: z.number(), since: z.number(), replies: recordOf(z.number()) })),
  /** When it was last seen. */
  at: z.number(),
  /** False between the end of a turn and the next prompt. */
  isWorking: z.boolean(),
  /** The last notice that it got, and its tool calls at that time. */
  told: z.optional(z.object({ notice: z.string(), toolCalls: z.number() })),
});

const at = z.number();
const actor = z.string();

/** A line of the journal of the agent's tool calls. */
export const agentsWrite = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("call"),
    at,
    actor,
    reach: z.optional(z.enum(["anything", "code"])),
    made: z.optional(strings),
    edited: z.optional(strings),
  }),
  z.object({ type: z.literal("batch"), at, actor, goesOn: optionalBoolean, unannounced: optionalBoolean }),
  z.object({ type: z.literal("prompt"), at, actor }),
  z.object({ type: z.literal("stop"), at, actor: z.optional(actor) }),
  z.object({ type: z.literal("kept"), at, made: strings, edited: strings }),
]);

/** The signature of each uncommitted file that is already accounted for. */
export const seenFiles = recordOf(z.string());

// The lines of the logs. Every event that a release has written must go on passing.
import * as z from "zod/mini";
import { configSchema } from "../../ticket/config/schema.ts";
import type { Stamped, TicketEvent } from "../../ticket/events.ts";
import type { WorktreeEvent } from "../../ticket/worktree-state.ts";
import {
  commitId,
  contentId,
  optionalBoolean,
  optionalNumber,
  optionalString,
  schemaOf,
  strings,
  ticketId,
  treeId,
} from "../../util/schemas.ts";
import * as state from "./state.ts";

const event = <Type extends string, Fields extends z.core.$ZodShape>(type: Type, fields: Fields) =>
  z.object({ v: z.number(), at: z.string(), type: z.literal(type), ...fields });

const oversightEvents = [
  event("paused", { why: z.string() }),
  event("resumed", {}),
  event("repaired", {}),
  event("refused", state.refused.shape),
  event("overridden", { ...state.refused.shape, why: z.string() }),
  event("override-used", { key: z.string() }),
  event("approval-requested", state.approvalRequest.shape),
  event("approved", state.approvalRequest.shape),
] as const;

const cycleEvents = [
  event("baseline", { baseline: state.baseline, knownTests: z.string() }),
  event("implementing", { start: contentId }),
  event("unloadable", { tree: treeId }),
  event("red", { red: state.red }),
  event("red-withdrawn", {}),
  event("passed", { tree: treeId, full: z.boolean() }),
  event("failed", { tree: treeId, output: z.string() }),
  event("retest", { why: z.string() }),
  event("seen-passing", { list: z.string(), fixed: strings }),
  event("lists-lost", {}),
  event("collected", {}),
  event("tests-lost", { tests: strings }),
  event("step-done", { proof: state.proof, knownTests: optionalString, fixed: strings }),
  event("base-moved", { mergeBase: contentId, start: z.optional(contentId), red: z.optional(contentId) }),
] as const;

const reviewEvents = [
  event("review-started", { pin: state.pin, reviewers: strings, strict: z.boolean(), limit: optionalNumber }),
  event("reviewer-launched", { round: z.number(), reviewer: z.string() }),
  event("verdict", { round: z.number(), reviewer: z.string(), verdict: state.verdict }),
  event("review-finished", { start: contentId }),
  event("rejected", { summary: z.string(), start: contentId }),
  event("review-waived", { pin: state.pin }),
  event("finding-dismissed", { id: z.string(), why: z.string(), start: contentId }),
] as const;

export const ticketEvent = schemaOf<Stamped<TicketEvent>>()(
  z.discriminatedUnion("type", [
    event("opened", {
      id: ticketId,
      lane: state.lane,
      branch: z.string(),
      base: z.string(),
      stack: z.optional(state.stack),
      adopted: z.optional(commitId),
      mergeBase: contentId,
      settings: configSchema,
      ticket: state.definition,
      notedFiles: optionalBoolean,
    }),
    event("planned", { ticket: state.definition, steps: state.steps }),
    event("amended", { ticket: state.definition, steps: state.steps, start: contentId }),
    event("attached", { steps: state.steps, review: z.optional(state.review) }),
    event("history-rewritten", { commits: z.array(z.nullable(commitId)), start: contentId }),
    event("promoted", { ticket: state.definition }),
    event("rebranched", { branch: z.string() }),
    event("restacked", { base: z.string(), stack: state.stack }),
    event("reconfigured", { settings: configSchema }),
    event("parked", { parked: state.parked }),
    event("waiting", { why: optionalString }),
    event("shipped", { commit: commitId, url: optionalString, left: optionalString }),
    event("budget-set", { budget: state.budget }),
    event("budget-spent", { measure: state.measure, what: z.string() }),
    event("abandoned", { why: z.string() }),
    ...cycleEvents,
    ...reviewEvents,
    ...oversightEvents,
  ]),
);

export const worktreeEvent = schemaOf<Stamped<WorktreeEvent>>()(
  z.discriminatedUnion("type", [
    event("bootstrap", { on: z.boolean(), scaffold: z.optional(treeId) }),
    ...oversightEvents,
  ]),
);

/** The state after the first `lines` lines, which end at the byte `offset` with `lastLine`. */
const checkpointOf = <State extends z.ZodMiniType>(folded: State) =>
  z.object({
    version: z.string(),
    offset: z.int().check(z.nonnegative()),
    lines: z.number(),
    lastLine: z.string(),
    state: folded,
  });

export const ticketCheckpoint = checkpointOf(state.ticketState);
export const worktreeCheckpoint = checkpointOf(state.worktreeState);

import type { CommitId, ContentId, TicketId, TreeId } from "../util/ids.ts";
import type { Budget, Measure } from "./budget.ts";
import type { Settings } from "./config/schema.ts";
import type { OversightEvent } from "./oversight.ts";
import type {
  Baseline,
  Lane,
  Parked,
  Pin,
  Proof,
  Red,
  Review,
  Stack,
  Step,
  TicketDefinition,
  Verdict,
} from "./state.ts";

export type Opened = {
  type: "opened";
  id: TicketId;
  lane: Lane;
  branch: string;
  base: string;
  stack?: Stack | undefined;
  adopted?: CommitId | undefined;
  mergeBase: ContentId;
  settings: Settings;
  ticket: TicketDefinition;
  notedFiles?: boolean | undefined;
};

export type CycleEvent =
  | { type: "baseline"; baseline: Baseline; knownTests: string }
  | { type: "implementing"; start: ContentId }
  | { type: "unloadable"; tree: TreeId }
  | { type: "red"; red: Red }
  | { type: "red-withdrawn" }
  | { type: "passed"; tree: TreeId; full: boolean }
  | { type: "failed"; tree: TreeId; output: string }
  | { type: "retest"; why: string }
  | { type: "seen-passing"; list: string; fixed: string[] }
  | { type: "lists-lost" }
  | { type: "collected" }
  | { type: "tests-lost"; tests: string[] }
  | { type: "step-done"; proof: Proof; knownTests?: string | undefined; fixed: string[] }
  | { type: "base-moved"; mergeBase: ContentId; start?: ContentId | undefined; red?: ContentId | undefined };

export type ReviewEvent =
  | { type: "review-started"; pin: Pin; reviewers: string[]; strict: boolean; limit?: number | undefined }
  | { type: "reviewer-launched"; round: number; reviewer: string }
  | { type: "verdict"; round: number; reviewer: string; verdict: Verdict }
  | { type: "review-finished"; start: ContentId }
  | { type: "rejected"; summary: string; start: ContentId }
  | { type: "review-waived"; pin: Pin }
  | { type: "finding-dismissed"; id: string; why: string; start: ContentId };

/** `start` is always the content that a newly opened step begins with. */
export type TicketEvent =
  | Opened
  | { type: "planned"; ticket: TicketDefinition; steps: Step[] }
  | { type: "amended"; ticket: TicketDefinition; steps: Step[]; start: ContentId }
  | { type: "attached"; steps: Step[]; review?: Review | undefined }
  /** `commits` has, for each step, the commit that holds it now. */
  | { type: "history-rewritten"; commits: (CommitId | null)[]; start: ContentId }
  | { type: "promoted"; ticket: TicketDefinition }
  | { type: "rebranched"; branch: string }
  | { type: "restacked"; base: string; stack: Stack }
  | { type: "reconfigured"; settings: Settings }
  | { type: "parked"; parked: Parked[] }
  | { type: "waiting"; why?: string | undefined }
  | { type: "shipped"; commit: CommitId; url?: string | undefined; left?: string | undefined }
  | { type: "budget-set"; budget: Budget }
  | { type: "budget-spent"; measure: Measure; what: string }
  | { type: "abandoned"; why: string }
  | CycleEvent
  | ReviewEvent
  | OversightEvent;

/** An event as the log has it, with the version of the format and the time. */
export type Stamped<Event> = Event & { v: number; at: string };

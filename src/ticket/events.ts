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
  id: string;
  lane: Lane;
  branch: string;
  base: string;
  stack?: Stack | undefined;
  adopted?: string | undefined;
  mergeBase: string;
  settings: Settings;
  ticket: TicketDefinition;
  notedFiles?: boolean | undefined;
};

export type CycleEvent =
  | { type: "baseline"; baseline: Baseline; knownTests: string }
  | { type: "implementing"; start: string }
  | { type: "unloadable"; tree: string }
  | { type: "red"; red: Red }
  | { type: "red-withdrawn" }
  | { type: "passed"; tree: string; full: boolean }
  | { type: "failed"; tree: string; output: string }
  | { type: "retest"; why: string }
  | { type: "seen-passing"; list: string; mended: string[] }
  | { type: "lists-lost" }
  | { type: "collected" }
  | { type: "tests-lost"; tests: string[] }
  | { type: "step-done"; proof: Proof; knownTests?: string | undefined; fixed: string[] }
  | { type: "base-moved"; mergeBase: string; start?: string | undefined; red?: string | undefined };

export type ReviewEvent =
  | { type: "review-started"; pin: Pin; reviewers: string[]; strict: boolean; limit?: number | undefined }
  | { type: "reviewer-launched"; round: number; reviewer: string }
  | { type: "verdict"; round: number; reviewer: string; verdict: Verdict }
  | { type: "review-finished"; start: string }
  | { type: "rejected"; summary: string; start: string }
  | { type: "review-waived"; pin: Pin }
  | { type: "finding-dismissed"; id: string; why: string; start: string };

/** `start` is always the content that a newly opened step begins with. */
export type TicketEvent =
  | Opened
  | { type: "planned"; ticket: TicketDefinition; steps: Step[] }
  | { type: "amended"; ticket: TicketDefinition; steps: Step[]; start: string }
  | { type: "attached"; steps: Step[]; review?: Review | undefined }
  /** `commits` has, for each step, the commit that holds it now. */
  | { type: "history-rewritten"; commits: (string | null)[]; start: string }
  | { type: "promoted"; ticket: TicketDefinition }
  | { type: "rebranched"; branch: string }
  | { type: "restacked"; base: string; stack: Stack }
  | { type: "reconfigured"; settings: Settings }
  | { type: "parked"; parked: Parked[] }
  | { type: "waiting"; why?: string | undefined }
  | { type: "shipped"; commit: string; url?: string | undefined; left?: string | undefined }
  | { type: "budget-set"; budget: Budget }
  | { type: "budget-spent"; measure: Measure; what: string }
  | { type: "abandoned"; why: string }
  | CycleEvent
  | ReviewEvent
  | OversightEvent;

/** An event as the log has it, with the version of the format and the time. */
export type Stamped<Event> = Event & { v: number; at: string };

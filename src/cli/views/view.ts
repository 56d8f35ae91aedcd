import type { CycleName, Lane, Phase } from "../../ticket/state.ts";

/** Where one ticket stands. */
export interface Progress {
  id: string;
  lane: Lane;
  phase: Phase;
  shipped: boolean;
  step?: { index: number; total: number; cycle: CycleName } | undefined;
  /** The files have moved on from the last green or review. */
  stale: boolean;
}

export interface TicketView extends Progress {
  title: string;
  steps: { title: string; proof?: string | undefined }[];
  evidence: Line[];
  /** The part of the tightest budget that is spent, from 0 to 100 and beyond. */
  budgetPercent?: number | undefined;
}

/** All that the band and the pane show. It is plain data, since it crosses from the resident process to the mod. */
export interface View {
  ticket?: TicketView | undefined;
  paused: boolean;
  /** A broken config or damaged state. */
  problem?: string;
  next: string;
  /** Tickets in other worktrees. */
  workers: Progress[];
}

/** A tone only ever repeats what the words say, so every line reads without colour. */
export type Tone = "dim" | "strong" | "highlight" | "good" | "bad" | "warn";
export type Span = { text: string; tone?: Tone | undefined };
export type Line = Span[];

export const span = (text: string, tone?: Tone): Span => ({ text, tone });

export const plainText = (line: Line): string => line.map(({ text }) => text).join("");

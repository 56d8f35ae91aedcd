import type { TicketId } from "../../util/ids.ts";

/** A ticket as a tracker has it. All of it is other people's text. */
export type Issue = {
  /** What the tracker calls it. */
  key: string;
  /** What the backlog calls it. */
  id: TicketId;
  title: string;
  body: string;
  kind: "feature" | "bug" | "chore";
  priority?: number | undefined;
  blockers: { id: string; isOpen: boolean }[];
  isOpen: boolean;
  /** Someone is assigned, so it is not offered as ready. */
  isTaken: boolean;
  /** False where the tracker does not say. */
  isReopened: boolean;
};

export type Tracker = {
  /** Every open, unassigned issue that is ready for work. */
  ready(): Promise<Issue[]>;
  show(key: string): Promise<Issue>;
  claim(key: string): Promise<void>;
  comment(key: string, markdown: string): Promise<void>;
  close(key: string, markdown: string): Promise<void>;
};

export type TrackerName = "github" | "beads";

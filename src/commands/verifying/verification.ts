import type { BranchStep } from "../../git/history.ts";
import type { ProofResult } from "../../proof/prove.ts";
import type { CommitId, TicketId } from "../../util/ids.ts";

/** A proof's result, with its tests by id. */
export type ProofReport = Pick<ProofResult, "result" | "detail" | "output"> & { tests: string[] };

export type StepReport = ProofReport &
  Pick<BranchStep, "number" | "commit" | "proof" | "criteria"> & { ticket: TicketId | null; title: string };

/** Stands for the ticket of a step whose commit names none. */
export const UNNAMED = "(unnamed)";

export type TicketName = TicketId | typeof UNNAMED;

/** `tests` went red then green, and still pass at the tip. */
export type CriterionReport = { ticket: TicketName; id: string; text: string; proved: boolean; tests: string[] };

/** What `pawl verify --json` prints. */
export type Verification = {
  result: "passed" | "failed" | "skipped";
  /** Why nothing was run. */
  reason?: string;
  base: string;
  commit: CommitId;
  tickets: TicketName[];
  steps: StepReport[];
  tip: ProofReport | null;
  /** Source that changed outside any step. */
  outside: string[];
  criteria: CriterionReport[];
  notes: string[];
  /** The branch runs its tests in another way than the base, whose way was used. */
  changesTestConfig?: true;
};

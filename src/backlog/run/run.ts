import { setTimeout as sleep } from "node:timers/promises";
import { endLeases } from "../../git/leases.ts";
import { spendOf } from "../../ledger/tallies.ts";
import { addSpend, type Budget, describeSpend, NO_SPEND, type Spend, tightest } from "../../ticket/budget.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Journal, saveJournal } from "./journal.ts";

export type RunOptions = Budget & {
  workers: number;
  /** Only these tickets, if any are named. */
  ticket: string[];
  claude: string;
  claudeArgs: string[];
  /** Minutes of silence. */
  stall: number;
  /** Seconds of the first wait. */
  backOff: number;
};

const TICK_MS = 250;
const LONGEST_BACK_OFF_MS = 15 * 60_000;

/** What the workers of one `pawl run` share. */
export class BacklogRun {
  readonly workspace: Workspace;
  readonly options: RunOptions;
  readonly journal: Journal;
  /** Why it is stopping, and what to do about it. */
  stopped: { reason: string; next: string } | undefined;
  /** No worker starts before this time. */
  private holdUntil = 0;
  private backOffs = 0;
  private readonly say: (text: string) => void;

  constructor(workspace: Workspace, options: RunOptions, journal: Journal, say: (text: string) => void) {
    [this.workspace, this.options, this.journal, this.say] = [workspace, options, journal, say];
  }

  report(subject: string, text: string): void {
    this.say(`${new Date().toTimeString().slice(0, 8)} ${subject}: ${text}`);
  }

  save(): void {
    saveJournal(this.workspace.repo, this.journal);
  }

  stop(reason: string, next = "run `pawl run` again to go on."): void {
    if (!this.stopped) this.report("run", `stopping: ${reason}`);
    this.stopped ??= { reason, next };
  }

  tick(): Promise<void> {
    // A run lasts for hours, and its workers' snapshots must be collected meanwhile.
    endLeases();
    return sleep(TICK_MS);
  }

  get isHeld(): boolean {
    return Date.now() < this.holdUntil;
  }

  hold(until: number): void {
    this.holdUntil = Math.max(this.holdUntil, until);
  }

  /** Each wait is twice the last, until a worker gets through. Workers that are turned away together share one. */
  backOff(until: number, gotThrough: boolean): Date {
    if (gotThrough) this.backOffs = 0;
    const wait = Math.min(this.options.backOff * 1000 * 2 ** this.backOffs, LONGEST_BACK_OFF_MS);
    if (!this.isHeld) this.backOffs++;
    this.hold(Math.max(until, Date.now() + wait));
    return new Date(this.holdUntil);
  }

  /** Minutes are those of the run itself, however many workers it has. */
  spend(): Spend {
    const { spentBefore, minutes } = this.journal;
    const spent = spentBefore.map(([id, before]) => addSpend(spendOf(this.workspace.repo, id), before, -1));
    return { ...spent.reduce((total, each) => addSpend(total, each), NO_SPEND), minutes };
  }

  stopIfSpent(): void {
    const { measure = "tokens", percent = 0 } = tightest(this.spend(), this.options) ?? {};
    if (percent >= 100) this.stop(`its budget is spent (${describeSpend(this.spend(), this.options, [measure])}).`);
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { endLeases } from "../../git/leases.ts";
import { spendOf } from "../../ledger/tallies.ts";
import { addSpend, type Budget, describeSpend, NO_SPEND, type Spend, tightest } from "../../ticket/budget.ts";
import type { TicketId } from "../../util/ids.ts";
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

/** As in "14:05:09". */
export const timeOfDay = (date: Date): string => date.toTimeString().slice(0, 8);

/** What the workers of one `pawl run` share. */
export class BacklogRun {
  readonly workspace: Workspace;
  readonly options: RunOptions;
  readonly journal: Journal;
  /** Why it is stopping, and what to do about it. */
  stopped: { reason: string; next: string } | undefined;
  /** No worker starts before this time. */
  private backOffUntil = 0;
  private backOffs = 0;
  private readonly say: (text: string) => void;

  constructor(workspace: Workspace, options: RunOptions, journal: Journal, say: (text: string) => void) {
    this.workspace = workspace;
    this.options = options;
    this.journal = journal;
    this.say = say;
  }

  report(subject: string, text: string): void {
    this.say(`${timeOfDay(new Date())} ${subject}: ${text}`);
  }

  save(): void {
    saveJournal(this.workspace.repo, this.journal);
  }

  hasTaken(id: TicketId): boolean {
    return this.journal.spentBefore.some(([each]) => each === id);
  }

  /** From here on, what the ticket spends counts against the run's budget. */
  noteTaken(id: TicketId): void {
    if (!this.hasTaken(id)) this.journal.spentBefore.push([id, spendOf(this.workspace.repo, id)]);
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

  get isBackingOff(): boolean {
    return Date.now() < this.backOffUntil;
  }

  startNothingUntil(until: number): void {
    this.backOffUntil = Math.max(this.backOffUntil, until);
  }

  /** Each wait is twice the last, until a worker gets through. Workers that fail together share one. */
  backOff(until: number, gotThrough: boolean): Date {
    if (gotThrough) this.backOffs = 0;
    const wait = Math.min(this.options.backOff * 1000 * 2 ** this.backOffs, LONGEST_BACK_OFF_MS);
    if (!this.isBackingOff) this.backOffs++;
    this.startNothingUntil(Math.max(until, Date.now() + wait));
    return new Date(this.backOffUntil);
  }

  /** Minutes are those of the run itself, however many workers it has. */
  spend(): Spend {
    const { spentBefore, minutes } = this.journal;
    const spent = spentBefore.map(([id, before]) => addSpend(spendOf(this.workspace.repo, id), before, -1));
    return { ...spent.reduce((total, each) => addSpend(total, each), NO_SPEND), minutes };
  }

  stopIfSpent(): void {
    const spend = this.spend();
    const nearest = tightest(spend, this.options);
    if (!nearest || nearest.percent < 100) return;
    this.stop(`its budget is spent (${describeSpend(spend, this.options, [nearest.measure])}).`);
  }
}

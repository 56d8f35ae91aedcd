import { PawlError } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { oneLine } from "../../util/text.ts";
import { freshBoard } from "../board.ts";
import { markNeedsHelp } from "../hand-over.ts";
import { schedule } from "../schedule.ts";
import { workOn } from "./job.ts";
import type { Job } from "./journal.ts";
import type { BacklogRun } from "./run.ts";

/** How soon a free worker notices a ticket that the person has written, unblocked or sent back. */
const READ_BOARD_EVERY_MS = 15_000;
const SAVE_EVERY_MS = 5000;

/** Keeps the workers of a run busy until nothing is ready or the run stops. */
export class Supervisor {
  /** The tickets that could not be claimed. */
  readonly refused: TicketId[] = [];
  private readonly run: BacklogRun;
  /** Errors that end the run, once its workers are stopped. */
  private readonly faults: unknown[] = [];
  /** Whether one has ended since the board was last read, which may have made another ticket ready. */
  private hasJobEnded = false;
  private readBoardAt = 0;
  private saveAt = 0;

  constructor(run: BacklogRun) {
    this.run = run;
  }

  async supervise(): Promise<void> {
    const { run } = this;
    const { journal } = run;
    if (journal.spentBefore.length > 0) run.report("run", "going on from a run that was killed");
    run.stopIfSpent();
    for (const job of journal.jobs) this.startInBackground(job);

    let lastTick = performance.now();
    for (;;) {
      const hasFreeWorker = journal.jobs.length < run.options.workers;
      const isBoardDue = this.hasJobEnded || Date.now() >= this.readBoardAt;
      if (!run.stopped && hasFreeWorker && isBoardDue) await this.startReadyTickets();
      if (journal.jobs.length === 0 && (run.stopped || !this.hasJobEnded)) break;

      await run.tick();
      journal.minutes += (performance.now() - lastTick) / 60_000;
      lastTick = performance.now();
      run.stopIfSpent();
      this.saveIfDue();
    }
    if (this.faults.length > 0) throw this.faults[0];
  }

  private saveIfDue(): void {
    if (Date.now() < this.saveAt) return;
    this.run.save();
    this.saveAt = Date.now() + SAVE_EVERY_MS;
  }

  private async startReadyTickets(): Promise<void> {
    const { run, refused } = this;
    const { workspace, journal, options } = run;
    this.readBoardAt = Date.now() + READ_BOARD_EVERY_MS;
    this.hasJobEnded = false;
    try {
      const board = await freshBoard(workspace);
      const request = { workers: options.workers, named: options.ticket, running: journal.jobs, refused };
      const { start, needPerson } = schedule(board, request);
      for (const { id, scope, model } of start) {
        const job = { id, scope, model, failures: 0 };
        journal.jobs.push(job);
        run.noteTaken(id);
        this.startInBackground(job);
      }
      for (const { id, why } of needPerson) {
        run.noteTaken(id);
        await markNeedsHelp(workspace, id, why);
        run.report(id, `needs help. ${oneLine(why)}`);
      }
    } catch (error) {
      // Workers need no board, so they go on through a remote that is down.
      if (journal.jobs.length > 0) this.reportFailure("run", error);
      else this.faults.push(error);
    }
  }

  private startInBackground(job: Job): void {
    const { journal } = this.run;
    workOn(this.run, job)
      .catch((error) => {
        this.refused.push(job.id);
        this.reportFailure(job.id, error);
      })
      .finally(() => {
        journal.jobs = journal.jobs.filter((each) => each !== job);
        this.hasJobEnded = true;
        this.saveAt = 0;
      });
  }

  private reportFailure(subject: string, error: unknown): void {
    if (error instanceof PawlError) {
      this.run.report(subject, `${error.message} Next: ${error.next}`);
      return;
    }
    this.faults.push(error);
    this.run.stop("Pawl itself has failed.");
  }
}

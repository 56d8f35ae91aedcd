import type { ChildProcess } from "node:child_process";
import { isTemporaryError, NO_OUTPUT, readOutput, type WorkerOutput } from "../../host/client/stream.ts";
import { spendOf } from "../../ledger/tallies.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { describeSpend } from "../../ticket/budget.ts";
import { budgetOf, describePosition } from "../../ticket/state.ts";
import type { TicketId } from "../../util/ids.ts";
import { killTree } from "../../util/process/kill-tree.ts";
import type { Job } from "./journal.ts";
import { isRunning } from "./processes.ts";
import type { BacklogRun } from "./run.ts";

/** `exitCode` is null for a worker that was killed, and unknown for one that an earlier run started. */
export type Ending = { heard: WorkerOutput; stalled: boolean; exitCode: number | null | undefined };

const REPORT_EVERY_MS = 60_000;

/** Says where the ticket stands whenever that changes, and once a minute otherwise. */
function progressReporter(run: BacklogRun, id: TicketId): () => void {
  const { repo } = run.workspace;
  let last = { where: "", at: 0 };
  return () => {
    const state = readTicketState(repo, id);
    if (!state || (describePosition(state) === last.where && Date.now() - last.at < REPORT_EVERY_MS)) return;
    last = { where: describePosition(state), at: Date.now() };
    run.report(id, `${last.where} (${describeSpend(spendOf(repo, id), budgetOf(state))})`);
  };
}

/** Follows a worker until it ends, stalls or the run stops. Nothing of it is running afterwards. */
export async function watch(run: BacklogRun, { id, worker }: Job, child?: ChildProcess): Promise<Ending> {
  if (!worker) throw new Error(`${id} has no worker`);
  const isAlive = () => (child ? child.exitCode === null && child.signalCode === null : isRunning(worker));
  const reportProgress = progressReporter(run, id);
  // A monotonic clock, so that a laptop's sleep is no stall.
  let [heard, lastSign, stalled] = [NO_OUTPUT, performance.now(), false];
  while (isAlive() && !stalled && !run.stopped) {
    await run.tick();
    const before = heard;
    heard = readOutput(worker.log, heard);
    const isWaiting = isTemporaryError(heard) && heard.retryAt > Date.now();
    if (isWaiting) run.hold(heard.retryAt);
    if (isTemporaryError(heard) && !isTemporaryError(before))
      run.report(id, `the API says ${heard.error}; no new worker starts meanwhile`);
    if (isWaiting || heard.offset > before.offset) lastSign = performance.now();
    stalled = performance.now() - lastSign > run.options.stall * 60_000;
    reportProgress();
  }
  const exitCode = child?.exitCode;
  await killTree(worker.pid);
  return { heard: readOutput(worker.log, heard), stalled, exitCode };
}

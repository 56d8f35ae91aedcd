import type { ChildProcess } from "node:child_process";
import type { WorkerOutput } from "../../host/client/stream.ts";
import { isAccountError, isTemporaryError, NO_OUTPUT, readOutput } from "../../host/client/stream.ts";
import { spendOf } from "../../ledger/tallies.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { describeSpend } from "../../ticket/budget.ts";
import { budgetOf, describePosition } from "../../ticket/state.ts";
import type { TicketId } from "../../util/ids.ts";
import { killTree } from "../../util/process/kill-tree.ts";
import { isRunning } from "../../util/process/processes.ts";
import type { WorkerEnding } from "../worker-outcome.ts";
import type { Job } from "./journal.ts";
import type { BacklogRun } from "./run.ts";

const REPORT_EVERY_MS = 60_000;

/** Says where the ticket stands whenever that changes, and once a minute otherwise. */
function progressReporter(run: BacklogRun, id: TicketId): () => void {
  const { repo } = run.workspace;
  let last = { where: "", at: 0 };
  return () => {
    const state = readTicketState(repo, id);
    if (!state) return;
    const where = describePosition(state);
    if (where === last.where && Date.now() - last.at < REPORT_EVERY_MS) return;
    last = { where, at: Date.now() };
    run.report(id, `${where} (${describeSpend(spendOf(repo, id), budgetOf(state))})`);
  };
}

/** `exitCode` is null for a worker that was killed, and unknown for one that an earlier run started. */
function endingOf(output: WorkerOutput, hasStalled: boolean, exitCode: number | null | undefined): WorkerEnding {
  const lastMessage = output.lastMessage;
  if (isTemporaryError(output)) return { how: "api-unavailable" };
  // A model that does not exist is the fault of one ticket, which named it.
  const neverBegan = exitCode === 1 && !output.hasAnswered && output.error !== "model_not_found";
  if (isAccountError(output) || neverBegan) return { how: "client-unusable", lastMessage };
  if (hasStalled) return { how: "stalled" };
  return output.hasEnded ? { how: "stopped", lastMessage, denied: output.denied } : { how: "died" };
}

export type WatchedWorker = { ending: WorkerEnding; output: WorkerOutput };

/** Follows a worker until it ends, stalls or the run stops. Nothing of it is running afterwards. */
export async function watch(run: BacklogRun, { id, worker }: Job, child?: ChildProcess): Promise<WatchedWorker> {
  if (!worker) throw new Error(`${id} has no worker`);
  const isAlive = () => (child ? child.exitCode === null && child.signalCode === null : isRunning(worker));
  const reportProgress = progressReporter(run, id);
  let output = NO_OUTPUT;
  // A monotonic clock, so that a laptop's sleep is no stall.
  let lastActive = performance.now();
  let hasStalled = false;
  while (isAlive() && !hasStalled && !run.stopped) {
    await run.tick();
    const before = output;
    output = readOutput(worker.log, before);
    const waitsForApi = isTemporaryError(output) && output.retryAt > Date.now();
    if (waitsForApi) run.startNothingUntil(output.retryAt);
    if (isTemporaryError(output) && !isTemporaryError(before))
      run.report(id, `the API says ${output.error}; no new worker starts meanwhile`);
    if (waitsForApi || output.offset > before.offset) lastActive = performance.now();
    hasStalled = performance.now() - lastActive > run.options.stall * 60_000;
    reportProgress();
  }
  const exitCode = child?.exitCode;
  await killTree(worker.pid);
  output = readOutput(worker.log, output);
  return { ending: endingOf(output, hasStalled, exitCode), output };
}

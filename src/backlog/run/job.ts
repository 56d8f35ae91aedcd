import type { ChildProcess } from "node:child_process";
import type { Session } from "../../commands/session.ts";
import { sendPrompt, startHeadless } from "../../host/client/headless.ts";
import { readClaim } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import type { TicketState } from "../../ticket/state.ts";
import { errorCode } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { identifyProcess, isRunning } from "../../util/process/processes.ts";
import { oneLine } from "../../util/text.ts";
import { scratchFile } from "../../workspace/activity.ts";
import { changeClaim, holdWith, markStuck } from "../hand-over.ts";
import { whyNoWorkerMayRun } from "../needs-person.ts";
import { workerInstructions } from "../worker-instructions.ts";
import { workerOutcome } from "../worker-outcome.ts";
import type { Job } from "./journal.ts";
import type { BacklogRun } from "./run.ts";
import { timeOfDay } from "./run.ts";
import type { WatchedWorker } from "./watch.ts";
import { watch } from "./watch.ts";
import { sessionAt, takeTicket } from "./worktree.ts";

const MOST_RESTARTS = 1;

const stepsDone = (state: TicketState): number => state.steps.filter(({ done }) => done).length;

/** Why the run has no more to do on the ticket, if that is so. */
function resultOf({ workspace: { repo } }: BacklogRun, id: TicketId): string | undefined {
  const claim = readClaim(repo, id);
  const state = readTicketState(repo, id);
  if (claim?.status === "needs-help") return `needs help. ${oneLine(claim.notes.at(-1)?.text ?? "")}`;
  if (claim?.status === "closed") return "merged by the person";
  if (state?.phase === "idle" && claim?.status === "held") return "abandoned by the person";
  if (state?.phase === "done") return "finished: it passed review, and waits for the person";
  return undefined;
}

/** Puts one worker after another on the ticket, until it is finished or needs the person, or the run stops. */
export async function workOn(run: BacklogRun, job: Job): Promise<void> {
  try {
    if (isRunning(job.worker)) {
      holdWith(run.workspace, job.id, process.pid);
      run.report(job.id, "its worker is still running");
      await applyOutcome(run, job, await watch(run, job));
    }
    while (!run.stopped && !resultOf(run, job.id)) {
      if (run.isBackingOff) await run.tick();
      else await runOneWorker(run, job);
    }
  } finally {
    await releaseIfUnfinished(run, job.id);
  }
  run.report(job.id, resultOf(run, job.id) ?? "back in the queue, with its work kept");
}

async function releaseIfUnfinished(run: BacklogRun, id: TicketId): Promise<void> {
  const claim = readClaim(run.workspace.repo, id);
  const isOurs = claim?.status === "held" && claim.holder.processes.some(({ pid }) => pid === process.pid);
  if (isOurs && !resultOf(run, id)) await changeClaim(run.workspace, id, () => ({ status: "released" }));
}

async function runOneWorker(run: BacklogRun, job: Job): Promise<void> {
  const { session, claimOutput } = await takeTicket(run.workspace, job.id);
  const { ticket: state, repo, paused } = session.workspace;
  // The schedule knew neither this worktree, nor what has happened since the job began.
  const forbidden = whyNoWorkerMayRun({ state, root: repo.root, paused });
  if (forbidden) {
    await markStuck(session, forbidden);
    return;
  }
  if (run.stopped) return;
  const child = await startWorker(run, job, session, workerInstructions({ id: job.id, claimOutput }));
  if (child) await applyOutcome(run, job, await watch(run, job, child));
}

/** Stops the run if the client cannot be started. */
async function startWorker(run: BacklogRun, job: Job, { workspace }: Session, prompt: string) {
  const { claude: program, claudeArgs: personsArguments } = run.options;
  const log = scratchFile(workspace, `worker-${Date.now()}.jsonl`);
  let child: ChildProcess;
  try {
    child = await startHeadless(workspace.repo, { program, personsArguments, model: job.model, log });
  } catch (error) {
    const next = "install Claude Code, or name its program with `pawl run --claude <path>`.";
    run.stop(`\`${program}\` cannot be started (${errorCode(error)}).`, next);
    return undefined;
  }
  const { pid } = child;
  if (!pid) return undefined;
  const started = identifyProcess(pid)?.started ?? "already ended";
  job.worker = { pid, started, log, stepsDone: stepsDone(workspace.ticket) };
  run.save();
  holdWith(workspace, job.id, pid);
  sendPrompt(child, prompt);
  run.report(job.id, `worker started in ${workspace.repo.root}`);
  return child;
}

async function applyOutcome(run: BacklogRun, job: Job, { ending, output }: WatchedWorker): Promise<void> {
  if (run.stopped || resultOf(run, job.id)) return;
  const session = await sessionAt(run.workspace, job.id);
  const state = readTicketState(run.workspace.repo, job.id);
  const claim = readClaim(run.workspace.repo, job.id);
  const wasRejected = claim?.status === "released" && claim.notes.at(-1)?.kind === "rejected";
  if (!session || !state || wasRejected) return;

  // The worker may have left the ticket's branch.
  session.workspace.state = state;
  const { repo, paused } = session.workspace;
  const hasFinishedAStep = stepsDone(state) > (job.worker?.stepsDone ?? 0);
  const hasTriesLeft = job.failures < MOST_RESTARTS;
  const outcome = workerOutcome({ state, root: repo.root, paused }, { ending, hasFinishedAStep, hasTriesLeft });
  switch (outcome.kind) {
    case "continue":
      break;
    case "back-off": {
      const until = run.backOff(output.retryAt, output.hasAnswered);
      run.report(job.id, `backing off until ${timeOfDay(until)} (${output.error})`);
      break;
    }
    case "try-again":
      job.failures += 1;
      run.save();
      run.report(job.id, `restarting once, since the worker ${outcome.failure}`);
      break;
    case "give-up":
      await markStuck(session, `${outcome.why}\nIt was the second to fail. Its output is in ${job.worker?.log}`);
      break;
    case "needs-person":
      await markStuck(session, outcome.why);
      break;
    case "stop-all":
      run.stop(`Claude Code cannot work: ${outcome.why}`, "fix that, then run `pawl run` again.");
      break;
  }
}

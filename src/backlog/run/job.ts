import type { Session } from "../../commands/session.ts";
import { readClaim } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { errorCode } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { oneLine } from "../../util/text.ts";
import { scratchFile } from "../../workspace/activity.ts";
import { changeClaim, holdWith, markStuck } from "../hand-over.ts";
import { promptFor, startClient } from "./client.ts";
import type { Job } from "./journal.ts";
import { barrier, outcomeOf, stepsDone } from "./outcome.ts";
import { identify, isRunning } from "./processes.ts";
import type { BacklogRun } from "./run.ts";
import { type Ending, watch } from "./watch.ts";
import { sessionAt, takeTicket } from "./worktree.ts";

const MOST_RESTARTS = 1;

/** How the ticket has left the run's hands, if it has. */
function settled({ workspace: { repo } }: BacklogRun, id: TicketId): string | undefined {
  const [entry, state] = [readClaim(repo, id), readTicketState(repo, id)];
  if (entry?.status === "needs-help") return `needs help. ${oneLine(entry.notes.at(-1)?.text ?? "")}`;
  if (entry?.status === "closed") return "merged by the person";
  if (state?.phase === "idle" && entry?.status === "held") return "abandoned by the person";
  return state?.phase === "done" ? "finished: it passed review, and waits for the person" : undefined;
}

/** Puts one worker after another on the ticket, until it is finished or needs the person, or the run stops. */
export async function workOn(run: BacklogRun, job: Job): Promise<void> {
  const { repo } = run.workspace;
  try {
    if (isRunning(job.worker)) {
      holdWith(run.workspace, job.id, process.pid);
      run.report(job.id, "its worker is still running");
      await conclude(run, job, await watch(run, job));
    }
    while (!run.stopped && !settled(run, job.id)) await (run.isHeld ? run.tick() : attempt(run, job));
  } finally {
    const entry = readClaim(repo, job.id);
    const isOurs = entry?.status === "held" && entry.holder.processes.some(({ pid }) => pid === process.pid);
    if (isOurs && !settled(run, job.id)) await changeClaim(run.workspace, job.id, () => ({ status: "released" }));
  }
  run.report(job.id, settled(run, job.id) ?? "back in the queue, with its work kept");
}

async function attempt(run: BacklogRun, job: Job): Promise<void> {
  const { session, handOver } = await takeTicket(run.workspace, job.id);
  const blocked = barrier(session.workspace);
  if (blocked) return void (await markStuck(session, blocked));
  const child = run.stopped ? undefined : await launch(run, job, session, handOver);
  if (child) await conclude(run, job, await watch(run, job, child));
}

async function launch(run: BacklogRun, job: Job, { workspace }: Session, handOver: string) {
  const log = scratchFile(workspace, `worker-${Date.now()}.jsonl`);
  const client = await startClient(workspace, run.options, job.model, log).catch((error) => {
    const next = "install Claude Code, or name its program with `pawl run --claude <path>`.";
    run.stop(`\`${run.options.claude}\` cannot be started (${errorCode(error)}).`, next);
  });
  const pid = client?.child.pid;
  if (!client || !pid) return undefined;
  job.worker = { pid, started: identify(pid)?.started ?? "", log, stepsDone: stepsDone(workspace.ticket) };
  run.save();
  holdWith(workspace, job.id, pid);
  client.begin(promptFor(workspace, handOver));
  run.report(job.id, `worker started in ${workspace.repo.root}`);
  return client.child;
}

async function conclude(run: BacklogRun, job: Job, ending: Ending): Promise<void> {
  const session = run.stopped || settled(run, job.id) ? undefined : await sessionAt(run.workspace, job.id);
  const state = readTicketState(run.workspace.repo, job.id);
  const entry = readClaim(run.workspace.repo, job.id);
  const wasSentBack = entry?.status === "released" && entry.notes.at(-1)?.kind === "rejected";
  if (!session || !state || wasSentBack) return;

  // The worker may have left the ticket's branch.
  session.workspace.state = state;
  const outcome = outcomeOf(ending, session.workspace, job.worker?.stepsDone ?? 0);
  const handOver = async (why: string) => void (await markStuck(session, why));
  switch (outcome.kind) {
    case "back-off": {
      const until = run.backOff(ending.heard.retryAt, ending.heard.hasAnswered);
      return run.report(job.id, `backing off until ${until.toTimeString().slice(0, 8)} (${ending.heard.error})`);
    }
    case "fatal":
      return run.stop(`Claude Code cannot work: ${outcome.why}`, "mend that, then run `pawl run` again.");
    case "needs-person":
      return handOver(outcome.why);
    case "failed":
      if (++job.failures > MOST_RESTARTS)
        return handOver(`A second worker ${outcome.why}\nIts output is in ${job.worker?.log}`);
      run.save();
      return run.report(job.id, `restarting once, since the worker ${outcome.why}`);
  }
}

import { rmSync } from "node:fs";
import type { Repository } from "../../git/locate.ts";
import { stateFolder } from "../../ledger/layout.ts";
import { withLock } from "../../ledger/lock.ts";
import type { Spend } from "../../ticket/budget.ts";
import { Refusal } from "../../util/errors.ts";
import { readNote, writeNote } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";
import { identify, isRunning, type Process } from "./processes.ts";

/** A ticket that the run has in hand. */
export type Job = {
  id: TicketId;
  scope: string[];
  model: string | null;
  /** Workers that stalled, died or gave up. */
  failures: number;
  /** The latest worker, and how many steps were finished when it started. */
  worker?: (Process & { log: string; stepsDone: number }) | undefined;
};

/** All that a run needs in order to go on after it is killed. */
export type Journal = {
  owner: Process | undefined;
  jobs: Job[];
  minutes: number;
  /** What each ticket had spent when the run first took it. */
  spentBefore: [TicketId, Spend][];
};

const fileOf = (repo: Repository) => stateFolder(repo, "run.json");

export const saveJournal = (repo: Repository, journal: Journal): void => writeNote(fileOf(repo), journal);

export const closeJournal = (repo: Repository): void => rmSync(fileOf(repo), { force: true });

/** Starts a journal, or takes over that of a run that was killed. */
export const openJournal = (repo: Repository): Promise<Journal> =>
  withLock(fileOf(repo), async () => {
    const left = readNote<Journal>(fileOf(repo));
    if (isRunning(left?.owner)) {
      const next = `watch it with \`pawl queue\`, or stop it with \`kill ${left.owner.pid}\`.`;
      throw new Refusal("`pawl run` is already at work in this repository.", next);
    }
    // The ticket of a worker that has gone is ready again, like any other.
    const jobs = left?.jobs.filter(({ worker }) => isRunning(worker)) ?? [];
    const journal = { minutes: 0, spentBefore: [], ...left, jobs, owner: identify(process.pid) };
    saveJournal(repo, journal);
    return journal;
  });

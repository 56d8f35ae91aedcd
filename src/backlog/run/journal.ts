import { rmSync } from "node:fs";
import type { Repository } from "../../git/locate.ts";
import type { Stored } from "../../ledger/formats.ts";
import { withLock } from "../../ledger/lock.ts";
import { records } from "../../ledger/records.ts";
import { Refusal } from "../../util/errors.ts";
import { identifyProcess, isRunning } from "../../util/process/processes.ts";

export type Job = Journal["jobs"][number];

export type Journal = Stored<"runJournal">;

const fileOf = (repo: Repository) => records.runJournal(repo).file;

export const saveJournal = (repo: Repository, journal: Journal): void => records.runJournal(repo).write(journal);

export const closeJournal = (repo: Repository): void => rmSync(fileOf(repo), { force: true });

/** Starts a journal, or takes over that of a run that was killed. */
export const openJournal = (repo: Repository): Promise<Journal> =>
  withLock(fileOf(repo), async () => {
    const earlier = records.runJournal(repo).read();
    if (isRunning(earlier?.owner)) {
      const next = `watch it with \`pawl queue\`, or stop it with \`kill ${earlier.owner.pid}\`.`;
      throw new Refusal("`pawl run` is already at work in this repository.", next);
    }
    // The ticket of a worker that has gone is ready again, like any other.
    const jobs = earlier?.jobs.filter(({ worker }) => isRunning(worker)) ?? [];
    const journal = { minutes: 0, spentBefore: [], ...earlier, jobs, owner: identifyProcess(process.pid) };
    saveJournal(repo, journal);
    return journal;
  });

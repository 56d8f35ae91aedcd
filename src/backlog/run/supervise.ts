import { spendOf } from "../../ledger/tallies.ts";
import { PawlError } from "../../util/errors.ts";
import { type Card, freshBoard, readyTogether } from "../board.ts";
import { scopesOverlap } from "../scope.ts";
import { workOn } from "./job.ts";
import type { Job } from "./journal.ts";
import type { BacklogRun } from "./run.ts";

/** How soon a free worker notices a ticket that the person has groomed, unblocked or sent back. */
const LOOK_EVERY_MS = 15_000;
const SAVE_EVERY_MS = 5000;

async function pick(run: BacklogRun, refused: Set<string>): Promise<Card[]> {
  const [{ jobs }, { workers, ticket: named }] = [run.journal, run.options];
  const board = await freshBoard(run.workspace);
  // A job is not on the board until its claim is through.
  const isFree = ({ id, scope }: Card) => !jobs.some((job) => job.id === id || scopesOverlap(job.scope, scope));
  const isWanted = ({ id }: Card) => !refused.has(id) && (named.length === 0 || named.includes(id));
  return readyTogether({ ...board, cards: board.cards.filter(isFree).filter(isWanted) }, workers - jobs.length);
}

/** Keeps the workers busy until nothing is ready or the run stops. Gives the tickets that could not be taken. */
export async function supervise(run: BacklogRun): Promise<Set<string>> {
  const { journal } = run;
  const refused = new Set<string>();
  const faults: unknown[] = [];
  let [lookAt, saveAt, lastTick] = [0, 0, performance.now()];

  const fail = (subject: string, error: unknown) => {
    if (error instanceof PawlError) return run.report(subject, `${error.message} Next: ${error.next}`);
    faults.push(error);
    run.stop("Pawl itself has failed.");
  };
  const begin = async (job: Job) => {
    await workOn(run, job).catch((error) => {
      refused.add(job.id);
      fail(job.id, error);
    });
    journal.jobs = journal.jobs.filter((each) => each !== job);
    [lookAt, saveAt] = [0, 0];
  };
  const fill = async () => {
    lookAt = Date.now() + LOOK_EVERY_MS;
    for (const { id, scope, model } of await pick(run, refused)) {
      const job = { id, scope, model, failures: 0 };
      journal.jobs.push(job);
      if (!journal.spentBefore.some(([each]) => each === id))
        journal.spentBefore.push([id, spendOf(run.workspace.repo, id)]);
      void begin(job);
    }
  };

  if (journal.spentBefore.length > 0) run.report("run", "going on from a run that was killed");
  run.stopIfSpent();
  for (const job of journal.jobs) void begin(job);
  for (;;) {
    if (!run.stopped && journal.jobs.length < run.options.workers && Date.now() >= lookAt) {
      await fill().catch((error) => {
        // Workers need no board, so they go on through a remote that is down.
        if (journal.jobs.length === 0) faults.push(error);
        else fail("run", error);
      });
    }
    if (journal.jobs.length === 0 && (run.stopped || lookAt > 0)) break;
    await run.tick();
    journal.minutes += (performance.now() - lastTick) / 60_000;
    lastTick = performance.now();
    run.stopIfSpent();
    if (Date.now() < saveAt) continue;
    run.save();
    saveAt = Date.now() + SAVE_EVERY_MS;
  }
  if (faults.length > 0) throw faults[0];
  return refused;
}

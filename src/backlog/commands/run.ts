import { constants } from "node:os";
import { resolve } from "node:path";
import type { Report, Session } from "../../commands/session.ts";
import { describeSpend } from "../../ticket/budget.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { readBoard, readyCards, requireCard } from "../board.ts";
import { describeBoard, nextForBoard } from "../describe.ts";
import { closeJournal, openJournal } from "../run/journal.ts";
import { BacklogRun, type RunOptions } from "../run/run.ts";
import { Supervisor } from "../run/supervise.ts";
import { uncommittedConfig } from "../uncommitted-config.ts";

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PATH_SEPARATOR = /[\\/]/;

type Flags = Omit<RunOptions, "stall" | "claudeArgs"> & { stall?: number };

async function requireUsable(workspace: Workspace, [first]: string[], named: string[]): Promise<void> {
  if (first !== undefined && !first.startsWith("-"))
    throw new BadInput(`\`pawl run\` does not know ${first}.`, `for one ticket, run \`pawl run --ticket ${first}\`.`);
  const board = await readBoard(workspace);
  for (const id of named) requireCard(board, id);
  const config = uncommittedConfig(workspace.repo);
  if (config) throw new Refusal(config.reason, config.next);
}

/** Exits 1 if it stopped early, or if a ticket that it took needs help. */
export async function runBacklog({ workspace, say }: Session, claudeArgs: string[], flags: Flags): Promise<Report> {
  await requireUsable(workspace, claudeArgs, flags.ticket);
  const options = {
    ...flags,
    claudeArgs,
    // Workers start in other folders, where a relative path would lead nowhere.
    claude: PATH_SEPARATOR.test(flags.claude) ? resolve(flags.claude) : flags.claude,
    // A worker is silent while its tests run.
    stall: flags.stall ?? Math.max(10, workspace.config.test.timeout / 60) + 5,
  };
  const run = new BacklogRun(workspace, options, await openJournal(workspace.repo), say);
  let interrupt: (typeof INTERRUPTS)[number] | undefined;
  for (const signal of INTERRUPTS) {
    process.on(signal, () => {
      interrupt = signal;
      run.stop("it was interrupted.");
    });
  }
  process.stdout.on("error", () => run.stop("nobody is reading its output."));

  const supervisor = new Supervisor(run);
  await supervisor.supervise();
  closeJournal(workspace.repo);
  const board = await readBoard(workspace);
  say(`\n${describeBoard(board)}\n\nThis run spent ${describeSpend(run.spend(), options)}.`);
  if (run.stopped) say(`It stopped early: ${run.stopped.reason}`);
  if (interrupt) process.exitCode = 128 + constants.signals[interrupt];
  const needsHelp = board.cards.some(({ id, status }) => status === "needs-help" && run.hasTaken(id));
  // A ticket that another machine claimed first is no longer ready, and is no failure.
  const wasRefused = readyCards(board).some(({ id }) => supervisor.refused.includes(id));
  const isUnfinished = needsHelp || wasRefused || run.stopped !== undefined;
  return { next: run.stopped?.next ?? nextForBoard(board), failed: isUnfinished && !interrupt };
}

import { constants } from "node:os";
import { resolve } from "node:path";
import type { Report, Session } from "../../commands/session.ts";
import { tryGit } from "../../git/run.ts";
import { describeSpend } from "../../ticket/budget.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Board, readBoard } from "../board.ts";
import { describeBoard, nextForBoard } from "../describe.ts";
import { closeJournal, openJournal } from "../run/journal.ts";
import { BacklogRun, type RunOptions } from "../run/run.ts";
import { supervise } from "../run/supervise.ts";

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type Given = Omit<RunOptions, "stall"> & { stall?: number };

function requireUsable({ claudeArgs: [first], ticket: named }: Given, { cards }: Board): void {
  if (first !== undefined && !first.startsWith("-"))
    throw new BadInput(`\`pawl run\` does not know ${first}.`, `for one ticket, run \`pawl run --ticket ${first}\`.`);
  const unknown = named.find((id) => !cards.some((card) => card.id === id));
  if (unknown) throw new BadInput(`there is no ticket ${unknown}.`, "run `pawl queue` to see them.");
}

/** A worktree has the committed config, so a budget that was only just written down would hold no worker. */
function requireCommittedConfig({ repo }: Workspace): void {
  if (!tryGit(repo, ["diff", "--name-only", "--diff-filter=M", "HEAD", "--", CONFIG_PATH])) return;
  const reason = `${CONFIG_PATH} has uncommitted changes, which the workers would not see.`;
  throw new Refusal(reason, `commit it on the base branch: \`git commit -m "Configure Pawl" ${CONFIG_PATH}\`.`);
}

/** Exits 1 if it stopped early, or if a ticket that it took needs help. */
export async function runBacklog(
  { workspace, say }: Session,
  claudeArgs: string[],
  flags: Omit<Given, "claudeArgs">,
): Promise<Report> {
  const given = { ...flags, claudeArgs };
  requireUsable(given, await readBoard(workspace));
  requireCommittedConfig(workspace);
  const options = {
    ...given,
    claude: /[\\/]/.test(given.claude) ? resolve(given.claude) : given.claude,
    // A worker is silent while its tests run.
    stall: given.stall ?? Math.max(10, workspace.config.test.timeout / 60) + 5,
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

  const refused = await supervise(run);
  closeJournal(workspace.repo);
  const board = await readBoard(workspace);
  say(`\n${describeBoard(board)}\n\nThis run spent ${describeSpend(run.spend(), options)}.`);
  if (run.stopped) say(`It stopped early: ${run.stopped.reason}`);
  if (interrupt) process.exitCode = 128 + constants.signals[interrupt];
  const wasTaken = (id: TicketId) => run.journal.spentBefore.some(([each]) => each === id);
  // A ticket that another machine claimed first is no failure.
  const isLeft = board.cards.some(
    ({ id, status }) => (status === "needs-help" && wasTaken(id)) || (status === "ready" && refused.has(id)),
  );
  return { next: run.stopped?.next ?? nextForBoard(board), failed: !interrupt && (isLeft || Boolean(run.stopped)) };
}

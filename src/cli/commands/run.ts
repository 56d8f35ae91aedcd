import type { Command } from "commander";
import { inWorkspace, positiveInteger } from "../command.ts";
import { positiveNumber, withBudgetOptions } from "./budget.ts";

export function addRunCommand(program: Command): void {
  const run = program
    .command("run")
    .usage("[options] [-- <arguments for claude>]")
    .argument("[arguments...]")
    .description("work the backlog with headless workers, as far as a passed review")
    .option("--workers <n>", "tickets worked at once", positiveInteger, 1)
    .option("--ticket <id>", "only this ticket; may be repeated", (id, ids: string[]) => [...ids, id], []);
  withBudgetOptions(run, "the whole run's")
    .option("--stall <minutes>", "silence after which a worker is restarted (default: 15)", positiveNumber)
    .option("--back-off <seconds>", "the first wait after a rate limit; it doubles", positiveNumber, 30)
    .option("--claude <program>", "Claude Code's program", "claude")
    .action((claudeArgs: string[], options) =>
      inWorkspace("run", async (session) =>
        (await import("../../loop/command.ts")).runBacklog(session, { ...options, claudeArgs }),
      ),
    );
}

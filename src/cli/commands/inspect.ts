import type { Command } from "commander";
import { openWorkspace, requireRepository } from "../../workspace/open.ts";
import { statusOf } from "../../workspace/status.ts";
import { inWorkspace, positiveInteger, print, printJson } from "../command.ts";
import { describeStatus } from "../describe-status.ts";

async function status({ json }: { json?: boolean }) {
  requireRepository(process.cwd(), process.env);
  if (!(await openWorkspace(process.cwd(), process.env))) {
    const next = "run `pawl init`.";
    if (json) printJson({ phase: "idle", enabled: false, ticket: null, branch: null, step: null, next });
    else print(`Pawl is not set up in this repository.\nNext: ${next}`);
    return;
  }
  await inWorkspace("status", ({ workspace, say }) => {
    const current = statusOf(workspace);
    if (json) return printJson(current);
    say(describeStatus(workspace, current));
    return current.next;
  });
}

export function addInspectCommands(program: Command): void {
  program
    .command("status")
    .description("show where the ticket stands, and the next step")
    .option("--json", "print JSON")
    .action(status);
  program
    .command("statusline")
    .description("print where the ticket stands in one line, for a status bar; nothing where Pawl is off")
    .option("--color", "use colour")
    .option("--columns <n>", "the width to fit (default: 80)", positiveInteger)
    .action(async (options) => {
      const line = await (await import("../../view/statusline.ts")).statusLine(process.cwd(), process.env, options);
      if (line) print(line);
    });
}

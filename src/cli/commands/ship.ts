import type { Command } from "commander";
import { inWorkspace } from "../command.ts";

const exclusive = { exclusive: true };

export function addShipCommands(program: Command): void {
  program
    .command("ship")
    .description("push the reviewed branch, and open or update its pull request")
    .action(() =>
      inWorkspace(
        "ship",
        async (session) => (await (await import("../../ship/ship.ts")).ship(session)).left,
        exclusive,
      ),
    );
  program
    .command("push")
    .description("back up unreviewed commits on the remote; needs the person's approval")
    .requiredOption("--wip", "push work in progress (`pawl ship` pushes reviewed work)")
    .option("--draft", "also open a draft pull request")
    .action(({ draft = false }) =>
      inWorkspace(
        draft ? "push --wip --draft" : "push --wip",
        async (session) => (await (await import("../../ship/wip.ts")).pushWip(session, { draft })).left,
        exclusive,
      ),
    );
}

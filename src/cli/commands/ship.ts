import type { Command } from "commander";
import { inWorkspace, print, someText } from "../command.ts";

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
  program
    .command("verify")
    .description("re-prove the branch's steps from git alone, in a private checkout")
    .option("--base <ref>", "what the branch merges into", someText)
    .option("--json", "print the report as JSON")
    .option("--require", "fail a branch that has no ticket")
    .option("--test <command>", "the command that runs the tests, where no config is committed", someText)
    .action(async (options) => {
      const { runVerify } = await import("../../verify/command.ts");
      const progress = process.stderr.isTTY ? (text: string) => void process.stderr.write(`${text}\n`) : undefined;
      const { output, failed } = await runVerify(process.cwd(), process.env, options, progress);
      print(output);
      if (failed) process.exitCode = 1;
    });
}

import type { Command } from "commander";
import { print, someText } from "../command.ts";

export function addSetupCommands(program: Command): void {
  program
    .command("init")
    .description("detect the stack and write .claude/pawl.yaml")
    .option("--test <command>", "the command that runs the tests", someText)
    .action(async (options) =>
      print(await (await import("../../setup/init.ts")).init(process.cwd(), process.env, options)),
    );
}

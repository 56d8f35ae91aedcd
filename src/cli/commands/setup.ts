import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { InitOptions } from "../../setup/init.ts";
import { requireRepository } from "../../workspace/open.ts";
import { isRunByPerson, print, someText } from "../command.ts";

async function init(options: InitOptions & { ci?: boolean }) {
  const repo = requireRepository(process.cwd(), process.env);
  const caller = { isPerson: isRunByPerson(), say: print };
  const next = await (await import("../../setup/init.ts")).init(repo, options, caller);
  print(`Next: ${options.ci ? await (await import("../../setup/ci.ts")).addWorkflow(repo, print) : next}`);
}

export function addSetupCommands(program: Command): void {
  program
    .command("init")
    .description("detect the stack and write .claude/pawl.yaml")
    .option("--test <command>", "the command that runs the tests", someText)
    .option("--local", "keep the config and the tickets' files out of commits")
    .option("--bootstrap", "with no tests yet: allow scaffolding until the first passing run")
    .option("--ci", "also write a GitHub Actions workflow that runs `pawl verify`")
    .action(init);
  program
    .command("schema")
    .description("print the JSON Schema of .claude/pawl.yaml, for completion in an editor")
    .action(() => print(readFileSync(join(__dirname, "pawl.schema.json"), "utf8").trimEnd()));
}

import { Command } from "commander";
import { version } from "../../package.json";
import type { CommandName } from "../commands/table.ts";
import { COMMAND_NAMES } from "../commands/table.ts";
import { execute } from "./execute.ts";
import { DEFAULT_IN_GROUP, GROUPS, SYNTAX } from "./syntax.ts";

export function createProgram(): Command {
  const program = new Command("pawl")
    .description("Takes a ticket through refine, plan, test-first implementation, review and pull request.")
    .version(version)
    .showHelpAfterError("Next: add --help to see the usage.")
    .exitOverride();
  for (const name of COMMAND_NAMES) addCommand(program, name);
  return program;
}

function addCommand(program: Command, name: CommandName): void {
  const syntax = SYNTAX[name];
  const [first = name, second] = name.split(" ");
  const parent = second ? groupNamed(program, first) : program;
  const command = parent.command(second ?? first, { isDefault: name === DEFAULT_IN_GROUP });

  command.description(syntax.description).allowUnknownOption(syntax.takesAnyOption ?? false);
  if (syntax.argument) command.addArgument(syntax.argument());
  if (syntax.usage) command.usage(syntax.usage);
  if (syntax.hint) command.showHelpAfterError(`Next: ${syntax.hint}`);
  for (const option of syntax.options?.() ?? []) command.addOption(option);
  command.action(() => execute(name, [...command.processedArgs, command.opts()]));
}

function groupNamed(program: Command, name: string): Command {
  const existing = program.commands.find((command) => command.name() === name);
  return existing ?? program.command(name).description(GROUPS[name] ?? "");
}

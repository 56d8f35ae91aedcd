import type { Command } from "commander";
import { shellQuote } from "../../base/text.ts";
import { print, printJson } from "../command.ts";

async function explain(words: string[], options: { write?: boolean; json?: boolean }) {
  const { explain } = await import("../../guard/explain.ts");
  const subject = words.length === 1 ? words.join("") : words.map(shellQuote).join(" ");
  const explanation = await explain(subject, process.cwd(), process.env, options.write);
  if (options.json) return void printJson(explanation);
  const { verdict, rule, actions, message } = explanation;
  const by = (name: string | null) => (name ? ` (${name})` : "");
  print(verdict + by(rule));
  for (const each of actions) print(`  ${each.verdict.padEnd(5)}  ${each.action}${by(each.rule)}`);
  print(message ?? "Next: go ahead; the guards have no objection.");
}

export function addExplainCommand(program: Command): void {
  program
    .command("explain <command-or-path...>")
    .description("give the guards' verdict on a shell command or on writing a path, and the rule that decides")
    .option("--write", "take it as a path, whatever it looks like")
    .option("--json", "print JSON")
    .allowUnknownOption()
    .action(explain);
}

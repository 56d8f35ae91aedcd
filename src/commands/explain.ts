import { explain } from "../guard/explain.ts";
import { shellQuote } from "../util/text.ts";
import type { Caller, CallerReport } from "./session.ts";

const byRule = (name: string | null) => (name ? ` (${name})` : "");

export async function explainCommand(
  { cwd, env, say }: Caller,
  words: string[],
  options: { write?: boolean; json?: boolean },
): Promise<CallerReport> {
  const subject = words.length === 1 ? words.join("") : words.map(shellQuote).join(" ");
  const explanation = await explain(subject, cwd, env, options.write);
  if (options.json) return { json: explanation };

  const { verdict, rule, actions, message } = explanation;
  say(verdict + byRule(rule));
  for (const each of actions) say(`  ${each.verdict.padEnd(5)}  ${each.action}${byRule(each.rule)}`);
  if (!message) return { next: "go ahead; the guards have no objection." };
  say(message);
  return {};
}

import { resolve } from "node:path";
import { kindOf } from "./disk.ts";
import { having, judge, message, printable } from "./judge.ts";

/** One word that names a file, or looks like one, is a path to write. Anything else is a Bash command. */
const isPath = (subject: string, cwd: string) =>
  kindOf(resolve(cwd, subject)) === "file" || /^[^\s;&|<>$()]*[./][^\s;&|<>$()]*$/.test(subject);

/** What the guards would say, and why. It runs nothing, records nothing and uses up no override. */
export async function explain(subject: string, cwd: string, env: NodeJS.ProcessEnv, asPath = isPath(subject, cwd)) {
  const call = asPath
    ? { tool_name: "NotebookEdit", tool_input: { notebook_path: subject } } // The one tool whose result is never foreseen.
    : { tool_name: "Bash", tool_input: { command: subject } };
  const { judgements } = await judge(call, cwd, env);
  const deciding = [having("deny", judgements), having("ask", judgements)].find((some) => some.length > 0) ?? [];
  const actions = judgements.map(async ({ summary, verdict: { decision, rule = null, trace } }) => ({
    ...{ action: await printable(summary), verdict: decision, rule, passed: trace },
  }));
  return {
    verdict: deciding[0]?.verdict.decision ?? "allow",
    rule: deciding[0]?.verdict.rule ?? null,
    message: (await message(deciding)) || null,
    actions: await Promise.all(actions),
  };
}

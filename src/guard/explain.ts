import { resolve } from "node:path";
import { kindOf } from "./disk.ts";
import { type Judgement, judge, withDecision } from "./judge.ts";
import type { ToolCall } from "./tool-call.ts";
import { printable, wordJudgements } from "./wording.ts";

const ONE_WORD_WITH_DOT_OR_SLASH = /^[^\s;&|<>$()]*[./][^\s;&|<>$()]*$/;

/** One word that names a file, or looks like one, is a path to write. Anything else is a command. */
const isPath = (subject: string, cwd: string) =>
  kindOf(resolve(cwd, subject)) === "file" || ONE_WORD_WITH_DOT_OR_SLASH.test(subject);

async function explainAction({ summary, verdict }: Judgement) {
  return {
    action: await printable(summary),
    verdict: verdict.decision,
    rule: verdict.rule ?? null,
    passed: verdict.trace,
  };
}

/** What the guards would say, and why. It runs nothing, records nothing and uses up no override. */
export async function explain(subject: string, cwd: string, env: NodeJS.ProcessEnv, asPath = isPath(subject, cwd)) {
  const call: ToolCall = asPath
    ? { kind: "insert", path: subject, text: "" }
    : { kind: "command", shell: "bash", text: subject, isInBackground: false };
  const { judgements } = await judge(call, { cwd, env });
  const refused = withDecision("deny", judgements);
  const deciding = refused.length > 0 ? refused : withDecision("ask", judgements);
  return {
    verdict: deciding[0]?.verdict.decision ?? "allow",
    rule: deciding[0]?.verdict.rule ?? null,
    message: (await wordJudgements(deciding)) || null,
    actions: await Promise.all(judgements.map(explainAction)),
  };
}

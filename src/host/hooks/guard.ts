import { noteCall } from "../../guard/journal.ts";
import { type Judgement, judge, withDecision } from "../../guard/judge.ts";
import { recordRefusal } from "../../guard/overrides.ts";
import { wordJudgements } from "../../guard/wording.ts";
import { describeUnscanned, type Scan } from "../../util/secrets/report.ts";
import { noteClaimant } from "../../workspace/worker.ts";
import { type Handler, permission } from "../client/answers.ts";
import { actorOf, transcriptOf } from "../client/payload.ts";
import { isTestWriter } from "../conventions/agent-types.ts";
import { refuseMalformed } from "./malformed-call.ts";
import { toolCallOf } from "./tool-calls.ts";

/** Answers PreToolUse. An allowed call gets no decision, which leaves the user's own permission rules in force. */
export const guard: Handler = async (payload, cwd, env) => {
  const call = toolCallOf(payload);
  const origin = { cwd, env, isTestWriter: isTestWriter(payload.agent_type) };
  if (call.kind === "malformed") return refuseMalformed(call, origin);

  const judged = await judge(call, origin);
  const { judgements } = judged;
  const refused = withDecision("deny", judgements);
  if (refused.length > 0) {
    const outcome = await recordRefusal(refused);
    if (outcome === "stands") return permission("deny", await wordJudgements(refused));
  }

  for (const { action, view } of judgements) {
    if (action.kind !== "pawl" || !action.traits.takesClaim) continue;
    noteClaimant(view.repo, {
      session: payload.session_id,
      agent: payload.agent_id,
      transcript: transcriptOf(payload),
    });
  }
  await noteCall(actorOf(payload), judged);
  const questions = withDecision("ask", judgements);
  const question = questions.length > 0 ? permission("ask", await wordJudgements(questions)) : undefined;
  const unscanned = await unscannedBy(judgements);
  return unscanned ? { ...question, systemMessage: `pawl: ${unscanned}` } : question;
};

/** A file that the secret scan could not read stops nothing, but the person is told. */
async function unscannedBy(judgements: Judgement[]): Promise<string | undefined> {
  const unscanned: Scan["unscanned"] = [];
  for (const { action, verdict } of judgements) {
    if (!("secrets" in action) || !verdict.trace.includes("no-secrets")) continue;
    const scan = await action.secrets?.();
    if (scan) unscanned.push(...scan.unscanned);
  }
  return describeUnscanned({ found: [], unscanned });
}

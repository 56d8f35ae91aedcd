import type { HookOutput } from "../client/answers.ts";
import type { HookResult } from "./engine.ts";

/** Joins Pawl's answer to that of the person's other hooks. As between command hooks, the strictest decision wins. */
export function joinAnswers(ours: HookOutput | undefined, others: HookResult): HookResult {
  if (!ours) return others;
  const { updatedInput, additionalContext } = ours.hookSpecificOutput ?? {};
  const joined = withStrictestDecision(ours, others);
  if (updatedInput) joined.updatedInput = updatedInput;
  if (ours.decision === "block") joined.block = ours.reason;
  if (ours.continue === false) {
    joined.preventContinuation = true;
    joined.stopReason = ours.stopReason;
  }
  if (additionalContext) joined.additionalContext = [...(others.additionalContext ?? []), additionalContext];
  return joined;
}

function withStrictestDecision(ours: HookOutput, others: HookResult): HookResult {
  const { permissionDecision, permissionDecisionReason: reason = "" } = ours.hookSpecificOutput ?? {};
  const { allow: _allow, ask: _ask, deny: theirRefusal, ...undecided } = others;
  if (permissionDecision === "deny") return { ...undecided, deny: reason };
  if (permissionDecision === "ask" && theirRefusal === undefined) return { ...undecided, ask: reason };
  return { ...others };
}

import type { HookResult } from "./engine.ts";

/** What a command hook prints. */
export interface HookOutput {
  decision?: "block";
  reason?: string;
  systemMessage?: string;
  continue?: false;
  stopReason?: string;
  hookSpecificOutput?: {
    permissionDecision?: "ask" | "deny";
    permissionDecisionReason?: string;
    updatedInput?: object;
    additionalContext?: string;
  };
}

export const refusal = (permissionDecisionReason: string): HookOutput => ({
  hookSpecificOutput: { permissionDecision: "deny", permissionDecisionReason },
});

/** Joins Pawl's answer to that of the person's other hooks. As between command hooks, the strictest decision wins. */
export function joinAnswers(ours: HookOutput | undefined, others: HookResult): HookResult {
  if (!ours) return others;
  const {
    permissionDecision,
    permissionDecisionReason = "",
    updatedInput,
    additionalContext,
  } = ours.hookSpecificOutput ?? {};
  const { allow: _allow, ask: _ask, deny: _deny, ...undecided } = others;
  const decides = permissionDecision === "deny" || (permissionDecision === "ask" && others.deny === undefined);
  return {
    ...(decides ? { ...undecided, [permissionDecision]: permissionDecisionReason } : others),
    ...(updatedInput && { updatedInput }),
    ...(ours.decision === "block" && { block: ours.reason }),
    ...(ours.continue === false && { preventContinuation: true, stopReason: ours.stopReason }),
    ...(additionalContext && { additionalContext: [...(others.additionalContext ?? []), additionalContext] }),
  };
}

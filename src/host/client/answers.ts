import type { Payload } from "./payload.ts";

/** What a command hook prints. */
export interface HookOutput {
  decision?: "block";
  reason?: string;
  /** For the person. */
  systemMessage?: string;
  continue?: false;
  stopReason?: string;
  hookSpecificOutput?: {
    hookEventName?: string;
    permissionDecision?: "ask" | "deny";
    permissionDecisionReason?: string;
    updatedInput?: object;
    additionalContext?: string;
  };
}

/** Returns nothing to stay silent. */
export type Handler = (payload: Payload, cwd: string, env: NodeJS.ProcessEnv) => Promise<HookOutput | undefined>;

export const permission = (decision: "deny" | "ask", reason: string): HookOutput => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: decision, permissionDecisionReason: reason },
});

export const replaceInput = (updatedInput: object): HookOutput => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput },
});

export const context = (payload: Payload, text: string): HookOutput => ({
  hookSpecificOutput: { hookEventName: payload.hook_event_name, additionalContext: text },
});

export const sendBack = (reason: string): HookOutput => ({ decision: "block", reason });

export const endTurn = (stopReason: string): HookOutput => ({ continue: false, stopReason });

export type ToolCall = { tool_name?: string; tool_input?: Record<string, unknown>; tool_response?: unknown };

/** The fields of Claude Code's hook payloads that Pawl reads. */
export type Payload = ToolCall & {
  hook_event_name?: string;
  session_id?: string;
  transcript_path?: string;
  cwd?: string;
  agent_id?: string;
  agent_type?: string;
  agent_transcript_path?: string;
  last_assistant_message?: string;
  background_tasks?: { status?: string }[];
  tool_calls?: ToolCall[];
  prompt?: string;
  command_name?: string;
  command_args?: string;
  source?: string;
  task_subject?: string;
};

/** Returns the JSON to print, or nothing to stay silent. */
export type Handler = (payload: Payload, cwd: string, env: NodeJS.ProcessEnv) => Promise<object | undefined>;

export const actorOf = (payload: Payload): string => payload.agent_id ?? payload.session_id ?? "main";

export const permission = (decision: "deny" | "ask", reason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: decision, permissionDecisionReason: reason },
});

export const context = (payload: Payload, text: string) => ({
  hookSpecificOutput: { hookEventName: payload.hook_event_name, additionalContext: text },
});

export const sendBack = (reason: string) => ({ decision: "block", reason });

/** The client sets this for hooks and not for the agent's shell, so a hook binary run by hand records nothing. */
export const isFromClient = (env: NodeJS.ProcessEnv): boolean => Boolean(env.CLAUDE_PLUGIN_ROOT);

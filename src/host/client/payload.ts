/** One use of a tool, as the client reports it. `hooks/tool-calls.ts` checks its shape. */
export type ToolUse = { tool_name?: unknown; tool_input?: unknown; tool_response?: unknown };

/** The fields of Claude Code's hook payloads that Pawl reads. */
export type Payload = ToolUse & {
  hook_event_name?: string;
  session_id?: string;
  transcript_path?: string;
  cwd?: string;
  agent_id?: string;
  agent_type?: string;
  agent_transcript_path?: string;
  last_assistant_message?: string;
  background_tasks?: { status?: string }[];
  tool_use_id?: string;
  tool_calls?: ToolUse[];
  prompt?: string;
  command_name?: string;
  command_args?: string;
  task_subject?: string;
};

/** The subagent that acts, or else the conversation. */
export const actorOf = (payload: Payload): string => payload.agent_id ?? payload.session_id ?? "main";

/** The actor's transcript. Only a subagent's last hook names its own. */
export function transcriptOf({ transcript_path, agent_id, agent_transcript_path }: Payload): string | undefined {
  if (!agent_id) return transcript_path;
  return agent_transcript_path ?? transcript_path?.replace(/(\.jsonl)?$/, `/subagents/agent-${agent_id}.jsonl`);
}

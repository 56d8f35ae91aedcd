import type { RelayedPayload } from "../resident/protocol.ts";
import type { Engine, ModToolUse } from "./engine.ts";

/** What the client tells a mod elsewhere, and a command hook in the payload. */
export interface Callers {
  agentOfCall: Map<string, string>;
  typeOfAgent: Map<string, string>;
  /** Kept for a turn, since each question to the client costs a third of a millisecond. */
  session?: { session_id: string; transcript_path: string } | undefined;
}

async function agentTypeOf($: Engine, callers: Callers, agentId: string): Promise<string | undefined> {
  return callers.typeOfAgent.get(agentId) ?? (await $.agent.list()).find(({ id }) => id === agentId)?.type;
}

/** Rebuilds the payload that a PreToolUse command hook gets, less the permission mode, which a mod is not told. */
export async function guardPayload($: Engine, callers: Callers, call: ModToolUse): Promise<RelayedPayload> {
  const { tool, tool_use_id, ...tool_input } = call;
  const agent_id = callers.agentOfCall.get(tool_use_id);
  callers.session ??= { session_id: await $.session.id(), transcript_path: (await $.session.info()).transcriptPath };
  return {
    ...callers.session,
    cwd: await $.session.cwd(),
    agent_id,
    agent_type: agent_id && (await agentTypeOf($, callers, agent_id)),
    hook_event_name: "PreToolUse",
    tool_name: tool,
    tool_input,
    tool_use_id,
  };
}

import { PawlError } from "../../util/errors.ts";
import { context, type Handler, isFromClient, sendBack } from "../client/payload.ts";
import { SLASH_COMMANDS } from "./slash-commands.ts";

/** Runs a command that the person typed. No other event proves that: an agent can schedule a prompt, but not expand one. */
export const typedCommand: Handler = async (payload, cwd, env) => {
  const name = payload.command_name?.match(/^pawl:(.*)/)?.[1] ?? "";
  const command = SLASH_COMMANDS.get(name);
  if (!command || payload.hook_event_name !== "UserPromptExpansion" || !isFromClient(env)) return undefined;
  const said: string[] = [];
  try {
    const next = await command({
      name,
      text: payload.command_args?.trim() ?? "",
      cwd,
      env: { ...env, CLAUDE_CODE_SESSION_ID: payload.session_id },
      say: (text) => void said.push(text),
    });
    return { systemMessage: `pawl: ${said.join(" ")}`, ...context(payload, `pawl: ${said.join("\n")}\nNext: ${next}`) };
  } catch (error) {
    if (error instanceof PawlError) return sendBack([...said, String(error)].join("\n"));
    throw error;
  }
};

import { PawlError } from "../../util/errors.ts";
import type { Handler } from "../client/answers.ts";
import { context, sendBack } from "../client/answers.ts";
import { inConversation, isFromClient } from "../conventions/environment.ts";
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
      env: inConversation(env, payload.session_id),
      say: (text) => said.push(text),
    });
    return { systemMessage: `pawl: ${said.join(" ")}`, ...context(payload, `pawl: ${said.join("\n")}\nNext: ${next}`) };
  } catch (error) {
    if (error instanceof PawlError) return sendBack([...said, String(error)].join("\n"));
    throw error;
  }
};

import { PawlError } from "../base/errors.ts";
import { context, type Handler, isFromClient, sendBack } from "../host/payload.ts";
import { isControl, runControl } from "../person/controls.ts";
import { nextStep } from "../workflow/next.ts";
import { requireWorkspace } from "../workspace/open.ts";
import { sessionFor } from "../workspace/session.ts";

/** Runs a control that the person typed. No other event proves that: an agent can schedule a prompt, but not expand one. */
export const typedCommand: Handler = async (payload, cwd, env) => {
  const name = payload.command_name?.match(/^pawl:(.*)/)?.[1] ?? "";
  if (!isControl(name) || payload.hook_event_name !== "UserPromptExpansion" || !isFromClient(env)) return undefined;
  try {
    const said: string[] = [];
    const session = {
      ...sessionFor(await requireWorkspace(cwd, env), name),
      isPerson: true,
      say: (text: string) => void said.push(text),
    };
    const next = (await runControl(session, name, payload.command_args)) ?? nextStep(session.workspace.state);
    return { systemMessage: `pawl: ${said.join(" ")}`, ...context(payload, `pawl: ${said.join("\n")}\nNext: ${next}`) };
  } catch (error) {
    if (error instanceof PawlError) return sendBack(String(error));
    throw error;
  }
};

// Translates the client's tools into Pawl's own values. Nothing past this file knows a tool's name or input.

import type { Replacement, ToolCall } from "../../guard/tool-call.ts";
import {
  asFields,
  type Fields,
  flagField,
  listField,
  optionalTextField,
  textField,
  WrongShape,
} from "../client/fields.ts";
import type { ToolUse } from "../client/payload.ts";

/** A known tool whose input cannot be read. `path` is the file that it names, if that much is clear. */
export type MalformedCall = { kind: "malformed"; tool: string; problem: string; path?: string | undefined };

/** A call that starts a subagent, or sends one a message. */
export type AgentCall =
  { kind: "launch"; type: string | undefined; inBackground: unknown } | { kind: "message"; recipients: string[] };

type Translations<Call> = Map<string, (input: Fields) => Call>;

const READ_ONLY = { kind: "read-only" } as const;

/** How the client answers for a command that was started there, ran out of time, or was sent there by the person. */
const IN_BACKGROUND = /^Command .*\bbackground.*\bID: /m;
const REFUSED_BY_CLIENT_OR_HOOK = /^(PreToolUse:\w+ hook error|<tool_use_error>)/;
const APPROVED_PLAN = /^## Approved Plan.*\n([\s\S]+)/m;

const command = (shell: "bash" | "powershell", input: Fields, isInBackground: boolean): ToolCall => ({
  kind: "command",
  shell,
  text: textField(input, "command"),
  isInBackground,
});

const replacement = (edit: Fields): Replacement => ({
  from: textField(edit, "old_string"),
  to: textField(edit, "new_string"),
  everywhere: flagField(edit, "replace_all"),
});

const edit = (input: Fields, edits: Fields[]): ToolCall => ({
  kind: "edit",
  path: textField(input, "file_path"),
  replacements: edits.map(replacement),
});

function monitor(input: Fields): ToolCall {
  const watchesSocket = input.command === undefined && input.ws !== undefined;
  return watchesSocket ? READ_ONLY : command("bash", input, true);
}

function notebookEdit(input: Fields): ToolCall {
  const path = textField(input, "notebook_path");
  return { kind: "insert", path, text: input.edit_mode === "delete" ? "" : textField(input, "new_source") };
}

const TOOLS: Translations<ToolCall> = new Map([
  ["Bash", (input) => command("bash", input, flagField(input, "run_in_background"))],
  ["PowerShell", (input) => command("powershell", input, flagField(input, "run_in_background"))],
  ["Monitor", monitor],
  ["Write", (input) => ({ kind: "write", path: textField(input, "file_path"), content: textField(input, "content") })],
  ["Edit", (input) => edit(input, [input])],
  ["MultiEdit", (input) => edit(input, listField(input, "edits"))],
  ["NotebookEdit", notebookEdit],
]);

const launch = (input: Fields): AgentCall => ({
  kind: "launch",
  type: optionalTextField(input, "subagent_type"),
  inBackground: input.run_in_background,
});

/** The client copies `to` into `recipient`, and either may be the one that it acts on. */
function message(input: Fields): AgentCall {
  const recipient = optionalTextField(input, "recipient");
  const to = recipient === undefined ? textField(input, "to") : optionalTextField(input, "to");
  const names = [to, recipient].filter((name) => name !== undefined);
  return { kind: "message", recipients: names.map((name) => name.trim().toLowerCase()) };
}

const AGENT_TOOLS: Translations<AgentCall> = new Map([
  ["Agent", launch],
  ["SendMessage", message],
]);

const inputOf = ({ tool_input }: ToolUse) => (tool_input ?? {}) as Fields;
const responseOf = ({ tool_response }: ToolUse) => (typeof tool_response === "string" ? tool_response : "");

/** Undefined for a tool that `translations` lacks. */
function translate<Call>(use: ToolUse, translations: Translations<Call>): Call | MalformedCall | undefined {
  try {
    const translation = translations.get(textField(use, "tool_name"));
    return translation?.(asFields(use.tool_input, "`tool_input`"));
  } catch (error) {
    if (!(error instanceof WrongShape)) throw error;
    const { file_path, notebook_path } = inputOf(use);
    return {
      kind: "malformed",
      tool: typeof use.tool_name === "string" ? use.tool_name : "tool",
      problem: error.message,
      path: [file_path, notebook_path].find((path) => typeof path === "string"),
    };
  }
}

export function toolCallOf(use: ToolUse): ToolCall | MalformedCall {
  const isMcpTool = typeof use.tool_name === "string" && use.tool_name.startsWith("mcp__");
  return isMcpTool ? { kind: "opaque" } : (translate(use, TOOLS) ?? READ_ONLY);
}

export const agentCallOf = (use: ToolUse): AgentCall | MalformedCall | undefined => translate(use, AGENT_TOOLS);

function wasRefused(use: ToolUse): boolean {
  const response = responseOf(use);
  if (REFUSED_BY_CLIENT_OR_HOOK.test(response)) return true;
  // The mod's refusals, and declined questions, come back as the bare reason. A command may print such a line itself.
  return !inputOf(use).command && response.startsWith("pawl: ");
}

/** The calls of a batch that ran. One that cannot be read may have done anything. */
export function finishedCalls(uses: ToolUse[]): ToolCall[] {
  return uses
    .filter((use) => !wasRefused(use))
    .map((use): ToolCall => {
      const call = toolCallOf(use);
      if (call.kind === "malformed") return { kind: "opaque" };
      if (call.kind === "command" && IN_BACKGROUND.test(responseOf(use))) return { ...call, isInBackground: true };
      return call;
    });
}

export const waitsForPerson = ({ tool_name }: ToolUse): boolean =>
  tool_name === "AskUserQuestion" || tool_name === "ExitPlanMode";

/** The plan that the person approved in plan mode, if a call of the batch holds one. */
export function approvedPlan(uses: ToolUse[]): string | undefined {
  const approval = uses.find(
    (use) => use.tool_name === "ExitPlanMode" && responseOf(use).startsWith("User has approved"),
  );
  if (!approval) return undefined;
  // The response has the person's own edits; the input is what the agent proposed.
  const plan = responseOf(approval).match(APPROVED_PLAN)?.[1] ?? inputOf(approval).plan;
  return typeof plan === "string" ? plan : undefined;
}

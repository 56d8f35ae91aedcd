import type { Stored } from "../ledger/formats.ts";
import { records } from "../ledger/records.ts";
import { stepNumber } from "../ticket/state.ts";
import type { Workspace } from "./workspace.ts";

export type Editor = Stored<"editor">;

const stepOf = ({ ticket }: Workspace) => `${ticket.id}/${stepNumber(ticket)}`;

export function readEditor(workspace: Workspace, actor: string): Editor | undefined {
  const editor = records.editor(workspace.repo, actor).read();
  return editor?.step === stepOf(workspace) ? editor : undefined;
}

export function markEditor(workspace: Workspace, actor: string, sentBack?: Editor["sentBack"]): void {
  if (!workspace.state?.cycle || (!sentBack && readEditor(workspace, actor))) return;
  records.editor(workspace.repo, actor).write({ step: stepOf(workspace), sentBack });
}

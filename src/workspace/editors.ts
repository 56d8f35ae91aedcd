import { worktreeFolder } from "../ledger/layout.ts";
import type { SendBacks } from "../ticket/send-backs.ts";
import { stepNumber } from "../ticket/state.ts";
import { readNote, writeNote } from "../util/files.ts";
import type { Workspace } from "./workspace.ts";

/** A conversation or subagent that changed code in the current step. The stop gate binds nobody else. */
export type Editor = { step: string; sentBack?: SendBacks };

const fileOf = ({ repo }: Workspace, actor: string) => worktreeFolder(repo, "editors", encodeURIComponent(actor));
const stepOf = ({ ticket }: Workspace) => `${ticket.id}/${stepNumber(ticket)}`;

export function readEditor(workspace: Workspace, actor: string): Editor | undefined {
  const editor = readNote<Editor>(fileOf(workspace, actor));
  return editor?.step === stepOf(workspace) ? editor : undefined;
}

export function markEditor(workspace: Workspace, actor: string, sentBack?: Editor["sentBack"]): void {
  if (!workspace.state?.cycle || (!sentBack && readEditor(workspace, actor))) return;
  writeNote(fileOf(workspace, actor), { step: stepOf(workspace), sentBack });
}

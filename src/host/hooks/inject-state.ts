import { changedSinceLastCall, rememberChanges } from "../../guard/seen-files.ts";
import { visitedBy } from "../../guard/visits.ts";
import { describePosition } from "../../ticket/state.ts";
import { PawlError } from "../../util/errors.ts";
import { addToJournal, trimJournal } from "../../workspace/files/agents-writes.ts";
import { notePersonsEdits } from "../../workspace/files/persons-files.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { wordNext } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Handler } from "../client/answers.ts";
import { context } from "../client/answers.ts";
import { actorOf } from "../client/payload.ts";
import { charge } from "./charge.ts";
import { SLASH_COMMANDS } from "./slash-commands.ts";

const RULES = `[pawl] Hooks enforce this repository's workflow, on evidence Pawl records itself.
Lanes: typo or small fix, \`pawl quick "<title>"\`; throwaway trial, \`pawl spike\`; else refine-ticket, plan-ticket, tdd-implement, final-review, in order.
Each step: failing test, \`pawl test\` (red), code, \`pawl test\` (green), refactor, \`pawl step done\` (commits).
Git: one branch per ticket, never commit on a protected branch or skip hooks, push with \`pawl ship\`.
Follow each "Next:" line. \`pawl status\` says where you are.`;

const PAWL_COMMAND = /^\s*\/pawl:(\S+)/;

/** These take effect after this hook and give their own next step, which a line from here would contradict. */
const isSlashCommand = (prompt = "") => SLASH_COMMANDS.has(prompt.match(PAWL_COMMAND)?.[1] ?? "");

async function stateLine(workspace: Workspace): Promise<string> {
  const { state, paused } = workspace;
  if (paused)
    return `[pawl] phase: ${describePosition(state)}. Paused by the person: the guards are off until /pawl:resume.`;
  if (!state && workspace.worktreeState.bootstrap)
    return `[pawl] phase: idle, bootstrapping. Next: ${await wordNext(workspace)}`;
  if (!state) return '[pawl] phase: idle. Code changes need a ticket, or `pawl quick "<title>"`.';
  return `[pawl] phase: ${describePosition(state)}; ticket ${state.id}. Next: ${await wordNext(workspace)}`;
}

/** What is uncommitted now is the person's, and a question that the agent stopped for has its answer. */
function notePrompt(workspace: Workspace, actor: string): void {
  if (!workspace.work) trimJournal(workspace.repo);
  addToJournal(workspace.repo, { type: "prompt", actor });
  notePersonsEdits(workspace, changedSinceLastCall(workspace));
  rememberChanges(workspace);
  if (workspace.state?.waiting !== undefined) workspace.record({ type: "waiting" });
}

/** The rules when a conversation starts, resumes or is compacted, and one line with each prompt. */
export const injectState: Handler = async (payload, cwd, env) => {
  try {
    const workspace = await openWorkspace(cwd, env);
    if (!workspace) return undefined;
    if (payload.hook_event_name === "SessionStart") {
      // A compaction has no prompt after it to carry the line.
      return context(payload, workspace.state ? `${RULES}\n${await stateLine(workspace)}` : RULES);
    }
    const actor = actorOf(payload);
    notePrompt(workspace, actor);
    for (const root of visitedBy(workspace.repo, actor)) {
      const other = await openWorkspace(root, env);
      if (other) notePrompt(other, actor);
    }
    charge(workspace, payload);
    return isSlashCommand(payload.prompt) ? undefined : context(payload, await stateLine(workspace));
  } catch (error) {
    if (error instanceof PawlError) return context(payload, `[pawl] ${error.message} Next: ${error.next}`);
    throw error;
  }
};

import { digest } from "../base/digest.ts";
import { signpost } from "../base/errors.ts";
import { lastLines } from "../base/text.ts";
import { charge } from "../budget/charge.ts";
import { noteSighting } from "../config/agents-writes.ts";
import { isCode } from "../config/paths.ts";
import { isLooseData } from "../config/persons-files.ts";
import type { FileChange } from "../config/project.ts";
import { isToolRecord } from "../config/tool-files.ts";
import { visitedBy } from "../guard/visits.ts";
import { actorOf, type Handler, type Payload, sendBack } from "../host/payload.ts";
import { NEXT_MOVE } from "../ticket/move-wording.ts";
import { oneMoreSendBack } from "../ticket/send-backs.ts";
import { exhaustion } from "../workflow/budget.ts";
import { roundsHold, testsHold } from "../workflow/holds.ts";
import { hasPass, position } from "../workflow/state.ts";
import { markEditor, readEditor } from "../workspace/editors.ts";
import { openWorkspace } from "../workspace/open.ts";
import { wordNext } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** A subagent sees the whole session's tasks, and its own commands die with it, so only the main conversation may wait. */
const isWaitingOnWork = ({ agent_id, background_tasks = [] }: Payload) =>
  !agent_id && background_tasks.some(({ status }) => status === "running");

/** Sends back whoever changed code in this step and tries to leave it short of green. */
export const stopGate: Handler = async (payload, cwd, env) => {
  const workspace = await openWorkspace(cwd, env);
  if (!workspace) return undefined;
  charge(workspace, payload);
  let answer = await holdBack(workspace, payload);
  for (const root of exhaustion(workspace.state) ? [] : visitedBy(workspace.repo, actorOf(payload))) {
    const other = answer ? undefined : await openWorkspace(root, env);
    if (other) answer = await holdBack(other, payload, ` in ${root}`);
  }
  return answer;
};

/** Other hooks run at every stop too, and what they write is no sign that the agent is getting on. */
const mayBeAnotherHooks = ({ path, status }: FileChange, { config }: Workspace) =>
  status === "added" ? isLooseData(path, config) : isToolRecord(path);

async function holdBack(workspace: Workspace, payload: Payload, where = "") {
  const { state } = workspace;
  if (!isWaitingOnWork(payload) && /Stop$/.test(payload.hook_event_name ?? ""))
    noteSighting(workspace.repo, { type: "stop", actor: payload.agent_id });
  if (exhaustion(state) || !state?.cycle || state.lane === "spike" || workspace.paused) return undefined;
  if (state.waiting !== undefined || testsHold(state) || roundsHold(state) || isWaitingOnWork(payload))
    return undefined;
  const actor = actorOf(payload);
  const editor = readEditor(workspace, actor);
  if (!editor || (payload.agent_type === "pawl:test-writer" && state.cycle.name !== "needs-test")) return undefined;

  const tree = workspace.fingerprint();
  if (hasPass(state, tree)) return undefined;
  const code = workspace.changes(state.cycle.start, tree).filter(({ kind }) => isCode(kind));
  if (code.length === 0) return undefined;
  const progress = digest(code.filter((change) => !mayBeAnotherHooks(change, workspace)));
  const sentBack = oneMoreSendBack(editor.sentBack, progress);
  if (!sentBack) return { systemMessage: `pawl: ${state.id} is left short of green (${position(state)}).` };
  markEditor(workspace, actor, sentBack);
  const failure = state.lastFailure ? ` The last run:\n${lastLines(state.lastFailure, 30)}` : "";
  const next = `${await wordNext(workspace, NEXT_MOVE, tree)} To stop and ask the person, run \`pawl wait --why "<question>"\` first.`;
  return sendBack(signpost(`you changed code${where} that is not green (phase: ${position(state)}).${failure}`, next));
}

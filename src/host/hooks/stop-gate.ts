import { visitedBy } from "../../guard/visits.ts";
import { missingRoundApproval, missingTestsApproval } from "../../ticket/approvals.ts";
import { isCode } from "../../ticket/config/paths.ts";
import { isToolRecord } from "../../ticket/config/tool-files.ts";
import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import { oneMoreSendBack } from "../../ticket/send-backs.ts";
import { describePosition, exhaustion, hasPass } from "../../ticket/state.ts";
import { digest } from "../../util/digest.ts";
import { signpost } from "../../util/errors.ts";
import { lastLines } from "../../util/text.ts";
import { markEditor, readEditor } from "../../workspace/editors.ts";
import { addToJournal } from "../../workspace/files/agents-writes.ts";
import type { FileChange } from "../../workspace/files/changes.ts";
import { isLooseData } from "../../workspace/files/persons-files.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { wordNext } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Handler, HookOutput } from "../client/answers.ts";
import { sendBack } from "../client/answers.ts";
import { actorOf, type Payload } from "../client/payload.ts";
import { isTestWriter } from "../conventions/agent-types.ts";
import { charge } from "./charge.ts";

const FAILURE_LINES = 30;
const OR_WAIT = 'To stop and ask the person, run `pawl wait --why "<question>"` first.';

/** A subagent sees the whole session's tasks, and its own commands die with it, so only the main conversation may wait. */
const isWaitingOnWork = ({ agent_id, background_tasks = [] }: Payload) =>
  !agent_id && background_tasks.some(({ status }) => status === "running");

/** Sends back whoever changed code in this step and tries to leave it short of green. */
export const stopGate: Handler = async (payload, cwd, env) => {
  const workspace = await openWorkspace(cwd, env);
  if (!workspace) return undefined;
  charge(workspace, payload);
  const answer = await holdBack(workspace, payload);
  if (answer || exhaustion(workspace.state)) return answer;
  for (const root of visitedBy(workspace.repo, actorOf(payload))) {
    const other = await openWorkspace(root, env);
    const answerThere = other && (await holdBack(other, payload, ` in ${root}`));
    if (answerThere) return answerThere;
  }
  return undefined;
};

/** Other hooks run at every stop too, and what they write is no sign that the agent is making progress. */
const mayBeAnotherHooks = ({ path, status }: FileChange, { config }: Workspace) =>
  status === "added" ? isLooseData(path, config) : isToolRecord(path);

/** Whether the actor may leave the step as it is, green or not. */
function mayStop(workspace: Workspace, payload: Payload): boolean {
  const state = workspace.ticket;
  if (exhaustion(state) || state.lane === "spike" || workspace.paused || isWaitingOnWork(payload)) return true;
  if (state.waiting !== undefined || missingTestsApproval(state) || missingRoundApproval(state)) return true;
  return isTestWriter(payload.agent_type) && state.cycle?.name !== "needs-test";
}

async function holdBack(workspace: Workspace, payload: Payload, where = ""): Promise<HookOutput | undefined> {
  const { state } = workspace;
  const isStop = payload.hook_event_name === "Stop" || payload.hook_event_name === "SubagentStop";
  if (isStop && !isWaitingOnWork(payload)) addToJournal(workspace.repo, { type: "stop", actor: payload.agent_id });
  if (!state?.cycle || mayStop(workspace, payload)) return undefined;
  const actor = actorOf(payload);
  const editor = readEditor(workspace, actor);
  if (!editor) return undefined;

  const tree = workspace.fingerprint();
  if (hasPass(state, tree)) return undefined;
  const code = workspace.changes(state.cycle.start, tree).filter(({ kind }) => isCode(kind));
  if (code.length === 0) return undefined;
  const progress = digest(code.filter((change) => !mayBeAnotherHooks(change, workspace)));
  const sentBack = oneMoreSendBack(editor.sentBack, progress);
  if (!sentBack) return { systemMessage: `pawl: ${state.id} is left short of green (${describePosition(state)}).` };
  markEditor(workspace, actor, sentBack);
  const reason = `you changed code${where} that is not green (phase: ${describePosition(state)}).`;
  const failure = state.lastFailure ? ` The last run:\n${lastLines(state.lastFailure, FAILURE_LINES)}` : "";
  return sendBack(signpost(reason + failure, `${await wordNext(workspace, NEXT_MOVE, tree)} ${OR_WAIT}`));
}

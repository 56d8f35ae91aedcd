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
import { actorOf, type Handler, type Payload, sendBack } from "../client/payload.ts";
import { charge } from "./charge.ts";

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
    addToJournal(workspace.repo, { type: "stop", actor: payload.agent_id });
  if (exhaustion(state) || !state?.cycle || state.lane === "spike" || workspace.paused) return undefined;
  if (
    state.waiting !== undefined ||
    missingTestsApproval(state) ||
    missingRoundApproval(state) ||
    isWaitingOnWork(payload)
  )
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
  if (!sentBack) return { systemMessage: `pawl: ${state.id} is left short of green (${describePosition(state)}).` };
  markEditor(workspace, actor, sentBack);
  const failure = state.lastFailure ? ` The last run:\n${lastLines(state.lastFailure, 30)}` : "";
  const next = `${await wordNext(workspace, NEXT_MOVE, tree)} To stop and ask the person, run \`pawl wait --why "<question>"\` first.`;
  return sendBack(
    signpost(`you changed code${where} that is not green (phase: ${describePosition(state)}).${failure}`, next),
  );
}

import { workerOutcome } from "../../backlog/worker-outcome.ts";
import { worktreesOn } from "../../backlog/worktrees.ts";
import { sessionFor } from "../../commands/session.ts";
import { readClaim } from "../../ledger/claims.ts";
import { records } from "../../ledger/records.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { oneMoreSendBack } from "../../ticket/send-backs.ts";
import { describePosition } from "../../ticket/state.ts";
import { signpost } from "../../util/errors.ts";
import { isTicketId } from "../../util/ids.ts";
import { wordNext } from "../../workspace/situation.ts";
import { Workspace } from "../../workspace/workspace.ts";
import { sendBack } from "../client/answers.ts";
import type { Payload } from "../client/payload.ts";

const LEADING_ID = /^(\w[\w.-]*):/;
const OR_STUCK = 'If you cannot get further, run `pawl stuck --why "<what you tried>"`.';

/**
 * A subagent or teammate that holds a claim leaves its ticket finished or with the person, and never in between.
 * `gateGaveUp`: the stop gate has already sent it back in vain.
 */
export async function workerStops(workspace: Workspace, payload: Payload, gateGaveUp: boolean) {
  const { repo, ticket: state } = workspace;
  const entry = readClaim(repo, state.id);
  if (entry?.status !== "held" || entry.holder.agent !== payload.agent_id || state.phase === "done") return undefined;
  const where = describePosition(state);
  const note = records.workerSendBacks(repo);
  const sentBack = oneMoreSendBack(note.read(), `${entry.holder.agent} ${entry.notes.length} ${where}`);
  const outcome = workerOutcome(
    { state, root: repo.root, paused: workspace.paused },
    {
      ending: { how: "stopped", lastMessage: payload.last_assistant_message ?? "", denied: [] },
      // The count of send-backs starts again with any progress.
      hasFinishedAStep: false,
      hasTriesLeft: sentBack !== undefined && !gateGaveUp,
    },
  );
  if (outcome.kind !== "give-up" && outcome.kind !== "needs-person") {
    if (sentBack) note.write(sentBack);
    return notFinished(workspace);
  }
  const { markStuck } = await import("../../backlog/hand-over.ts");
  await markStuck(sessionFor(workspace, "stuck"), outcome.why);
  return { systemMessage: `pawl: ${state.id} needs help (${where}). \`pawl queue\` says why.` };
}

async function notFinished(workspace: Workspace) {
  const state = workspace.ticket;
  const next = await wordNext(workspace);
  return sendBack(
    signpost(`${state.id} has not passed review (phase: ${describePosition(state)}).`, `${next} ${OR_STUCK}`),
  );
}

/** A team's task whose subject starts with `<id>:` is that ticket. Its dependents start when it is completed. */
export async function taskCompletes({ repo }: Workspace, { task_subject = "" }: Payload) {
  const id = task_subject.match(LEADING_ID)?.[1];
  const entry = isTicketId(id) ? readClaim(repo, id) : undefined;
  const state = entry && readTicketState(repo, entry.id);
  if (!state || state.phase === "done" || state.phase === "idle" || state.paused) return undefined;
  if (entry.status === "held") {
    const [place = repo] = worktreesOn(repo, state.branch);
    return notFinished(new Workspace(place, state.branch, state.settings, state));
  }
  return sendBack(signpost(`${id} was handed over unfinished.`, "leave its task open, and tell the lead."));
}

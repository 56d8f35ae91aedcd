import { locateRepository } from "../../git/locate.ts";
import { enrol, launchesOf, readAgent, saveAgent } from "../../ledger/reviewers.ts";
import { oneMoreSendBack } from "../../ticket/send-backs.ts";
import { openWorkspace } from "../../workspace/open.ts";
import type { Handler } from "../client/answers.ts";
import { sendBack } from "../client/answers.ts";
import { reviewerNamed } from "../conventions/agent-types.ts";
import { isFromClient } from "../conventions/environment.ts";

/** The only way in for an agent's verdict. */
export const captureVerdict: Handler = async (payload, cwd, env) => {
  const { agent_id: id, last_assistant_message: report = "" } = payload;
  const reviewer = reviewerNamed(payload.agent_type);
  const repo = locateRepository(cwd, env);
  if (!id || !reviewer || !repo || !isFromClient(env)) return undefined;
  const agent = readAgent(repo, id);
  const workspace = await openWorkspace(agent?.root ?? cwd, env);
  if (!workspace?.state) return undefined;
  if (payload.hook_event_name === "SubagentStart") {
    enrol(workspace.repo, workspace.state, id, reviewer);
    return undefined;
  }

  const round = workspace.state.review.open;
  if (!agent?.launch || !round || agent.ticket !== workspace.state.id) return undefined;
  const { readVerdict, REPORT_FORMAT } = await import("../../commands/reviewing/verdict.ts");
  const verdict = await readVerdict(workspace, round, reviewer, report);
  if (typeof verdict === "string") {
    const sentBack = oneMoreSendBack(agent.sentBack, "no verdict");
    if (!sentBack) return undefined;
    saveAgent(repo, id, { ...agent, sentBack });
    return sendBack(`pawl: your report cannot be recorded: ${verdict}.\n${REPORT_FORMAT}`);
  }

  saveAgent(repo, id, { ...agent, launch: undefined });
  const event = { type: "verdict", round: round.number, reviewer, verdict } as const;
  const isOfThisRound = launchesOf(round, reviewer).includes(agent.launch);
  // A pass holds only for the pinned files. A fail holds whatever changed, so that restarting cannot shed one.
  if (isOfThisRound && (verdict.verdict === "fail" || workspace.fingerprint() === round.tree)) workspace.record(event);
  else if (verdict.verdict === "fail")
    workspace.record({ type: "reviewer-launched", round: round.number, reviewer }, event);
  return undefined;
};

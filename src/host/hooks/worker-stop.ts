import { locateRepository } from "../../git/locate.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { isClaimed, worktreeOfAgent } from "../../workspace/worker.ts";
import type { Handler } from "../client/payload.ts";
import { stopGate } from "./stop-gate.ts";

const gate = () => import("./worker-gate.ts");

/** The stop gate, and on top of it what holds for a claimed ticket. A teammate's own folder may not be its ticket's. */
export const workerStop: Handler = async (payload, cwd, env) => {
  const repo = payload.agent_id ? locateRepository(cwd, env) : undefined;
  const claimed = repo && worktreeOfAgent(repo, payload.agent_id ?? "");
  const answer = await stopGate(payload, claimed ?? cwd, env);
  const isTask = payload.hook_event_name === "TaskCompleted";
  if ((answer && "decision" in answer) || !(claimed || isTask)) return answer;
  const workspace = await openWorkspace(claimed ?? cwd, env);
  if (!workspace) return answer;
  if (isTask) return (await (await gate()).taskCompletes(workspace, payload)) ?? answer;
  return (isClaimed(workspace) && (await (await gate()).workerStops(workspace, payload, Boolean(answer)))) || answer;
};

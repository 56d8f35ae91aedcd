import { locateRepository } from "../../git/locate.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { isClaimed, worktreeOfAgent } from "../../workspace/worker.ts";
import type { Handler } from "../client/answers.ts";
import { stopGate } from "./stop-gate.ts";

/** The stop gate, and on top of it what holds for a claimed ticket. A teammate's own folder may not be its ticket's. */
export const workerStop: Handler = async (payload, cwd, env) => {
  const claimed = claimedWorktree(payload.agent_id, cwd, env);
  const answer = await stopGate(payload, claimed ?? cwd, env);
  const completesTask = payload.hook_event_name === "TaskCompleted";
  if (answer?.decision === "block" || (!claimed && !completesTask)) return answer;
  const workspace = await openWorkspace(claimed ?? cwd, env);
  if (!workspace) return answer;

  const { taskCompletes, workerStops } = await import("./worker-gate.ts");
  if (completesTask) return (await taskCompletes(workspace, payload)) ?? answer;
  if (!isClaimed(workspace)) return answer;
  const gateGaveUp = answer !== undefined;
  return (await workerStops(workspace, payload, gateGaveUp)) ?? answer;
};

function claimedWorktree(agent: string | undefined, cwd: string, env: NodeJS.ProcessEnv): string | undefined {
  if (!agent) return undefined;
  const repo = locateRepository(cwd, env);
  return repo && worktreeOfAgent(repo, agent);
}

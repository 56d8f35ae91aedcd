import { currentBranch } from "../../git/refs.ts";
import { allGitDirs, ticketIdOn } from "../../ledger/layout.ts";
import { budgetStatus } from "../../ledger/tallies.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { describeMove } from "../../ticket/move-wording.ts";
import { nextMove } from "../../ticket/next-move.ts";
import { isShipped, stepNumber, type TicketState } from "../../ticket/state.ts";
import { PawlError } from "../../util/errors.ts";
import { oneLine } from "../../util/text.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { observe } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { describeProof, evidenceOf } from "./evidence.ts";
import type { Progress, TicketView, View } from "./view.ts";

function progressOf(state: TicketState, stale: boolean): Progress {
  const { id, lane, phase, cycle, steps } = state;
  const step = cycle && { index: stepNumber(state), total: steps.length, cycle: cycle.name };
  return { id, lane, phase, step, stale, shipped: isShipped(state) };
}

const ticketView = (state: TicketState, stale: boolean): TicketView => ({
  ...progressOf(state, stale),
  title: oneLine(state.definition.title),
  steps: state.steps.map(({ title, done }) => ({ title: oneLine(title), proof: done && describeProof(done) })),
  evidence: evidenceOf(state, stale),
});

function workersOf({ repo }: Workspace): Progress[] {
  return allGitDirs(repo)
    .filter((gitDir) => gitDir !== repo.gitDir)
    .flatMap((gitDir) => {
      const branch = currentBranch({ ...repo, gitDir });
      const id = branch && ticketIdOn(repo, branch);
      const state = id ? readTicketState(repo, id) : undefined;
      return state && state.phase !== "idle" ? [progressOf(state, false)] : [];
    });
}

/** Undefined where Pawl is off. */
export async function loadView(cwd: string, env: NodeJS.ProcessEnv): Promise<View | undefined> {
  try {
    const workspace = await openWorkspace(cwd, env);
    if (!workspace) return undefined;
    const { state, paused } = workspace;
    const situation = await observe(workspace);
    const stale = situation.isStale();
    const next = oneLine(describeMove(nextMove(situation)));
    const budgetPercent = budgetStatus(workspace.repo, state).budget?.percent;
    const ticket = state && { ...ticketView(state, stale), budgetPercent };
    return { ticket, paused, next, workers: workersOf(workspace) };
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    return { problem: oneLine(error.message), next: oneLine(error.next), paused: false, workers: [] };
  }
}

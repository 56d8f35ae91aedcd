import { statSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { currentBranch } from "../git/refs.ts";
import type { TicketState } from "../ticket/state.ts";
import type { WorktreeState } from "../ticket/worktree-state.ts";
import type { WorkUnderWay } from "./files/project.ts";

/** No ticket's id has brackets. */
export const BOOTSTRAP = "(bootstrap)";

/** What the worktree's uncommitted files could belong to. */
export function workIn(
  repo: Repository,
  state: TicketState | undefined,
  worktreeState: WorktreeState,
): WorkUnderWay | undefined {
  if (!state)
    return worktreeState.bootstrap || worktreeState.scaffold
      ? { id: BOOTSTRAP, stage: "writing", began: () => 0 }
      : undefined;
  return { id: state.id, stage: stageOf(state), began: () => beganHere(repo, state) };
}

function beganHere(repo: Repository, { branch, startedAt, notedFiles }: TicketState): number | undefined {
  if (currentBranch(repo) !== branch) return undefined;
  // If the files were noted when the ticket opened, and not here, then its branch was checked out here later.
  return Math.max(Date.parse(startedAt), notedFiles ? statSync(join(repo.gitDir, "HEAD")).mtimeMs : 0);
}

function stageOf({ phase, review }: TicketState): WorkUnderWay["stage"] {
  if (phase === "done" || (phase === "reviewing" && review.open)) return "pinned";
  return phase === "reviewing" ? "written" : "writing";
}

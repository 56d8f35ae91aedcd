import type { Session } from "./session.ts";

export function resume({ workspace, say }: Session): void {
  say(workspace.paused ? "Pawl is on again." : "Pawl was not paused.");
  if (workspace.worktreeState.paused) workspace.recordInWorktree({ type: "resumed" });
  if (workspace.state?.paused) workspace.record({ type: "resumed" });
}

import { baseTips, mergeBase, newestTip, usualBase } from "../../git/base.ts";
import { hasLanded } from "../../git/landed.ts";
import { resolveCommit } from "../../git/refs.ts";
import { slowGit } from "../../git/slow.ts";
import { ticketIdOn } from "../../ledger/layout.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { describeMove } from "../../ticket/move-wording.ts";
import type { Stack } from "../../ticket/state.ts";
import { Refusal } from "../../util/errors.ts";
import { workEndingAt } from "../../workspace/base.ts";
import { pendingRebase } from "../../workspace/start.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";

/** What lies under a base that is not the usual one. A protected branch stays, so nothing is under it. */
export function stackOn(workspace: Workspace, base: string): Stack | undefined {
  const { repo } = workspace;
  const id = ticketIdOn(repo, base);
  const parent = id ? readTicketState(repo, id) : undefined;
  const onto = parent?.base ?? usualBase(repo, workspace.config);
  const root = onto && onto !== base && mergeBase(repo, onto, newestTip(repo, base));
  if (!root) return undefined;
  return { below: workspace.isProtected(base) ? [] : [onto, ...(parent?.stack?.below ?? [])], root };
}

/** Once the branch that a ticket is stacked on has merged or is gone, the one below becomes its base. */
export function followParent({ workspace, say }: Pick<Session, "workspace" | "say">): void {
  const { repo, state } = workspace;
  const [base, ...below] = state?.stack?.below ?? [];
  if (!state?.stack || !base) return;
  const parentTip = newestTip(repo, state.base);
  const lastSeen = parentTip ? mergeBase(repo, state.base) : resolveCommit(repo, state.mergeBase);
  const tip = parentTip ?? lastSeen;
  const isMerged = tip !== undefined && hasMergedBelow(workspace, state.stack, tip);
  if (!isMerged && baseTips(repo, state.base).length > 0) return;

  const inherited = isMerged ? (state.stack.inherited ?? lastSeen) : undefined;
  workspace.record({ type: "restacked", base, stack: { ...state.stack, below, inherited } });
  say(
    isMerged
      ? `${state.base} has merged, so the base of ${state.id} is now ${base}.`
      : `${state.base} is gone and has not reached ${base}, so its commits now count as part of ${state.id}.`,
  );
  followParent({ workspace, say });
}

/** A parent that has not moved on from the stack's root has nothing to merge. */
function hasMergedBelow(workspace: Workspace, { root, below }: Stack, tip: string): boolean {
  const targets = below.flatMap((name) => newestTip(workspace.repo, name) ?? []);
  return tip !== root && targets.some((target) => hasLanded(workspace.repo, workEndingAt(workspace, tip), target));
}

/** A pull request must aim at a branch that is still open, and hold no commit that has already merged. */
export async function requireSettledStack(session: Session): Promise<void> {
  const { workspace } = session;
  if (workspace.ticket.stack?.below.length) await slowGit(workspace.repo, ["fetch", "--quiet"]);
  followParent(session);
  const rebase = pendingRebase(workspace);
  if (rebase)
    throw new Refusal(
      "this branch still holds the commits of its merged parent.",
      describeMove({ by: "agent", task: "rebase", ...rebase }),
    );
}

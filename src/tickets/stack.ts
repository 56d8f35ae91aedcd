import { Refusal } from "../base/errors.ts";
import type { Repository } from "../git/locate.ts";
import { baseTips, mergeBase, newestTip, resolveCommit } from "../git/refs.ts";
import { git, tryGit } from "../git/run.ts";
import { slowGit } from "../git/slow.ts";
import { diffTrees } from "../git/trees.ts";
import { ticketIdOn } from "../store/layout.ts";
import { describeMove } from "../ticket/move-wording.ts";
import type { Stack } from "../workflow/state.ts";
import type { Session } from "../workspace/session.ts";
import { pendingRebase } from "../workspace/start.ts";
import { readTicketState } from "../workspace/tickets.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { usualBase } from "./branch.ts";

/** What lies under a base that is not the usual one. A protected branch stays, so nothing is under it. */
export function stackOn(workspace: Workspace, base: string): Stack | undefined {
  const { repo } = workspace;
  const id = ticketIdOn(repo, base);
  const parent = id ? readTicketState(repo, id) : undefined;
  const onto = parent?.base ?? usualBase(workspace);
  const root = onto && onto !== base && mergeBase(repo, onto, newestTip(repo, base));
  if (!root) return undefined;
  return { below: workspace.isProtected(base) ? [] : [onto, ...(parent?.stack?.below ?? [])], root };
}

/** Whether the work that ends at `tip` has reached `target`, by a merge, a squash or a rebase. */
function hasLanded(workspace: Workspace, tip: string, target: string): boolean {
  const { repo } = workspace;
  const head = newestTip(repo, target);
  const fork = head && tryGit(repo, ["merge-base", tip, head]);
  if (!head || !fork) return false;
  if (fork === tip) return tip !== workspace.ticket.stack?.root;
  if (fork === head) return false;

  const added = (to: string) =>
    diffTrees(repo, fork, to).flatMap(({ path, status }) => (status === "added" ? path : []));
  const reviews = added(tip).filter((path) => workspace.kindOf(path) === "own");
  const arrived = new Set(added(head));
  if (reviews.length > 0 && reviews.every((path) => arrived.has(path))) return true;
  const landed = patchIds(repo, ["log", "--no-merges", "--format=commit %H", `${fork}..${head}`]);
  const holds = (ids: string[]) => ids.length > 0 && ids.every((id) => landed.includes(id));
  return (
    holds(patchIds(repo, ["diff", fork, tip])) ||
    holds(patchIds(repo, ["log", "--no-merges", "--format=commit %H", `${fork}..${tip}`]))
  );
}

/** With no context lines, so that a change is recognised on any base. */
function patchIds(repo: Repository, [command = "", ...args]: string[]): string[] {
  const input = `${git(repo, [command, "-U0", "--no-color", "--no-ext-diff", ...args, "--"])}\n`;
  return git(repo, ["patch-id", "--stable"], { input }).match(/^\w+/gm) ?? [];
}

/** Once the branch that a ticket is stacked on has merged or is gone, the one below becomes its base. */
export function followParent({ workspace, say }: Pick<Session, "workspace" | "say">): void {
  const { repo, state } = workspace;
  const [base, ...below] = state?.stack?.below ?? [];
  if (!state?.stack || !base) return;
  const parentTip = newestTip(repo, state.base);
  const lastSeen = parentTip ? mergeBase(repo, state.base) : resolveCommit(repo, state.mergeBase);
  const tip = parentTip ?? lastSeen;
  const isMerged = tip !== undefined && state.stack.below.some((target) => hasLanded(workspace, tip, target));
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

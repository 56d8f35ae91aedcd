import { resolveCommit } from "../../git/refs.ts";
import { tryGit } from "../../git/run.ts";
import { ticketIdOn } from "../../ledger/layout.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { CONFIG_PATH } from "../../ticket/config/paths.ts";
import { fillTemplate } from "../../ticket/config/templates.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { isMergedIn } from "../../workspace/base.ts";
import { readSettings } from "../../workspace/files/read-config.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Board } from "../board.ts";
import type { Card } from "../card.ts";
import { readTicketFiles } from "../ticket-files.ts";
import { worktreesOn } from "../worktrees.ts";

export async function branchFor(
  workspace: Workspace,
  board: Board,
  { id, title, branch: known }: Card,
): Promise<string> {
  const { repo } = workspace;
  const template = (await readSettings(repo))?.git?.branch ?? workspace.config.git.branch;
  const files = await readTicketFiles(workspace, board.base, (each) => each !== id);
  const kind = files.get(id)?.ticket?.kind ?? "feature";
  const branch = known ?? fillTemplate(template, { id, title, kind });
  if (tryGit(repo, ["check-ref-format", "--branch", branch]) !== branch || workspace.isProtected(branch))
    throw new BadInput(`"${branch}" cannot be a ticket's branch.`, `correct \`git.branch\` in ${CONFIG_PATH}.`);
  const owner = ticketIdOn(repo, branch);
  if (owner && owner !== id)
    throw new Refusal(`the branch ${branch} is ${owner}'s.`, `give ${id} another title or id.`);
  const other = known ? undefined : worktreesOn(repo, branch).find(({ root }) => root !== repo.root);
  if (other) throw new Refusal(`${branch} is checked out in ${other.root}.`, `run \`pawl claim ${id}\` there.`);
  return branch;
}

/** The local base and the remote's may have gone separate ways, and only one of them has the blockers' work. */
export function startFor(workspace: Workspace, { base, cards }: Board, { id, blockedBy }: Card): string {
  const { repo } = workspace;
  const merged = cards.filter((card) => blockedBy.includes(card.id) && card.status === "merged").map((card) => card.id);
  const tipsWith = (blocker: TicketId) =>
    base.tips.filter((tip) => isMergedIn(workspace, tip, blocker, readTicketState(repo, blocker)));
  const tipsOfEachBlocker = merged.map(tipsWith).filter((tips) => tips.length > 0);
  const tipWithAll = base.tips.find((tip) => tipsOfEachBlocker.every((tips) => tips.includes(tip)));
  if (!tipWithAll) {
    const reason = `${base.name} and its remote have diverged, and neither has all of ${merged.join(", ")}.`;
    throw new Refusal(reason, `ask the person to run \`git pull --no-rebase\` on ${base.name}.`);
  }
  // A ticket whose branch was deleted goes on from its last step.
  const lastStep = readTicketState(repo, id)?.steps.findLast(({ done }) => done)?.done?.commit;
  const survivingStep = lastStep ? resolveCommit(repo, lastStep) : undefined;
  return survivingStep ?? tipWithAll.commit;
}

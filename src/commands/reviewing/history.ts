import type { BranchStep } from "../../git/history.ts";
import { readBranch } from "../../git/history.ts";
import { git } from "../../git/run.ts";
import { mayLoseTests, proveCommitted } from "../../proof/branch.ts";
import { sourceOutsideSteps } from "../../proof/outside-steps.ts";
import { explainInNewStep } from "../../ticket/move-wording.ts";
import { listSome } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { ticketProver } from "../cycle/prove-step.ts";
import { refuseUnlessOverridden, type Session } from "../session.ts";

/** Commits may have been added, amended or rebased since their steps were proved. */
export async function requireProvedHistory(session: Session): Promise<void> {
  const { workspace } = session;
  const branch = readBranch(workspace.repo, workspace.ticket.base);
  const outside = sourceOutsideSteps(workspace, branch);
  if (outside.length > 0) {
    const reason = `${listSome(outside)} was committed outside any step, which fails \`pawl verify\`.`;
    refuseUnlessOverridden(session, "outside-steps", reason, explainInNewStep("<what changed>"));
  }
  for (const step of branch.steps) {
    const { result, detail, output } = await proveCommitted(workspace, step, ticketProver(session));
    if (result !== "failed") continue;
    const summary = `step ${step.number} is not proved as it is committed: ${detail}.`;
    const reason = [summary, output].filter(Boolean).join("\n");
    refuseUnlessOverridden(session, `unproved-${step.number}`, reason, howToReopen(workspace, step));
  }
}

function howToReopen({ repo, ticket }: Workspace, step: BranchStep): string {
  const first = step.commits[0]?.id.slice(0, 12);
  // Going back behind a merge of the base would leave the base's changes as the step's own.
  const hasMerge = git(repo, ["rev-list", "--merges", `${first}..HEAD`]) !== "";
  const target = hasMerge ? ticket.mergeBase.slice(0, 12) : `${first}~`;
  const reopened = hasMerge ? "every step" : "it and the steps after it";
  return `run \`git reset --mixed ${target}\`, which opens ${reopened} again and keeps their files. Then run \`pawl test\`.`;
}

export function requireReasonForLoss(session: Session, lost: string[]): void {
  const { workspace } = session;
  if (lost.length === 0 || mayLoseTests(workspace, readBranch(workspace.repo, workspace.ticket.base))) return;
  const reason = `these tests passed before, and are gone or skipped with no reason given: ${listSome(lost)}.`;
  refuseUnlessOverridden(
    session,
    "lost-tests",
    reason,
    `to give one, or to bring them back, ${explainInNewStep("<what changed>")}`,
  );
}

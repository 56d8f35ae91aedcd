import { listSome } from "../base/text.ts";
import { describeSpend } from "../workflow/budget.ts";
import { statusOf } from "../workspace/status.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function describeStatus(workspace: Workspace, status = statusOf(workspace)): string {
  const { state } = workspace;
  const { phase, ticket, title, branch, lane, step, stale } = status;
  const steps = state?.steps.map((each, index) => {
    const cycle = step?.index === index + 1 ? `  ← ${step.cycle}${stale ? ", stale" : ""}` : "";
    return `  [${each.done ? "x" : " "}] ${index + 1}. ${each.title}${each.criteria.length > 0 ? ` (${each.criteria.join(", ")})` : ""}${cycle}`;
  });
  const lines = [
    `phase: ${phase}${lane && lane !== "full" ? ` (${lane})` : ""}, on ${branch ?? "a detached HEAD"}`,
    ticket && `ticket: ${ticket}: ${title} (${workspace.artifact("")})`,
    ...(steps ?? []),
    ...(status.review?.findings.map(({ id, summary }) => `open finding ${id}: ${summary}`) ?? []),
    status.oldFailures.length > 0 && `old failures: ${listSome(status.oldFailures)}`,
    status.proof === "exit-code" &&
      "The proof is weaker: the test command gives only an exit code. `test.report` can name its JUnit XML.",
    status.parked.length > 0 && `parked: ${listSome(status.parked)} (\`pawl unpark\`)`,
    ...status.parkedElsewhere.map(
      (other) => `parked in ${other.ticket}: ${listSome(other.paths)} (\`pawl unpark ${other.ticket}\`)`,
    ),
    status.spend && `spent: ${describeSpend(status.spend, status.budget ?? {})}`,
    status.paused && "Paused by the person, until /pawl:resume.",
    status.waiting && `waiting: ${status.waiting}`,
    status.awaitingApproval && `/pawl:approve would approve ${status.awaitingApproval}.`,
    status.pullRequest && `pull request: ${status.pullRequest}`,
  ];
  return lines.filter(Boolean).join("\n");
}

// When what fails before a ticket cannot simply be excused.

import { mainCheckout } from "../../git/locate.ts";
import { describeFailures, describeProblem, describeRun } from "../../lab/describe.ts";
import type { TestRun } from "../../lab/test-run.ts";
import { failures, passingIds } from "../../lab/test-run.ts";
import { hasTests } from "../../proof/has-tests.ts";
import type { Blocker } from "../../ticket/gates.ts";
import { digest } from "../../util/digest.ts";
import { Refusal } from "../../util/errors.ts";
import type { ContentId } from "../../util/ids.ts";
import { count } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { seenPassing } from "./run-tests.ts";

const isMassFailure = (failing: number, total: number) => failing >= 25 || (failing >= 3 && failing * 2 >= total);

export function requireRun({ repo }: Workspace, { problem }: TestRun): void {
  if (!problem || problem.outcome === "no-tests") return;
  const setup = mainCheckout(repo) === repo.root ? "" : " `queue.setup` prepares each worker's worktree.";
  const next = `get the test command to run (\`pawl doctor\` checks it), then run this command again.${setup}`;
  throw new Refusal(`no baseline could be recorded: ${describeProblem(problem)}`, next);
}

/** With nothing passing, everything would be excused. A plan may set out to fix just that. */
export function noPassingTestBlocker(workspace: Workspace, run: TestRun, source: ContentId): Blocker | undefined {
  if (passingIds(run).length > 0 || run.weakSuites.length > 0) return undefined;
  if (workspace.ticket.steps.some(({ fixes }) => fixes) || seenPassing(workspace).size > 0) return undefined;
  if (run.problem && !hasTests(workspace, source)) return undefined;
  return {
    rule: "no-passing-tests",
    reason: `no baseline could be recorded: the project has tests, and none of them passes.\n${describeRun(run)}`,
    next: "get them to run (`pawl doctor` checks the command), then run this command again. If the ticket is to fix them, mark its first step `(fixes: <test>)`.",
  };
}

/** Some failures may be old and may be the ticket's doing, or the machine's. Only the person can excuse those. */
export function doubtfulFailuresBlocker(
  workspace: Workspace,
  run: TestRun,
  old: string[],
  hasNewDependencies: boolean,
): Blocker | undefined {
  const approval = {
    subject: `baseline:${digest(old.toSorted())}`,
    what: `${count(old.length, "failing test")} as old failures`,
  };
  const failing = failures(run).filter(({ id }) => old.includes(id));
  if (isMassFailure(failing.length, run.tests.length + run.loadErrors.length)) {
    return {
      approval,
      reason: `${count(failing.length, "test")} already fail, which looks like a broken set-up.\n${describeFailures(failing, 12)}`,
      next: "start what the tests need and run this command again. If they really are broken, ask the person to type /pawl:approve first.",
    };
  }

  const next =
    "fix them, then run `pawl test`. If the ticket did not break them, ask the person to type /pawl:approve.";
  const newlyFailing = failing.filter(({ id }) => !workspace.ticket.baseline?.failing.includes(id));
  const seen = seenPassing(workspace);
  const passedEarlier = newlyFailing.filter(({ id }) => seen.has(id));
  if (passedEarlier.length > 0) {
    const reason = `these tests passed earlier in this ticket, so Pawl does not take them for old failures.\n${describeFailures(passedEarlier, 12)}`;
    return { approval, reason, next };
  }
  // The lab runs on the dependencies that are installed now, so it cannot show what a new version broke.
  if (newlyFailing.length === 0 || !hasNewDependencies) return undefined;
  const reason = `the ticket changed its dependencies, so Pawl cannot tell whether these failed before it.\n${describeFailures(newlyFailing, 12)}`;
  return { approval, reason, next };
}

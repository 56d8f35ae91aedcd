import { listSome } from "../base/text.ts";
import type { Run } from "../lab/test-run.ts";
import { judgeGreen } from "../workflow/judge.ts";
import type { Session } from "../workspace/session.ts";
import { type Assessment, factsFor } from "./assessment.ts";
import { addStep } from "./checks.ts";
import { markFlaky, passOn } from "./earn-red.ts";
import { editsBetween, withSourceOf } from "./edits.ts";

const RETEST = '`pawl step retest --why "<reason>"`';

export async function assessGreen(session: Session, run: Run, tree: string, isFiltered: boolean): Promise<Assessment> {
  const { workspace } = session;
  const { cycle, phase } = workspace.state ?? {};
  const red = cycle?.red;
  const sinceRed = cycle?.name === "red" && red ? editsBetween(workspace, red.tree, tree) : undefined;
  const judgement = judgeGreen(factsFor(workspace, run, tree), red, sinceRed, isFiltered);
  const failures = "failures" in judgement ? judgement.failures : [];
  const notGreen = (headline: string, next?: string): Assessment => ({
    passing: false,
    headline,
    tree,
    run,
    failures,
    next,
  });
  switch (judgement.is) {
    case "tests-changed":
      return notGreen(
        `not green: ${listSome(judgement.files)} changed while the tests were frozen.`,
        `run ${RETEST}, then \`pawl test\`.`,
      );
    case "failing": {
      if (cycle)
        return notGreen(cycle.name === "red" ? "still red." : "not green.", "fix the code, then run `pawl test`.");
      return notGreen(
        "the tests fail.",
        phase === "reviewing" || phase === "done" ? addStep("Fix the failing tests") : undefined,
      );
    }
    case "red-tests-missing":
      return notGreen(
        "not green: these tests were red, and now were skipped or did not run.",
        `let them run again, or run ${RETEST} to change them.`,
      );
    case "same-source":
      if (cycle?.name !== "red" || workspace.changes(red?.tree ?? tree, tree).length > 0) {
        return notGreen(
          "not green: the tests pass with no change to the source.",
          `make them pass by changing the source, or run ${RETEST}. If the fix needs no source, add \`(no test: <reason>)\` to the step in the plan and run \`pawl amend\`.`,
        );
      }
      markFlaky(workspace, tree);
      workspace.record({ type: "red-withdrawn" });
      return notGreen(
        "not green: the test passed on the files it failed on, so it is flaky and its red is withdrawn.",
        "make it fail every time, then run `pawl test`.",
      );
    case "passing":
      break;
  }
  if (isFiltered)
    return {
      passing: true,
      headline: "this subset passes.",
      tree,
      run,
      next: cycle && "run `pawl test` with no filter: only that opens a commit.",
    };

  // Runner config or a new helper could be what made the tests pass.
  const rigging = [
    ...(sinceRed?.support ?? []),
    ...(sinceRed?.newTests ?? []).filter((path) => !run.tests.some(({ file }) => file === path)),
  ];
  if (red && rigging.length > 0 && (await passOn(session, red.tests, withSourceOf(workspace, tree, red.tree)))) {
    const headline = `not green: with ${listSome(rigging)} as it is now, the red tests pass without the change to the source.`;
    return notGreen(headline, "undo that change, then run `pawl test`.");
  }
  return { passing: true, headline: cycle ? "green." : "the tests pass.", tree, run };
}

import type { TestRun } from "../../lab/test-run.ts";
import { editsBetween } from "../../proof/edits.ts";
import { judgeGreen } from "../../proof/judge.ts";
import { fileOfTypeTest, isTypeTest, typeTests } from "../../proof/type-tests.ts";
import { addStep } from "../../ticket/move-wording.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import type { Session } from "../session.ts";
import { type Assessment, factsFor } from "./assessment.ts";
import { markFlaky } from "./earn-red.ts";
import { labOf } from "./lab.ts";
import { explainUnproved, proveOpenStep } from "./prove-step.ts";
import { requireCommitPasses } from "./try-commit.ts";

const RETEST = '`pawl step retest --why "<reason>"`';

export async function assessGreen(
  session: Session,
  run: TestRun,
  tree: TreeId,
  isFiltered: boolean,
): Promise<Assessment> {
  const { workspace } = session;
  const { cycle, phase } = workspace.state ?? {};
  const red = cycle?.red;
  const sinceRed = cycle?.name === "red" && red ? editsBetween(workspace, red.tree, tree) : undefined;
  const typeFiles = red?.tests.flatMap(({ id }) => (isTypeTest(id) ? fileOfTypeTest(id) : [])) ?? [];
  const types = await typeTests(labOf(session), workspace.config.checks.typecheck, typeFiles);
  const facts = factsFor(workspace, { ...run, tests: [...run.tests, ...types] }, tree);
  const judgement = judgeGreen(facts, red, sinceRed, isFiltered);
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
      const unknown = failures.filter(({ id }) => workspace.state?.baseline?.unknown?.includes(id));
      const doubt =
        unknown.length > 0
          ? ` Not excused as old, since Pawl's copy of the base fails in another way: ${listSome(unknown.map(({ id }) => id))}.`
          : "";
      if (cycle)
        return notGreen(
          `${cycle.name === "red" ? "still red." : "not green."}${doubt}`,
          "fix the code, then run `pawl test`.",
        );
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

  // Anything but source that changed after red could be what made the tests pass.
  const edits = red && editsBetween(workspace, red.tree, tree);
  if (edits && [edits.tests, edits.newTests, edits.expected, edits.support].flat().length > 0) {
    const outcome = await proveOpenStep(session, "test-first", tree);
    if (outcome.result === "failed") {
      if (outcome.failsWithChange) await requireCommitPasses(session, tree, run);
      const { reason, next } = explainUnproved(session, outcome);
      return notGreen(`not green: ${reason}`, next);
    }
  }
  return { passing: true, headline: cycle ? "green." : "the tests pass.", tree, run };
}

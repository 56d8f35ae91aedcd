import type { Failure, TestRun } from "../../lab/test-run.ts";
import { editsBetween } from "../../proof/edits.ts";
import type { GreenJudgement } from "../../proof/judge.ts";
import { judgeGreen } from "../../proof/judge.ts";
import { fileOfTypeTest, isTypeTest, typeTests } from "../../proof/type-tests.ts";
import { addStep } from "../../ticket/move-wording.ts";
import type { Red, TicketState } from "../../ticket/state.ts";
import { isAfterWork } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import type { Session } from "../session.ts";
import { markFlaky } from "./assess-red.ts";
import type { Conclusion } from "./assessment.ts";
import { type Assessment, stepRunOf, touchesTestsOrConfig } from "./assessment.ts";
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
  const cycle = workspace.state?.cycle;
  const red = cycle?.red;
  const sinceRed = red && editsBetween(workspace, red.tree, tree);
  const areTestsFrozen = cycle?.name === "red";

  const withTypes = { ...run, tests: [...run.tests, ...(await redTypeTests(session, red))] };
  const judgement = judgeGreen(
    stepRunOf(workspace, withTypes, tree),
    red,
    areTestsFrozen ? sinceRed : undefined,
    isFiltered,
  );
  const ran = { tree, run, failures: "failures" in judgement ? judgement.failures : [] };

  const passedAsItFailed =
    judgement.is === "same-source" && areTestsFrozen && red && workspace.changes(red.tree, tree).length === 0;
  if (passedAsItFailed) {
    markFlaky(workspace, tree);
    workspace.record({ type: "red-withdrawn" });
    return { ...ran, ...FLAKY, passing: false };
  }
  const shortfall = describeShortfall(judgement, workspace.state);
  if (shortfall) return { ...ran, ...shortfall, passing: false };
  if (isFiltered) {
    const next = cycle && "run `pawl test` with no filter: only that opens a commit.";
    return { ...ran, passing: true, headline: "this subset passes.", next };
  }

  const unproved = sinceRed && touchesTestsOrConfig(sinceRed) ? await proveAgain(session, run, tree) : undefined;
  if (unproved) return { ...ran, ...unproved, passing: false };
  return { ...ran, passing: true, headline: cycle ? "green." : "the tests pass." };
}

const FLAKY: Conclusion = {
  headline: "not green: the test passed on the files it failed on, so it is flaky and its red is withdrawn.",
  next: "make it fail every time, then run `pawl test`.",
};

/** The tests that were red in the type checker are asked of it again. */
function redTypeTests(session: Session, red: Red | undefined) {
  const files = (red?.tests ?? [])
    .map(({ id }) => id)
    .filter(isTypeTest)
    .map(fileOfTypeTest);
  return typeTests(labOf(session), session.workspace.config.checks.typecheck, files);
}

/** Undefined for a run that passes. */
function describeShortfall(judgement: GreenJudgement, state: TicketState | undefined): Conclusion | undefined {
  switch (judgement.is) {
    case "tests-changed":
      return {
        headline: `not green: ${listSome(judgement.files)} changed while the tests were frozen.`,
        next: `run ${RETEST}, then \`pawl test\`.`,
      };
    case "failing":
      return describeFailing(judgement.failures, state);
    case "red-tests-missing":
      return {
        headline: "not green: these tests were red, and now were skipped or did not run.",
        next: `let them run again, or run ${RETEST} to change them.`,
      };
    case "same-source":
      return {
        headline: "not green: the tests pass with no change to the source.",
        next: `make them pass by changing the source, or run ${RETEST}. If the fix needs no source, add \`(no test: <reason>)\` to the step in the plan and run \`pawl amend\`.`,
      };
    case "passing":
      return undefined;
  }
}

function describeFailing(failures: Failure[], state: TicketState | undefined): Conclusion {
  if (!state?.cycle) {
    const next = state && isAfterWork(state) ? addStep("Fix the failing tests") : undefined;
    return { headline: "the tests fail.", next };
  }
  const sentences = [state.cycle.name === "red" ? "still red." : "not green."];
  const unknown = failures.map(({ id }) => id).filter((id) => state.baseline?.unknown?.includes(id));
  if (unknown.length > 0) {
    sentences.push(`Not excused as old, since Pawl's copy of the base fails in another way: ${listSome(unknown)}.`);
  }
  return { headline: sentences.join(" "), next: "fix the code, then run `pawl test`." };
}

/** Undefined if the tests, as they are now, still fail without the change and pass with it. */
async function proveAgain(session: Session, run: TestRun, tree: TreeId): Promise<Conclusion | undefined> {
  const proof = await proveOpenStep(session, "test-first", tree);
  if (proof.result !== "failed") return undefined;
  if (proof.failsWithChange) await requireCommitPasses(session, tree, run);
  const { reason, next } = explainUnproved(session, proof);
  return { headline: `not green: ${reason}`, next };
}

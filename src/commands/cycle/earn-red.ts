import { canFilter } from "../../lab/runners/can-filter.ts";
import { selectSuites } from "../../lab/suites.ts";
import { type Failure, failedTests, passingIds, refsOf, selectionOf, type TestRun } from "../../lab/test-run.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import { editsBetween, sourceLines, withSourceOf } from "../../proof/edits.ts";
import { judgeRed, type StepRun } from "../../proof/judge.ts";
import { typeTests } from "../../proof/type-tests.ts";
import { missingTestsApproval } from "../../ticket/approvals.ts";
import { oldFailuresNamed } from "../../ticket/fold-cycle.ts";
import { type Cycle, currentStep } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requestApproval, type Session } from "../session.ts";
import { type Assessment, factsFor } from "./assessment.ts";
import { labOf } from "./lab.ts";
import { runTests, runTestsOn } from "./run-tests.ts";

export const PARK = "run `pawl park` to set that source aside, see the test fail with `pawl test`, then `pawl unpark`.";

/** Why no run on `tree` could be red, if its source has run ahead of its tests. */
export function sourceAhead(workspace: Workspace, cycle: Cycle, tree: TreeId): Assessment | undefined {
  const { source } = editsBetween(workspace, cycle.start, tree);
  if (source.length === 0) return undefined;
  const refusal = { passing: false, tree, next: PARK };
  if (cycle.name === "needs-test") {
    return {
      ...refusal,
      headline: `not red: ${listSome(source)} changed before a test failed, and code written first earns nothing.`,
    };
  }
  const [lines, limit] = [sourceLines(workspace, cycle.start, tree), workspace.config.limits.stubLines];
  const headline = `not red: ${lines} lines of source changed, and a stub is at most ${limit} (limits.stubLines).`;
  return lines > limit ? { ...refusal, headline } : undefined;
}

/** `isElsewhere`: the run was in the private checkout, in a retest. */
export async function assessRed(
  session: Session,
  run: TestRun,
  tree: TreeId,
  isElsewhere = false,
): Promise<Assessment> {
  const { workspace } = session;
  const facts = factsFor(workspace, run, tree);
  const { fixes } = currentStep(workspace.ticket) ?? {};
  const own = fixes ? oldFailuresNamed(workspace.ticket, fixes) : [];
  const oldFailures = facts.oldFailures.filter((id) => !own.includes(id));
  const ofRun = judgeRed({ ...facts, oldFailures });
  const typeErrors =
    ofRun.is === "already-passes" ? await newTypeErrors(session, facts, isElsewhere ? tree : undefined) : [];
  const judgement = typeErrors.length > 0 ? { is: "red" as const, failures: typeErrors } : ofRun;
  const failures = "failures" in judgement ? judgement.failures : [];
  const result = (headline: string, next?: string): Assessment => ({
    passing: failures.length === 0,
    headline,
    tree,
    run,
    failures,
    next,
  });
  const hasStub = facts.sinceStart.source.length > 0;
  switch (judgement.is) {
    case "no-new-test":
      return result("the tests pass, and none is new or changed.");
    case "already-passes":
      if (isElsewhere) {
        const next =
          "make them check what is missing. If only the test was wrong, run `pawl step done --covered` on unchanged source.";
        return {
          ...result("not red: the new tests pass on the source that the earlier red had.", next),
          passing: false,
        };
      }
      if (hasStub)
        return result(
          "not red: the test passes with the stub.",
          "make the stub do nothing useful, then run `pawl test`.",
        );
      return result(
        "not red: the tests pass on unchanged source.",
        "make the test check what is missing. If the behaviour already exists, run `pawl step done --covered`.",
      );
    case "unrelated":
      return result(
        "not red: these failures are not in a new or changed test.",
        "if they are flaky or the set-up broke, mend that and run `pawl test`. If they failed before the ticket, run `pawl baseline --refresh`.",
      );
    case "broken-by-stub":
      return result(
        "not red: the source change broke tests that passed.",
        "make the stub leave existing behaviour alone, then run `pawl test`.",
      );
    case "unloadable":
      if (isElsewhere)
        return result("not red: the new tests do not load on the source that the earlier red had.", PARK);
      workspace.record({ type: "unloadable", tree });
      return result(
        "needs-stub: the test did not load or compile, or its set-up failed, so it has checked nothing yet.",
      );
    case "red":
      break;
  }

  if (!isElsewhere && typeErrors.length === 0 && (await isFlaky(session, failures, tree, run))) {
    return result(
      "not red: the test has both failed and passed on the same files, so it is flaky.",
      "make it fail every time, then run `pawl test`.",
    );
  }
  if (hasStub && !isElsewhere && (await passesWithoutStub(session, failures, tree, facts.known))) {
    return result(
      "not red: the test passes without the source change, so it is the change that fails it.",
      "run `pawl park`, then `pawl test`.",
    );
  }
  workspace.record({ type: "red", red: { tree, tests: refsOf(failures), weak: run.weakSuites.length > 0 } });
  requestApproval(workspace, missingTestsApproval(workspace.ticket));
  return result("red: the test ran and failed. The tests are frozen now.");
}

/** A test of types passes when it is run, and fails in the type checker. */
async function newTypeErrors(session: Session, { sinceStart }: StepRun, tree: TreeId | undefined): Promise<Failure[]> {
  const { config, ticket } = session.workspace;
  // Where the check already failed, only a new file's errors are surely this step's.
  const files = ticket.baseline?.checks.typecheck ? sinceStart.newTests : [...sinceStart.tests, ...sinceStart.newTests];
  const results = await typeTests(labOf(session), config.checks.typecheck, files, tree);
  return results.filter(({ status }) => status === "failed");
}

/** Runs the failing tests once more, where that can be done without the rest of the suite. */
async function isFlaky(session: Session, red: Failure[], tree: TreeId, { runners }: TestRun): Promise<boolean> {
  const { repo, ticket, config } = session.workspace;
  if (readResult("doneResult", repo, ticket.id, ["flaky", tree])) return true;
  const selection = selectionOf(red);
  const narrows = selectSuites(config.test.suites, selection).every((each) =>
    canFilter(runners[each.suite.name] ?? null),
  );
  if (!selection || !narrows) return false;
  const { run } = await runTests(session, tree, { selection, log: "again.log" });
  const failedAgain = new Set(failedTests(run).map(({ id }) => id));
  const passed = new Set(passingIds(run));
  const flaky = red.some(({ id }) => passed.has(id)) && !red.some(({ id }) => failedAgain.has(id));
  if (flaky) markFlaky(session.workspace, tree);
  return flaky;
}

export const markFlaky = ({ repo, ticket }: Workspace, tree: TreeId): void =>
  saveResult("doneResult", repo, ticket.id, ["flaky", tree], true);

/** Tests that have not changed since they failed to load on the starting source cannot pass on it, and need no run. */
async function passesWithoutStub(
  session: Session,
  red: Failure[],
  tree: TreeId,
  known: ReadonlySet<string>,
): Promise<boolean> {
  const { workspace } = session;
  const { start, unloadable = start } = workspace.ticket.cycle as Cycle;
  const since = editsBetween(workspace, unloadable, tree);
  const failedOnStart = editsBetween(workspace, start, unloadable).source.length === 0;
  const areSameTests = since.tests.length + since.newTests.length + since.support.length === 0;
  if (failedOnStart && areSameTests && !red.some(({ id }) => known.has(id))) return false;
  return passOn(session, red, withSourceOf(workspace, tree, start));
}

async function passOn(session: Session, tests: Failure[], tree: TreeId): Promise<boolean> {
  const passed = new Set(passingIds(await runTestsOn(session, tree, selectionOf(tests))));
  return tests.every(({ id }) => passed.has(id));
}

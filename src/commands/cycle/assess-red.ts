import { canFilter } from "../../lab/runners/can-filter.ts";
import { selectSuites } from "../../lab/suites.ts";
import { type Failure, failedTests, passingIds, refsOf, selectionOf, type TestRun } from "../../lab/test-run.ts";
import { readResult, saveResult } from "../../ledger/results.ts";
import { editsBetween, sourceLines, withSourceOf } from "../../proof/edits.ts";
import type { RedJudgement } from "../../proof/judge.ts";
import { judgeRed, type StepRun } from "../../proof/judge.ts";
import { typeTests } from "../../proof/type-tests.ts";
import { missingTestsApproval } from "../../ticket/approvals.ts";
import { oldFailuresNamed } from "../../ticket/fold-cycle.ts";
import { PARK_THEN_TEST } from "../../ticket/gates.ts";
import { type Cycle, currentStep } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requestApproval, type Session } from "../session.ts";
import type { Conclusion } from "./assessment.ts";
import { type Assessment, knownTests, stepRunOf } from "./assessment.ts";
import { labOf } from "./lab.ts";
import { runTests, runTestsOn } from "./run-tests.ts";

/** Why no run on `tree` could be red, if its source has run ahead of its tests. */
export function sourceAhead(workspace: Workspace, cycle: Cycle, tree: TreeId): Assessment | undefined {
  const { source } = editsBetween(workspace, cycle.start, tree);
  if (source.length === 0) return undefined;
  const refusal = { passing: false, tree, next: PARK_THEN_TEST };
  if (cycle.name === "needs-test") {
    return {
      ...refusal,
      headline: `not red: ${listSome(source)} changed before a test failed, and code written first earns nothing.`,
    };
  }
  const lines = sourceLines(workspace, cycle.start, tree);
  const limit = workspace.config.limits.stubLines;
  const headline = `not red: ${lines} lines of source changed, and a stub is at most ${limit} (limits.stubLines).`;
  return lines > limit ? { ...refusal, headline } : undefined;
}

/** Judges a run of the working files, and records the red if it is one. */
export async function assessRed(session: Session, run: TestRun, tree: TreeId): Promise<Assessment> {
  const { workspace } = session;
  const { judgement, failures, hasStub, isInTypes } = await judgeWithTypes(session, run, tree, undefined);
  const ran = { passing: failures.length === 0, tree, run, failures };
  if (judgement.is === "unloadable") workspace.record({ type: "unloadable", tree });
  if (judgement.is === "already-passes" && hasStub) return { ...ran, ...NOT_RED["passes-with-stub"] };
  if (judgement.is !== "red") return { ...ran, ...NOT_RED[judgement.is] };

  if (!isInTypes && (await isFlaky(session, failures, tree, run))) return { ...ran, ...NOT_RED.flaky };
  if (hasStub && (await passesWithoutStub(session, failures, tree))) return { ...ran, ...NOT_RED["failed-by-stub"] };
  return recordRed(workspace, run, tree, failures);
}

/** After `pawl step retest`: judges the lab's run of `tree`, which has the new tests and not the change. */
export async function assessRetest(session: Session, run: TestRun, tree: TreeId): Promise<Assessment> {
  const { judgement, failures } = await judgeWithTypes(session, run, tree, tree);
  if (judgement.is === "red") return recordRed(session.workspace, run, tree, failures);
  return { passing: false, tree, run, failures, ...NOT_RED_IN_RETEST[judgement.is] };
}

const NOT_RED = {
  "no-new-test": { headline: "the tests pass, and none is new or changed." },
  "already-passes": {
    headline: "not red: the tests pass on unchanged source.",
    next: "make the test check what is missing. If the behaviour already exists, run `pawl step done --covered`.",
  },
  "passes-with-stub": {
    headline: "not red: the test passes with the stub.",
    next: "make the stub do nothing useful, then run `pawl test`.",
  },
  unrelated: {
    headline: "not red: these failures are not in a new or changed test.",
    next: "if they are flaky or the set-up broke, fix that and run `pawl test`. If they failed before the ticket, run `pawl baseline --refresh`.",
  },
  "broken-by-stub": {
    headline: "not red: the source change broke tests that passed.",
    next: "make the stub leave existing behaviour alone, then run `pawl test`.",
  },
  unloadable: {
    headline: "needs-stub: the test did not load or compile, or its set-up failed, so it has checked nothing yet.",
  },
  flaky: {
    headline: "not red: the test has both failed and passed on the same files, so it is flaky.",
    next: "make it fail every time, then run `pawl test`.",
  },
  "failed-by-stub": {
    headline: "not red: the test passes without the source change, so it is the change that fails it.",
    next: "run `pawl park`, then `pawl test`.",
  },
} satisfies Record<string, Conclusion>;

const NOT_RED_IN_RETEST = {
  ...NOT_RED,
  "already-passes": {
    headline: "not red: the new tests pass without your change.",
    next: "make them check what is missing. If only the test was wrong, run `pawl step done --covered` on unchanged source.",
  },
  unloadable: { headline: "not red: the new tests do not load without your change.", next: PARK_THEN_TEST },
} satisfies Record<string, Conclusion>;

/** `typesTree` is what the type checker is asked about, if not the working files. */
async function judgeWithTypes(session: Session, run: TestRun, tree: TreeId, typesTree: TreeId | undefined) {
  const { ticket } = session.workspace;
  const stepRun = stepRunOf(session.workspace, run, tree);
  // The old failures that this step sets out to fix are its red.
  const fixes = currentStep(ticket)?.fixes;
  const toFix = fixes ? oldFailuresNamed(ticket, fixes) : [];
  const ofRun = judgeRed({ ...stepRun, oldFailures: stepRun.oldFailures.filter((id) => !toFix.includes(id)) });

  const typeErrors = ofRun.is === "already-passes" ? await newTypeErrors(session, stepRun, typesTree) : [];
  const isInTypes = typeErrors.length > 0;
  const judgement: RedJudgement = isInTypes ? { is: "red", failures: typeErrors } : ofRun;
  return {
    judgement,
    failures: "failures" in judgement ? judgement.failures : [],
    hasStub: stepRun.sinceStart.source.length > 0,
    isInTypes,
  };
}

function recordRed(workspace: Workspace, run: TestRun, tree: TreeId, failures: Failure[]): Assessment {
  workspace.record({ type: "red", red: { tree, tests: refsOf(failures), weak: run.weakSuites.length > 0 } });
  requestApproval(workspace, missingTestsApproval(workspace.ticket));
  return { passing: false, headline: "red: the test ran and failed. The tests are frozen now.", tree, run, failures };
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
  const canRunAlone = selectSuites(config.test.suites, selection).every((each) =>
    canFilter(runners[each.suite.name] ?? null),
  );
  if (!selection || !canRunAlone) return false;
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
async function passesWithoutStub(session: Session, red: Failure[], tree: TreeId): Promise<boolean> {
  const { workspace } = session;
  const { start, unloadable = start } = workspace.ticket.cycle as Cycle;
  const since = editsBetween(workspace, unloadable, tree);
  const failedOnStart = editsBetween(workspace, start, unloadable).source.length === 0;
  const areSameTests = since.tests.length + since.newTests.length + since.support.length === 0;
  const known = knownTests(workspace);
  if (failedOnStart && areSameTests && !red.some(({ id }) => known.has(id))) return false;
  return passOn(session, red, withSourceOf(workspace, tree, start));
}

async function passOn(session: Session, tests: Failure[], tree: TreeId): Promise<boolean> {
  const passed = new Set(passingIds(await runTestsOn(session, tree, selectionOf(tests))));
  return tests.every(({ id }) => passed.has(id));
}

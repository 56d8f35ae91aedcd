import { relative } from "node:path";
import { operationInProgress } from "../../git/refs.ts";
import { describeFailures, describeProblem, describeTotals } from "../../lab/describe.ts";
import { TEST_LOG } from "../../lab/open.ts";
import { failures, newFailures, type Selection, selectionOf, type TestRun } from "../../lab/test-run.ts";
import { editsBetween, withSourceOf } from "../../proof/edits.ts";
import { lostTests } from "../../proof/judge.ts";
import { missingTestsApproval } from "../../ticket/approvals.ts";
import { askForApproval } from "../../ticket/move-wording.ts";
import type { Red, TicketState } from "../../ticket/state.ts";
import { currentStep, hasPass, isBeforeRed } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { logActivity, scratchFile } from "../../workspace/activity.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requestApproval, type Session } from "../session.ts";
import { assessGreen } from "./assess-green.ts";
import { assessRed, assessRetest, sourceAhead } from "./assess-red.ts";
import { type Assessment, knownTests } from "./assessment.ts";
import { ensureBaseline } from "./baseline.ts";
import { followBase } from "./follow-base.ts";
import { formattedFingerprint } from "./format.ts";
import { notePassing, type RunOptions, runTests, runTestsOn } from "./run-tests.ts";

export type TestOptions = { selection?: Selection; fresh?: boolean | undefined; full?: boolean | undefined };

export const usesFastSuite = ({ state, config }: Workspace): boolean =>
  Boolean(state?.cycle) && config.test.suites.some(({ fast }) => fast);

/** Runs the tests, judges the result and records what it earned. */
export async function testAndRecord(
  session: Session,
  { selection, fresh, full }: TestOptions = {},
): Promise<Assessment> {
  const { workspace } = session;
  const isMerging = operationInProgress(workspace.repo) !== undefined;
  if (!isMerging) followBase(workspace);
  const fast = usesFastSuite(workspace) && !full && !selection;
  const tree = await formattedFingerprint(workspace);
  const assessment = isMerging
    ? await assessInMerge(session, tree, selection)
    : await assess(session, tree, { selection, fresh, fast });
  const { state } = workspace;
  if (!state) return assessment;

  const earnsPass = !selection && !isMerging && state.cycle?.name !== "needs-stub";
  if (!assessment.passing) {
    workspace.record({ type: "failed", tree: assessment.tree, output: describeAssessment(workspace, assessment) });
  } else if (earnsPass && changesRecord(state, assessment.tree, !fast)) {
    workspace.record({ type: "passed", tree: assessment.tree, full: !fast });
  }
  logActivity(workspace, [`test ${assessment.headline.split("\n")[0]}`]);
  return assessment;
}

/** A pass that is already known is not recorded again. */
const changesRecord = (state: TicketState, tree: TreeId, full: boolean) =>
  state.cycle?.name === "red" || Boolean(state.lastFailure) || !hasPass(state, tree, { full });

async function assess(session: Session, before: TreeId, options: RunOptions): Promise<Assessment> {
  const { workspace } = session;
  const cycle = workspace.state?.cycle;
  const needsRed = cycle !== undefined && isBeforeRed(workspace.state);
  if (needsRed && cycle.red) return retest(session, before, cycle.red, options);
  const ahead = needsRed && sourceAhead(workspace, cycle, before);
  if (ahead) return ahead;

  const { run, tree } = await runWithStepTests(session, before, options);
  const problem = noEvidence(run, tree);
  // A run that a new failure cut short can show red. It can never show green.
  const mayShowRed = () =>
    run.problem?.outcome === "incomplete" && newFailures(run, workspace.state?.baseline?.failing ?? []).length > 0;
  if (problem && !mayShowRed()) return problem;
  notePassing(workspace, run);

  if (mayHaveHiddenResults(workspace, run, tree)) {
    await ensureBaseline(session, "tests");
    if (workspace.ticket.baseline) return assess(session, tree, options);
  }
  if (needsBaseline(workspace, run, tree, options)) await ensureBaseline(session, "tests", failures(run));
  // The baseline may have shown that the failure is an old one.
  if (problem && !mayShowRed()) return problem;
  if (needsRed) return assessRed(session, run, tree);

  const approval = workspace.state && missingTestsApproval(workspace.state);
  if (!approval) return assessGreen(session, run, tree, Boolean(options.selection));
  requestApproval(workspace, approval);
  const headline = "still red: the person has yet to read the tests.";
  return { passing: false, headline, tree, run, next: askForApproval(approval.what) };
}

/** The rewritten tests must still fail without the change. If they do, and the change is there, green is judged too. */
async function retest(session: Session, tree: TreeId, red: Red, options: RunOptions): Promise<Assessment> {
  const { workspace } = session;
  const withoutChange = withSourceOf(workspace, tree, red.tree);
  await ensureBaseline(session, "tests");
  const run = await runTestsOn(session, withoutChange, options.selection);
  const assessment = noEvidence(run, tree) ?? (await assessRetest(session, run, withoutChange));
  if (workspace.ticket.cycle?.name !== "red") return { ...assessment, tree };
  if (editsBetween(workspace, withoutChange, tree).source.length === 0) return assessment;

  session.say("The new tests fail without your change, and are frozen again.");
  return assess(session, tree, options);
}

/** The quick lane has no baseline yet, and only that shows whether runner config is what hid the per-test results. */
function mayHaveHiddenResults(workspace: Workspace, run: TestRun, tree: TreeId): boolean {
  const { cycle, baseline } = workspace.state ?? {};
  if (!cycle || baseline || run.weakSuites.length === 0) return false;
  return editsBetween(workspace, cycle.start, tree).support.length > 0;
}

/** Whether there is something to excuse, or the step needs to know which tests there were. */
function needsBaseline(workspace: Workspace, run: TestRun, tree: TreeId, { selection, fast }: RunOptions): boolean {
  const isWhole = !selection && !fast;
  const hasLostTests = isWhole && lostTests({ run, known: knownTests(workspace) }).length > 0;
  if (hasLostTests || failures(run).length > 0) return true;

  // The quick lane has no list of tests yet, nor has a repaired log.
  const { state } = workspace;
  if (!state?.cycle || state.knownTests) return false;
  return currentStep(state)?.mode === "test-first" || editsBetween(workspace, state.cycle.start, tree).tests.length > 0;
}

/** The fast suite may leave out the very tests that the step is about. */
async function runWithStepTests(session: Session, before: TreeId, options: RunOptions) {
  const { run, tree } = await runTests(session, before, options);
  const { cycle } = session.workspace.state ?? {};
  if (!options.fast || !cycle || run.weakSuites.length > 0) return { run, tree };
  const { tests, newTests } = editsBetween(session.workspace, cycle.start, tree);
  const seen = [...run.tests, ...run.loadErrors];
  const changedFiles = [...tests, ...newTests].map((file) => ({ id: file, file }));
  const missed = cycle.red
    ? cycle.red.tests.filter(({ id }) => !seen.some((test) => test.id === id))
    : changedFiles.filter(({ file }) => !seen.some((test) => test.file === file));
  if (missed.length === 0) return { run, tree };

  const extra = await runTests(session, tree, { selection: selectionOf(missed), log: "step-tests.log" });
  const ids = new Set(seen.map(({ id }) => id));
  const isNew = ({ id }: { id: string }) => !ids.has(id);
  const merged = {
    tests: [...run.tests, ...extra.run.tests.filter(isNew)],
    loadErrors: [...run.loadErrors, ...extra.run.loadErrors.filter(isNew)],
  };
  return { run: { ...run, ...merged, ms: run.ms + extra.run.ms }, tree: extra.tree };
}

/** In the middle of a merge the tests help to resolve it, but the files belong to no step yet. */
async function assessInMerge(session: Session, before: TreeId, selection: Selection): Promise<Assessment> {
  const { run, tree } = await runTests(session, before, { selection });
  const next = `finish with \`git ${operationInProgress(session.workspace.repo)} --continue\`, then run \`pawl test\`.`;
  const passing = failures(run).length === 0;
  const headline = passing ? "the tests pass." : "the tests fail.";
  return noEvidence(run, tree) ?? { passing, headline, tree, run, failures: failures(run), next };
}

function noEvidence(run: TestRun, tree: TreeId): Assessment | undefined {
  if (!run.problem) return undefined;
  const headline = `neither red nor green: ${describeProblem(run.problem)}`;
  return { passing: false, headline, tree, run, next: "fix that, then run `pawl test`." };
}

export function describeAssessment(workspace: Workspace, { headline, run, failures = [] }: Assessment): string {
  const log = relative(workspace.repo.root, scratchFile(workspace, TEST_LOG));
  const totals = run && describeTotals(run, workspace.state?.baseline?.failing ?? [], log);
  return [headline, failures.length > 0 && describeFailures(failures), totals].filter(Boolean).join("\n");
}

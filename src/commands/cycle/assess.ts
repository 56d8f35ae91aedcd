import { relative } from "node:path";
import { operationInProgress } from "../../git/refs.ts";
import { describeFailures, describeProblem, describeTotals } from "../../lab/describe.ts";
import { TEST_LOG } from "../../lab/open.ts";
import { failures, newFailures, type Selection, selectionOf, type TestRun } from "../../lab/test-run.ts";
import { editsBetween, withSourceOf } from "../../proof/edits.ts";
import { lostTests } from "../../proof/judge.ts";
import { missingTestsApproval } from "../../ticket/approvals.ts";
import { askForApproval } from "../../ticket/move-wording.ts";
import { currentStep, hasPass } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { logActivity, scratchFile } from "../../workspace/activity.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requestApproval, type Session } from "../session.ts";
import { type Assessment, knownTests } from "./assessment.ts";
import { ensureBaseline } from "./baseline.ts";
import { formattedFingerprint } from "./check-commands.ts";
import { assessGreen } from "./earn-green.ts";
import { assessRed, sourceAhead } from "./earn-red.ts";
import { followBase } from "./follow-base.ts";
import { notePassing, type RunOptions, runTests, runTestsOn } from "./run-tests.ts";

export type TestOptions = { selection?: Selection; fresh?: boolean | undefined; full?: boolean | undefined };

export const usesFastSuite = ({ state, config }: Workspace): boolean =>
  Boolean(state?.cycle) && config.test.suites.some(({ fast }) => fast);

/** Runs the tests, judges the result and records what it earned. */
export async function test(session: Session, { selection, fresh, full }: TestOptions = {}): Promise<Assessment> {
  const { workspace } = session;
  const isMerging = operationInProgress(workspace.repo) !== undefined;
  if (!isMerging) followBase(workspace);
  const fast = usesFastSuite(workspace) && !full && !selection;
  const tree = await formattedFingerprint(workspace);
  const assessment = isMerging
    ? await glance(session, tree, selection)
    : await assess(session, tree, { selection, fresh, fast });
  if (!workspace.state) return assessment;

  const { cycle } = workspace.state;
  const hasStub = cycle?.name === "needs-stub";
  if (!assessment.passing)
    workspace.record({ type: "failed", tree: assessment.tree, output: describeAssessment(workspace, assessment) });
  else if (!selection && !hasStub && !isMerging) {
    const isNews =
      cycle?.name === "red" ||
      workspace.state.lastFailure ||
      !hasPass(workspace.state, assessment.tree, { full: !fast });
    if (isNews) workspace.record({ type: "passed", tree: assessment.tree, full: !fast });
  }
  logActivity(workspace, [`test ${assessment.headline.split("\n")[0]}`]);
  return assessment;
}

async function assess(session: Session, before: TreeId, options: RunOptions): Promise<Assessment> {
  const { workspace } = session;
  const cycle = workspace.state?.cycle;
  const isBeforeRed = cycle?.name === "needs-test" || cycle?.name === "needs-stub";
  if (isBeforeRed && cycle.red) {
    const earlier = withSourceOf(workspace, before, cycle.red.tree);
    await ensureBaseline(session, "tests");
    const run = await runTestsOn(session, earlier, options.selection);
    const retest = noEvidence(run, before) ?? (await assessRed(session, run, earlier, true));
    if (workspace.ticket.cycle?.name !== "red") return { ...retest, passing: false, tree: before };
    if (editsBetween(workspace, earlier, before).source.length === 0) return retest;
    session.say("The new tests fail on the source that the earlier red had, and are frozen again.");
    return assess(session, before, options);
  }
  const ahead = isBeforeRed && sourceAhead(workspace, cycle, before);
  if (ahead) return ahead;

  const { run, tree } = await runWithStepTests(session, before, options);
  const problem = noEvidence(run, tree);
  // A run that a new failure cut short can show red. It can never show green.
  const showsNewFailure = () => newFailures(run, workspace.state?.baseline?.failing ?? []).length > 0;
  if (problem && !(run.problem?.outcome === "incomplete" && showsNewFailure())) return problem;
  notePassing(workspace, run);
  // The quick lane has no baseline yet, and only that shows whether runner config is what hid the per-test results.
  const isUnsure = cycle && run.weakSuites.length > 0 && !workspace.ticket.baseline;
  if (isUnsure && editsBetween(workspace, cycle.start, tree).support.length > 0) {
    await ensureBaseline(session, "tests");
    if (workspace.ticket.baseline) return assess(session, tree, options);
  }
  const hasLost = !options.selection && !options.fast && lostTests({ run, known: knownTests(workspace) }).length > 0;
  // A step that touches tests needs to know which there were. The quick lane has no such list yet, nor has a repaired log.
  const lacksKnownTests =
    cycle &&
    !workspace.ticket.knownTests &&
    (currentStep(workspace.ticket)?.mode === "test-first" ||
      editsBetween(workspace, cycle.start, tree).tests.length > 0);
  if (failures(run).length > 0 || hasLost || lacksKnownTests) await ensureBaseline(session, "tests", failures(run));
  if (problem && !showsNewFailure()) return problem;
  if (isBeforeRed) return assessRed(session, run, tree);

  const hold = workspace.state && missingTestsApproval(workspace.state);
  if (!hold) return assessGreen(session, run, tree, Boolean(options.selection));
  requestApproval(workspace, hold);
  return {
    passing: false,
    headline: "still red: the person has yet to read the tests.",
    tree,
    run,
    next: askForApproval(hold.what),
  };
}

/** The fast suite may leave out the very tests that the step is about. */
async function runWithStepTests(session: Session, before: TreeId, options: RunOptions) {
  const { run, tree } = await runTests(session, before, options);
  const { cycle } = session.workspace.state ?? {};
  if (!options.fast || !cycle || run.weakSuites.length > 0) return { run, tree };
  const { tests, newTests } = editsBetween(session.workspace, cycle.start, tree);
  const seen = [...run.tests, ...run.loadErrors];
  const left = cycle.red
    ? cycle.red.tests.filter(({ id }) => !seen.some((test) => test.id === id))
    : [...tests, ...newTests]
        .filter((path) => !seen.some(({ file }) => file === path))
        .map((file) => ({ id: file, file }));
  if (left.length === 0) return { run, tree };
  const extra = await runTests(session, tree, { selection: selectionOf(left), log: "step-tests.log" });
  const ids = new Set(seen.map(({ id }) => id));
  const isNew = ({ id }: { id: string }) => !ids.has(id);
  const merged = {
    tests: [...run.tests, ...extra.run.tests.filter(isNew)],
    loadErrors: [...run.loadErrors, ...extra.run.loadErrors.filter(isNew)],
  };
  return { run: { ...run, ...merged, ms: run.ms + extra.run.ms }, tree: extra.tree };
}

/** In the middle of a merge the tests help to resolve it, but the files belong to no step yet. */
async function glance(session: Session, before: TreeId, selection: Selection): Promise<Assessment> {
  const { run, tree } = await runTests(session, before, { selection });
  const next = `finish with \`git ${operationInProgress(session.workspace.repo)} --continue\`, then run \`pawl test\`.`;
  const passing = failures(run).length === 0;
  const headline = passing ? "the tests pass." : "the tests fail.";
  return noEvidence(run, tree) ?? { passing, headline, tree, run, failures: failures(run), next };
}

function noEvidence(run: TestRun, tree: TreeId): Assessment | undefined {
  if (!run.problem) return undefined;
  const headline = `neither red nor green: ${describeProblem(run.problem)}`;
  return { passing: false, headline, tree, run, next: "mend that, then run `pawl test`." };
}

export function describeAssessment(workspace: Workspace, { headline, run, failures = [] }: Assessment): string {
  const log = relative(workspace.repo.root, scratchFile(workspace, TEST_LOG));
  const totals = run && describeTotals(run, workspace.state?.baseline?.failing ?? [], log);
  return [headline, failures.length > 0 && describeFailures(failures), totals].filter(Boolean).join("\n");
}

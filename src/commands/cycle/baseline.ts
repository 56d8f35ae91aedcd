import { mainCheckout } from "../../git/locate.ts";
import { describeFailures, describeProblem, describeRun } from "../../lab/describe.ts";
import { type Failure, failures, idsOf, passingIds, type TestRun } from "../../lab/test-run.ts";
import { readList, saveList } from "../../ledger/results.ts";
import { hasTests } from "../../proof/has-tests.ts";
import { calibrate } from "../../proof/old-failures.ts";
import { LOCKFILES } from "../../ticket/config/default-paths.ts";
import { matchesAny } from "../../ticket/config/paths.ts";
import { digest } from "../../util/digest.ts";
import { Refusal } from "../../util/errors.ts";
import type { ContentId, TreeId } from "../../util/ids.ts";
import { count, listSome } from "../../util/text.ts";
import { contentOf } from "../../workspace/files/changes.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { refuseUnlessOverridden, requireApprovalEvenFromPerson, type Session } from "../session.ts";
import { CHECKS, runCheck } from "./check-commands.ts";
import { labOf } from "./lab.ts";
import { runTests, runTestsOn, seenPassing } from "./run-tests.ts";

const isMassFailure = (failing: number, total: number) => failing >= 25 || (failing >= 3 && failing * 2 >= total);

/** Records the tests and checks that fail on `source`, a commit from before the ticket's own work. */
export async function takeBaseline(
  session: Session,
  source: ContentId,
  { isBeforeWork = false, lacksChecks = false } = {},
): Promise<void> {
  const { workspace } = session;
  const { repo, ticket: state } = workspace;
  const tree = workspace.fingerprint();
  const own = isBeforeWork ? [] : workspace.changes(source, tree);
  const isInPlace = own.length === 0;
  const run = isInPlace
    ? (await runTests(session, tree, { fresh: true, toleratesLitter: true })).run
    : await runTestsOn(session, contentOf(workspace, source));
  requireRun(workspace, run);
  const { old, unknown } = isInPlace
    ? { old: idsOf(failures(run)), unknown: [] }
    : await calibrated(session, run, tree);
  const hasNewDependencies = own.some(({ path }) => matchesAny(path, LOCKFILES));
  requireApprovalOfDoubts(session, run, old, hasNewDependencies);
  requirePassingTest(session, run, source);

  const passing = passingIds(run);
  const checks = lacksChecks
    ? {}
    : await failingChecks(session, isInPlace ? tree : contentOf(workspace, source), isInPlace);
  const baseline = {
    mergeBase: state.mergeBase,
    source,
    failing: old,
    unknown,
    checks,
    ...(lacksChecks && { lacksChecks }),
    weakSuites: run.weakSuites,
    passing: saveList(repo, state.id, passing),
  };
  workspace.record({
    type: "baseline",
    baseline,
    knownTests: saveList(repo, state.id, testsToKeep(workspace, passing)),
  });

  const excused = [...old, ...Object.keys(checks)];
  session.say(
    `Baseline: ${passing.length} passing${excused.length > 0 ? `; already failing: ${listSome(excused)}` : ""}.`,
  );
}

function requireRun({ repo }: Workspace, { problem }: TestRun): void {
  if (!problem || problem.outcome === "no-tests") return;
  const setup = mainCheckout(repo) === repo.root ? "" : " `queue.setup` prepares each worker's worktree.";
  const next = `get the test command to run (\`pawl doctor\` checks it), then run this command again.${setup}`;
  throw new Refusal(`no baseline could be recorded: ${describeProblem(problem)}`, next);
}

async function calibrated(session: Session, inLab: TestRun, tree: TreeId) {
  if (failures(inLab).length === 0) return { old: [], unknown: [] };
  const lab = labOf(session);
  const startedAt = Date.parse(session.workspace.ticket.startedAt);
  const working = await lab.runWorkingFiles({ tree, reuses: (_, at) => at >= startedAt, log: "calibration.log" });
  return calibrate(failures(inLab), working, lab);
}

/** With nothing passing, everything would be excused. A plan may set out to mend just that. */
function requirePassingTest(session: Session, run: TestRun, source: ContentId): void {
  const { ticket } = session.workspace;
  if (passingIds(run).length > 0 || run.weakSuites.length > 0 || ticket.steps.some(({ fixes }) => fixes)) return;
  if (seenPassing(session.workspace).size > 0) return;
  if (run.problem && !hasTests(session.workspace, source)) return;
  const reason = `no baseline could be recorded: the project has tests, and none of them passes.\n${describeRun(run)}`;
  const next =
    "get them to run (`pawl doctor` checks the command), then run this command again. If the ticket is to mend them, mark its first step `(fixes: <test>)`.";
  refuseUnlessOverridden(session, "no-passing-tests", reason, next);
}

/** Some failures may be old and may be the ticket's doing, or the machine's. Only the person can excuse those. */
function requireApprovalOfDoubts(session: Session, run: TestRun, old: string[], hasNewDependencies: boolean): void {
  const { workspace } = session;
  const request = {
    subject: `baseline:${digest(old.toSorted())}`,
    what: `${count(old.length, "failing test")} as old failures`,
  };
  const failing = failures(run).filter(({ id }) => old.includes(id));
  if (isMassFailure(failing.length, run.tests.length + run.loadErrors.length)) {
    const reason = `${count(failing.length, "test")} already fail, which looks like a broken set-up.\n${describeFailures(failing, 12)}`;
    const next = `start what the tests need and run this command again. If they really are broken, ask the person to type /pawl:approve first.`;
    requireApprovalEvenFromPerson(session, request, reason, next);
  }
  const fresh = failing.filter(({ id }) => !workspace.ticket.baseline?.failing.includes(id));
  const seen = seenPassing(workspace);
  const passedEarlier = fresh.filter(({ id }) => seen.has(id));
  const next =
    "fix them, then run `pawl test`. If the ticket did not break them, ask the person to type /pawl:approve.";
  if (passedEarlier.length > 0) {
    const reason = `these tests passed earlier in this ticket, so Pawl does not take them for old failures.\n${describeFailures(passedEarlier, 12)}`;
    requireApprovalEvenFromPerson(session, request, reason, next);
  }
  // The lab runs on the dependencies that are installed now, so it cannot show what a new version broke.
  if (fresh.length > 0 && hasNewDependencies) {
    const reason = `the ticket changed its dependencies, so Pawl cannot tell whether these failed before it.\n${describeFailures(fresh, 12)}`;
    requireApprovalEvenFromPerson(session, request, reason, next);
  }
}

/** The tests that may not vanish: those that pass on the base, and those of finished steps. */
function testsToKeep({ repo, ticket }: Workspace, passing: string[]): string[] {
  const onOldBase = new Set(readList(repo, ticket.id, ticket.baseline?.passing));
  const finished = ticket.steps.flatMap(({ done }) => done ?? []);
  const removed = new Set(finished.flatMap(({ lost }) => lost));
  const proved = finished.flatMap(({ tests }) => idsOf(tests));
  const known = ticket.knownTests ? readList(repo, ticket.id, ticket.knownTests) : proved;
  // Tests that the base has dropped since the last baseline were not lost by this ticket.
  const own = finished.length > 0 ? known.filter((id) => !onOldBase.has(id)) : [];
  return [...new Set([...passing, ...own])].filter((id) => !removed.has(id));
}

async function failingChecks(session: Session, tree: TreeId, isInPlace: boolean): Promise<Record<string, string>> {
  const { repo, ticket } = session.workspace;
  const failing: Record<string, string> = {};
  for (const name of CHECKS) {
    const failure = await runCheck(session, name, tree, { isElsewhere: !isInPlace });
    if (failure?.isMissing) session.say(`${name} checks nothing until \`${failure.command}\` is installed.`);
    if (failure) failing[name] = saveList(repo, ticket.id, failure.lines);
  }
  return failing;
}

const isBaselineCurrent = ({ ticket }: Workspace) => ticket.baseline?.mergeBase === ticket.mergeBase;

export function refreshBaseline(session: Session): Promise<void> {
  const { baseline, mergeBase } = session.workspace.ticket;
  return takeBaseline(session, baseline && isBaselineCurrent(session.workspace) ? baseline.source : mergeBase);
}

/** A baseline only excuses things, so a missing or outdated one is taken no sooner than something needs excusing. */
export async function ensureBaseline(
  session: Session,
  toExcuse: "tests" | "checks",
  failing: Failure[] = [],
): Promise<void> {
  const { workspace } = session;
  const { state } = workspace;
  const hasBegun = state && state.lane !== "spike" && state.phase !== "refined" && state.phase !== "planned";
  if (!hasBegun) return;
  const { baseline, knownTests, mergeBase } = state;
  if (!isBaselineCurrent(workspace)) return takeBaseline(session, mergeBase, { lacksChecks: toExcuse === "tests" });
  // A test that could not be calibrated then, because it did not run in the working files, may be now.
  const seen = seenPassing(workspace);
  if (baseline && failing.some(({ id }) => baseline.unknown?.includes(id) && !seen.has(id)))
    return takeBaseline(session, baseline.source, { lacksChecks: true });
  if (toExcuse === "tests" || !baseline?.lacksChecks) return;
  const checks = await failingChecks(session, contentOf(workspace, baseline.source), false);
  workspace.record({
    type: "baseline",
    baseline: { ...baseline, checks, lacksChecks: false },
    knownTests: knownTests ?? baseline.passing,
  });
}

import { type Failure, failures, idsOf, passingIds, type TestRun } from "../../lab/test-run.ts";

import { readList, saveList } from "../../ledger/results.ts";
import { calibrate } from "../../proof/old-failures.ts";
import { LOCKFILES } from "../../ticket/config/default-paths.ts";
import { matchesAny } from "../../ticket/config/globs.ts";
import { isBeforeWork } from "../../ticket/state.ts";
import type { ContentId, TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import { contentOf } from "../../workspace/files/changes.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { enforce, type Session } from "../session.ts";
import { doubtfulFailuresBlocker, noPassingTestBlocker, requireRun } from "./baseline-gates.ts";
import { CHECKS, runCheck } from "./check-commands.ts";
import { labOf } from "./lab.ts";
import { runTests, runTestsOn, seenPassing } from "./run-tests.ts";

/** Records the tests and checks that fail on `source`, a commit from before the ticket's own work. */
export async function takeBaseline(
  session: Session,
  source: ContentId,
  { usesWorkingFiles = false, lacksChecks = false } = {},
): Promise<void> {
  const { workspace } = session;
  const { repo, ticket: state } = workspace;
  const tree = workspace.fingerprint();
  const own = usesWorkingFiles ? [] : workspace.changes(source, tree);
  const isInPlace = own.length === 0;
  const run = isInPlace
    ? (await runTests(session, tree, { fresh: true, toleratesLeftovers: true })).run
    : await runTestsOn(session, contentOf(workspace, source));
  requireRun(workspace, run);
  const { old, unknown } = isInPlace
    ? { old: idsOf(failures(run)), unknown: [] }
    : await calibrated(session, run, tree);
  const hasNewDependencies = own.some(({ path }) => matchesAny(path, LOCKFILES));
  enforce(session, doubtfulFailuresBlocker(workspace, run, old, hasNewDependencies));
  enforce(session, noPassingTestBlocker(workspace, run, source));

  const passing = passingIds(run);
  const content = isInPlace ? tree : contentOf(workspace, source);
  const checks = lacksChecks ? {} : await failingChecks(session, content, isInPlace);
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
  const alreadyFailing = excused.length > 0 ? `; already failing: ${listSome(excused)}` : "";
  session.say(`Baseline: ${passing.length} passing${alreadyFailing}.`);
}

async function calibrated(session: Session, inLab: TestRun, tree: TreeId) {
  if (failures(inLab).length === 0) return { old: [], unknown: [] };
  const lab = labOf(session);
  const startedAt = Date.parse(session.workspace.ticket.startedAt);
  const working = await lab.runWorkingFiles({ tree, reuses: (_, at) => at >= startedAt, log: "calibration.log" });
  return calibrate(failures(inLab), working, lab);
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
  if (!state || state.lane === "spike" || isBeforeWork(state)) return;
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

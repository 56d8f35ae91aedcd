import { committedSinceLastStep } from "../artifacts/history.ts";
import { digest } from "../base/digest.ts";
import { Refusal } from "../base/errors.ts";
import { count, listSome } from "../base/text.ts";
import { LOCKFILES } from "../config/default-paths.ts";
import { isCode, matchesAny } from "../config/paths.ts";
import { inCheckout } from "../git/checkout.ts";
import { mainCheckout } from "../git/locate.ts";
import { borrow } from "../git/trees.ts";
import { failures, passingIds } from "../lab/test-run.ts";
import { readList, saveList } from "../store/results.ts";
import { ticketStart } from "../workspace/content.ts";
import { needPersonToSee, type Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { runChecks } from "./check-commands.ts";
import { describeFailures, describeProblem } from "./report.ts";
import { runTests, runTestsOn } from "./run-tests.ts";

const isMassFailure = (failing: number, total: number) => failing >= 25 || (failing >= 3 && failing * 2 >= total);

/** Records the tests and checks that fail on `source`, a commit from before the ticket's own work. */
export async function takeBaseline(
  session: Session,
  source: string,
  { isBeforeWork = false, lacksChecks = false } = {},
): Promise<void> {
  const { workspace } = session;
  const { repo } = workspace;
  const state = workspace.ticket;
  const tree = workspace.fingerprint();
  const own = isBeforeWork ? [] : workspace.changes(source, tree).filter(({ kind }) => isCode(kind));
  const isInPlace = own.length === 0;
  const run = isInPlace
    ? (await runTests(session, tree, { fresh: true, toleratesLitter: true })).run
    : await runTestsOn(session, source);
  if (run.problem && run.problem.outcome !== "no-tests") {
    const setup = mainCheckout(repo) === repo.root ? "" : " `queue.setup` prepares each worker's worktree.";
    const next = `get the test command to run (\`pawl doctor\` checks it), then run this command again.${setup}`;
    throw new Refusal(`no baseline could be recorded: ${describeProblem(run.problem, workspace.config)}`, next);
  }

  const passing = passingIds(run);
  // Tests that the base has dropped since the last baseline were not lost by this ticket.
  const stillThere = new Set(passing);
  const dropped = new Set(readList(repo, state.id, state.baseline?.passing).filter((id) => !stillThere.has(id)));
  const hasOwnTests = state.knownTests && state.steps.some((step) => step.done);
  const known = hasOwnTests ? readList(repo, state.id, state.knownTests).filter((id) => !dropped.has(id)) : passing;
  // What a step has mended still fails on the base.
  const mended = new Set(known.filter((id) => !stillThere.has(id)));
  const failing = failures(run).flatMap(({ id }) => (mended.has(id) ? [] : id));
  const request = {
    subject: `baseline:${digest(failing.toSorted())}`,
    what: `${count(failing.length, "failing test")} as old failures`,
  };
  if (isMassFailure(failing.length, run.tests.length + run.loadErrors.length)) {
    const reason = `${count(failing.length, "test")} already fail, which looks like a broken set-up.\n${describeFailures(failures(run), 12)}`;
    const next = `start what the tests need and run this command again. If they really are broken, ask the person to type /pawl:approve first.`;
    needPersonToSee(session, request, reason, next);
  }
  // A checkout runs on the dependencies that are installed now, so it cannot show what a new version broke.
  const unexplained = failures(run).filter(({ id }) => failing.includes(id) && !state.baseline?.failing.includes(id));
  if (unexplained.length > 0 && own.some(({ path }) => matchesAny(path, LOCKFILES))) {
    const reason = `the ticket changed its dependencies, so Pawl cannot tell whether these failed before it.\n${describeFailures(unexplained, 12)}`;
    const next = "fix them, then run `pawl test`. If they did fail before, ask the person to type /pawl:approve.";
    needPersonToSee(session, request, reason, next);
  }
  const checks = lacksChecks ? {} : await failingChecks(session, source, isInPlace ? tree : undefined);

  const { weakSuites } = run;
  const baseline = {
    mergeBase: state.mergeBase,
    source,
    failing,
    checks,
    ...(lacksChecks && { lacksChecks }),
    weakSuites,
    passing: saveList(repo, state.id, passing),
  };
  workspace.record({ type: "baseline", baseline, knownTests: saveList(repo, state.id, known) });

  const old = [...failing, ...Object.keys(checks)];
  session.say(`Baseline: ${passing.length} passing${old.length > 0 ? `; already failing: ${listSome(old)}` : ""}.`);
}

/** Runs in the working files if their fingerprint is given, and otherwise in a checkout of `source`. */
async function failingChecks({ workspace, say }: Session, source: string, tree?: string) {
  const { repo, ticket } = workspace;
  const broken = await (tree
    ? runChecks(workspace, repo, tree)
    : inCheckout(repo, source, (at) => runChecks(workspace, at)));
  for (const { name, command, isMissing } of broken) {
    if (isMissing) say(`${name} checks nothing until \`${command}\` is installed.`);
  }
  return Object.fromEntries(broken.map(({ name, lines }) => [name, saveList(repo, ticket.id, lines)]));
}

const isBaselineCurrent = ({ ticket }: Workspace) => ticket.baseline?.mergeBase === ticket.mergeBase;

export function refreshBaseline(session: Session): Promise<void> {
  const { baseline, mergeBase } = session.workspace.ticket;
  return takeBaseline(session, baseline && isBaselineCurrent(session.workspace) ? baseline.source : mergeBase);
}

/** A baseline only excuses things, so a missing or outdated one is taken no sooner than something needs excusing. */
export async function ensureBaseline(session: Session, toExcuse: "tests" | "checks"): Promise<void> {
  const { workspace } = session;
  const { state } = workspace;
  const hasBegun = state && state.lane !== "spike" && state.phase !== "refined" && state.phase !== "planned";
  if (!hasBegun) return;
  const { baseline, knownTests, mergeBase } = state;
  if (!isBaselineCurrent(workspace)) return takeBaseline(session, mergeBase, { lacksChecks: toExcuse === "tests" });
  if (toExcuse === "tests" || !baseline?.lacksChecks) return;
  const checks = await failingChecks(session, baseline.source);
  workspace.record({
    type: "baseline",
    baseline: { ...baseline, checks, lacksChecks: false },
    knownTests: knownTests ?? baseline.passing,
  });
}

/** After a merge or rebase, moves the step's starting point, so that the base's changes do not count as the step's. */
export function followBase(workspace: Workspace): void {
  const { state, repo } = workspace;
  if (!state || state.lane === "spike") return;
  const mergeBase = ticketStart(workspace);
  if (mergeBase === state.mergeBase) return;
  const byBase = new Set(
    workspace
      .changes(state.mergeBase, mergeBase)
      .filter(({ kind }) => isCode(kind))
      .map(({ path }) => path),
  );
  const { start, red } = state.cycle ?? {};
  // HEAD's version of source that the step has already committed would make that work part of its own start.
  const committed = red ? committedSinceLastStep(repo, state.base) : [];
  const isFromBase = (path: string) =>
    byBase.has(path) && !(committed.includes(path) && workspace.kindOf(path) === "source");
  const isTest = (path: string) => isFromBase(path) && workspace.kindOf(path) === "test";
  workspace.record({
    type: "base-moved",
    mergeBase,
    start: start && borrow(repo, start, "HEAD", isFromBase),
    red: red && borrow(repo, borrow(repo, red.tree, "HEAD", isFromBase), workspace.fingerprint(), isTest),
  });
}

import { writeFileSync } from "node:fs";
import { digest } from "../base/digest.ts";
import { Refusal } from "../base/errors.ts";
import { listSome } from "../base/text.ts";
import type { Suite } from "../config/config.ts";
import { LOCKFILES } from "../config/default-paths.ts";
import { matchesAny } from "../config/paths.ts";
import { inCheckout } from "../git/checkout.ts";
import { listTree } from "../git/trees.ts";
import type { SuiteResult } from "../lab/runners/result.ts";
import { newFailures, type Run } from "../lab/test-run.ts";
import { deskFolder } from "../store/layout.ts";
import { readList, readResult, saveResult } from "../store/results.ts";
import { scratchFile } from "../workspace/activity.ts";
import type { Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { combine, type Filter, requestFor, requireReady, runRedacted, type SuiteRun, selectSuites } from "./suites.ts";

export type RunOptions = {
  filter?: Filter;
  fast?: boolean | undefined;
  fresh?: boolean | undefined;
  /** The log's name, so that a second look does not replace the log of the run that the agent asked for. */
  log?: string;
  /** Take files that the run leaves behind for its own output. */
  toleratesLitter?: boolean;
};

export const TEST_LOG = "test.log";

function perTestSuites({ state, config, repo }: Workspace): string[] {
  if (!state?.baseline || (readList(repo, state.id, state.knownTests).length === 0 && state.cycle?.red?.weak !== false))
    return [];
  return config.test.suites.map(({ name }) => name).filter((name) => !state.baseline?.weakSuites.includes(name));
}

function resultKey({ repo }: Workspace, { name, command, cwd, report, inputs }: Suite, tree: string) {
  const content = inputs ? digest(listTree(repo, tree).filter(({ path }) => matchesAny(path, inputs))) : tree;
  return [name, command, cwd, report, content];
}

/** A stored result serves if it passed, or if it came from a run that ended after `since`: that is how one is joined. */
function storedRun(
  workspace: Workspace,
  suite: Suite,
  tree: string,
  fresh: boolean,
  since: number,
): SuiteRun | undefined {
  const { state, repo } = workspace;
  const stored = state && readResult<SuiteResult>(repo, state.id, resultKey(workspace, suite, tree));
  if (!stored) return undefined;
  const reused = { suite, result: stored.result, reused: true };
  const run = combine([reused]);
  const redIds = state.cycle?.red?.tests.map(({ id }) => id) ?? [];
  const excused = state.baseline?.failing.filter((id) => !redIds.includes(id)) ?? [];
  const passed = !run.problem && newFailures(run, excused).length === 0;
  return stored.at > since || (passed && !fresh) ? reused : undefined;
}

/** Runs the tests on the working files, whose fingerprint is `before`. The run may write snapshots, and so move it. */
export async function runTests(
  session: Session,
  before: string,
  options: RunOptions = {},
): Promise<{ run: Run; tree: string }> {
  const { workspace } = session;
  const { repo, config, state } = workspace;
  const started = Date.now();
  const suites = config.test.suites.map((suite) => ({
    ...suite,
    command: (options.fast && suite.fast) || suite.command,
  }));
  const selected = selectSuites(suites, options.filter);
  const stored = (suite: Suite) =>
    options.filter ? undefined : storedRun(workspace, suite, before, !!options.fresh, started);
  const ready = selected.flatMap(({ suite }) => stored(suite) ?? []);
  if (ready.length === selected.length) return { run: combine(ready, perTestSuites(workspace)), tree: before };

  const { withLock } = await import("../store/lock.ts");
  const runAll = async () => {
    const logFile = scratchFile(workspace, options.log ?? TEST_LOG);
    const runs: SuiteRun[] = [];
    for (const { suite, filter } of selected) {
      const reused = stored(suite);
      if (!reused && runs.every((run) => run.reused)) {
        await requireReady(session);
        writeFileSync(logFile, "");
      }
      runs.push(reused ?? { suite, result: await runRedacted(requestFor(session, suite, repo, filter, logFile)) });
    }
    const tree = settledTree(session, before, options);
    for (const { suite, result, reused } of runs) {
      if (state && !reused && !options.filter) saveResult(repo, state.id, resultKey(workspace, suite, tree), result);
    }
    return { run: combine(runs, perTestSuites(workspace)), tree };
  };
  return withLock(deskFolder(repo, "test-run"), runAll, () => session.say("Joining the test run that is under way."));
}

function settledTree({ workspace, say }: Session, before: string, { toleratesLitter }: RunOptions): string {
  const after = workspace.fingerprint();
  const moved = workspace
    .changes(before, after)
    .filter(({ kind, path }) => kind !== "generated" && !matchesAny(path, LOCKFILES));
  if (moved.every(({ kind }) => kind === "free")) return after;
  const files = listSome(moved.map(({ path }) => path));
  const remedy = "If the tests write them, add them to .gitignore";
  if (!toleratesLitter && workspace.state) {
    throw new Refusal(
      `the run does not count, because ${files} changed while it ran.`,
      `run \`pawl test\` again. ${remedy} first.`,
    );
  }
  say(`${files} changed during the run. ${remedy}.`);
  return before;
}

/** Runs the tests on other content than the working files, in a temporary checkout. */
export async function runTestsOn(session: Session, tree: string, filter?: Filter): Promise<Run> {
  const { workspace } = session;
  await requireReady(session);
  const logFile = scratchFile(workspace, "checkout.log");
  writeFileSync(logFile, "");
  return inCheckout(workspace.repo, tree, async (checkout) => {
    const runs: SuiteRun[] = [];
    for (const each of selectSuites(workspace.config.test.suites, filter)) {
      runs.push({
        suite: each.suite,
        result: await runRedacted(requestFor(session, each.suite, checkout, each.filter, logFile)),
      });
    }
    return combine(runs, perTestSuites(workspace));
  });
}

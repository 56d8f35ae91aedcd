import { posix } from "node:path";
import { WORKTREES_FOLDER } from "../host/conventions/folders.ts";
import type { Suite } from "../ticket/config/config.ts";
import type { SuiteResult } from "./runners/result.ts";
import { idIn, type Selection, type TestRun, WHOLE_SUITE, withNoTestsProblem } from "./test-run.ts";

/** `selection` is in the suite's own terms. */
export type SelectedSuite = { suite: Suite; selection: Selection };

export type SuiteRun = { suite: Suite; result: SuiteResult; reused?: boolean; loadedOwnSource?: boolean };

/** The suites that `selection` concerns. */
export function selectSuites(suites: Suite[], selection: Selection): SelectedSuite[] {
  if (!selection || !("files" in selection)) return suites.map((suite) => ({ suite, selection }));
  const selected = suites.flatMap((suite) => {
    const files = selection.files.map((file) => posix.relative(`/${suite.cwd ?? ""}`, `/${file}`) || ".");
    const inside = files.filter((file) => !file.startsWith(".."));
    return inside.length > 0 ? [{ suite, selection: { files: inside } }] : [];
  });
  return selected.length > 0 ? selected : selectSuites(suites, undefined);
}

/** A runner that searches dot folders also finds the tests of the workers, whose worktrees are inside this one. */
export const isOwn = ({ file }: { file?: string }): boolean => !file?.startsWith(`${WORKTREES_FOLDER}/`);

export function combine(runs: SuiteRun[]): TestRun {
  const run: TestRun = {
    tests: [],
    loadErrors: [],
    weakSuites: [],
    runners: {},
    ms: 0,
    reused: runs.every(({ reused }) => reused),
  };
  for (const { suite, result, reused } of runs) {
    const inSuite = <T extends { id: string; file?: string }>(item: T): T => ({
      ...item,
      id: idIn(suite.name, item.id),
      ...(item.file && { file: posix.join(suite.cwd ?? "", item.file) }),
    });
    const { outcome, runner, exitCode, tail } = result;
    run.runners[suite.name] = runner;
    run.ms += reused ? 0 : result.ms;
    run.tests = run.tests.concat(result.tests.map(inSuite).filter(isOwn));
    run.loadErrors.push(...result.loadErrors.map(inSuite).filter(isOwn));
    if (outcome !== "ran" && outcome !== "no-tests")
      run.problem ??= { outcome, tail, suite: suite.name, timeoutSeconds: result.timeoutSeconds };
    const gaveOnlyExitCode = outcome === "ran" && runner === null;
    if (!gaveOnlyExitCode) continue;
    run.weakSuites.push(suite.name);
    run.tests.push(inSuite({ id: WHOLE_SUITE, status: exitCode === 0 ? "passed" : "failed", message: tail }));
  }
  return withNoTestsProblem(run, runs.at(-1)?.result.tail ?? "");
}

import type { TestRef } from "../ticket/state.ts";
import type { LoadError, SuiteOutcome, TestResult } from "./runners/result.ts";

/** The one test that stands for a suite whose runner gives only an exit code. */
export const WHOLE_SUITE = "(whole suite)";

/** The load error that stands for a failed build of what the tests need. */
export const BUILD = "(build)";

/** Test files or folders relative to the repository's root, or a part of a test's name. Undefined selects all. */
export type Selection = { files: string[] } | { name: string } | undefined;

export const idIn = (suite: string, id: string): string => (suite ? `${suite}: ${id}` : id);

/** The results of all suites together. Ids carry the suite's name, and files are relative to the repository. */
export type TestRun = {
  tests: TestResult[];
  loadErrors: LoadError[];
  /** Why the run is no evidence. */
  problem?:
    | { outcome: Exclude<SuiteOutcome, "ran">; suite: string; tail: string; timeoutSeconds?: number | undefined }
    | undefined;
  /** The suites whose runner gave only an exit code. */
  weakSuites: string[];
  /** By suite. */
  runners: Record<string, string | null>;
  ms: number;
  reused: boolean;
};

export type Failure = { id: string; file?: string | undefined; message?: string | undefined };

export const idsOf = (tests: readonly Failure[]): string[] => tests.map(({ id }) => id);

/** What is stored of each test. */
export const refsOf = (tests: readonly Failure[]): TestRef[] => tests.map(({ id, file }) => ({ id, file }));

export const hasSuiteOf = (run: TestRun, { id }: Failure): boolean =>
  Object.keys(run.runners).some((suite) => id.startsWith(idIn(suite, "")));

export const unloadable = (run: TestRun): Failure[] => [
  ...run.loadErrors,
  ...run.tests.filter(({ status }) => status === "unloadable"),
];

export const failedTests = (run: TestRun): Failure[] => run.tests.filter(({ status }) => status === "failed");

export const failures = (run: TestRun): Failure[] => [...unloadable(run), ...failedTests(run)];

export const passingTests = (run: TestRun): TestResult[] => run.tests.filter(({ status }) => status === "passed");

export const passingIds = (run: TestRun): string[] => idsOf(passingTests(run));

/** A failing exit code or build is never excused as old, since any new failure could hide behind it. */
export const newFailures = (run: TestRun, old: readonly string[]): Failure[] =>
  failures(run).filter(({ id }) => id.endsWith(WHOLE_SUITE) || id.endsWith(BUILD) || !old.includes(id));

/** Narrows a run to the files of `tests`, if each has one. */
export function selectionOf(tests: Failure[]): Selection {
  const files = tests.flatMap(({ file }) => file ?? []);
  return files.length === tests.length ? { files: [...new Set(files)] } : undefined;
}

export function withNoTestsProblem(run: TestRun, tail: string): TestRun {
  const hasResults = run.loadErrors.length > 0 || run.tests.some(({ status }) => status !== "skipped");
  return hasResults || run.problem ? run : { ...run, problem: { outcome: "no-tests", suite: "", tail } };
}

/** `suites` have given per-test results before. One that now gives only an exit code never got as far as its tests. */
export function expectingPerTestResults(run: TestRun, suites: string[]): TestRun {
  const ids = run.weakSuites.filter((suite) => suites.includes(suite)).map((suite) => idIn(suite, WHOLE_SUITE));
  if (ids.length === 0) return run;
  const exits = run.tests.filter(({ id }) => ids.includes(id));
  const failed = exits.filter(({ status }) => status === "failed").map(({ id, message = "" }) => ({ id, message }));
  const corrected = {
    ...run,
    tests: run.tests.filter((test) => !exits.includes(test)),
    loadErrors: [...run.loadErrors, ...failed],
    weakSuites: run.weakSuites.filter((suite) => !suites.includes(suite)),
  };
  return withNoTestsProblem(corrected, exits.at(-1)?.message ?? "");
}

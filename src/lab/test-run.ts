import type { LoadError, Outcome, TestResult } from "./runners/result.ts";

/** The one test that stands for a suite whose runner gives only an exit code. */
export const WHOLE_SUITE = "(whole suite)";

/** The results of all suites together. Ids carry the suite's name, and files are relative to the repository. */
export type Run = {
  tests: TestResult[];
  loadErrors: LoadError[];
  /** Why the run is no evidence. */
  problem?: { outcome: Exclude<Outcome, "ran">; suite: string; tail: string } | undefined;
  weakSuites: string[];
  /** By suite. */
  runners: Record<string, string | null>;
  ms: number;
  reused: boolean;
};

export type Failure = { id: string; file?: string | undefined; message?: string | undefined };

export const unloadable = (run: Run): Failure[] => [
  ...run.loadErrors,
  ...run.tests.filter(({ status }) => status === "unloadable"),
];

export const failedTests = (run: Run): Failure[] => run.tests.filter(({ status }) => status === "failed");

export const failures = (run: Run): Failure[] => [...unloadable(run), ...failedTests(run)];

export const passingIds = (run: Run): string[] =>
  run.tests.filter(({ status }) => status === "passed").map(({ id }) => id);

/** A failing exit code is never excused as old, since any new failure could hide behind it. */
export const newFailures = (run: Run, old: readonly string[]): Failure[] =>
  failures(run).filter(({ id }) => id.endsWith(WHOLE_SUITE) || !old.includes(id));

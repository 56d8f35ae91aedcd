export const TEST_STATUSES = ["passed", "failed", "skipped", "unloadable"] as const;

/** How much of a failure's message is kept. */
export const MESSAGE_CHARACTERS = 2000;

export type TestResult = {
  /** Unique within a suite, and the same from run to run, in any checkout, filtered or not. */
  id: string;
  /** Relative to the suite's folder, with forward slashes. Absent where the runner does not say. */
  file?: string;
  /** `unloadable`: it ran into an import, compile or syntax error, or its set-up failed, so it checked nothing. */
  status: (typeof TEST_STATUSES)[number];
  message?: string;
};

/** A file or package that failed to load or compile, so that its tests did not run. */
export type LoadError = { id: string; file?: string; message: string };

export type Results = {
  tests: TestResult[];
  loadErrors: LoadError[];
  /**
   * The real, absolute paths of the code that the tests loaded, less the language's own library and anything under
   * `node_modules`. Absent unless every runner of the command can tell. What a test loads in a process or a worker
   * thread that it starts itself is not included.
   */
  loaded?: string[] | undefined;
};

/**
 * Only `ran` is evidence. `crashed` includes a failing exit code that no result accounts for. `incomplete`: a failure
 * kept later tests from running, and `tail` ends with the remedy.
 */
export type SuiteOutcome = "ran" | "no-tests" | "timeout" | "crashed" | "cannot-start" | "incomplete" | "wrong-code";

export type SuiteResult = Results & {
  outcome: SuiteOutcome;
  /** Null for an unknown runner, which is judged on `exitCode` alone and has no `tests`. */
  runner: string | null;
  exitCode: number | null;
  /** The last lines of output, without colour codes. */
  tail: string;
  ms: number;
  /** The limit that it ran under. */
  timeoutSeconds?: number;
};

export type SuiteRequest = {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  /** All output is appended here. */
  logFile: string;
  /** A JUnit XML, TRX or TAP file (or glob) that the command writes, relative to `cwd`. */
  report?: string | undefined;
  /** Test files or folders relative to `cwd`, or else a part of a test's name. */
  filter?: { files: string[] } | { name: string } | undefined;
  /** Receives output as it comes, for a person at a terminal. */
  onOutput?: ((text: string) => void) | undefined;
};

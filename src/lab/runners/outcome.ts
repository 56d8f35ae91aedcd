import type { CommandResult } from "../../process/run-command.ts";
import type { Findings } from "./findings.ts";
import type { Outcome } from "./result.ts";

/** How make, pnpm, Yarn and Python say that a program is missing, where a shell would exit with 127. */
const MISSING_PROGRAM = /^make.*\] Error 127$|^\S*python\S*: No module named \S+$|Command "\S+" not found\.?$/m;
/** Mocha and Node give up when they find no test file. */
const NO_TEST_FILES = /^Error: No test files found|^Could not find '.*'$/m;
/** Without .PHONY, a folder named `test` satisfies `make test`. */
const MAKE_DID_NOTHING = /^make: (.* is up to date|Nothing to be done for .*)\.$/;

export const hasFailures = ({ tests, loadErrors }: Findings): boolean =>
  loadErrors.length > 0 || tests.some(({ status }) => status === "failed" || status === "unloadable");

/** A build that failed before any test is no such stop: its load errors say that nothing ran. */
export function stoppedAtFailure({ exitCode }: CommandResult, findings: Findings): boolean {
  const hasStarted = findings.tests.length > 0 || Boolean(findings.finished);
  return Boolean(exitCode) && hasStarted && hasFailures(findings);
}

export function outcomeOf({ exitCode, timedOut, tail }: CommandResult, findings: Findings): Outcome {
  const isEmpty = findings.tests.length === 0 && findings.loadErrors.length === 0;
  if (timedOut) return "timeout";
  if (exitCode === 126 || exitCode === 127) return "cannot-start";
  if (exitCode && isEmpty && MISSING_PROGRAM.test(tail)) return "cannot-start";
  if (MAKE_DID_NOTHING.test(tail)) return "no-tests";
  if (exitCode === null || findings.crashes.length > 0) return "crashed";
  // A shell reports a child killed by a signal as 128 plus its number.
  if (findings.runners.length === 0) return exitCode > 128 && exitCode < 160 ? "crashed" : "ran";
  if (hasFailures(findings)) return "ran";
  if (isEmpty && (exitCode === 0 || findings.finished || NO_TEST_FILES.test(tail))) return "no-tests";
  return exitCode === 0 ? "ran" : "crashed";
}

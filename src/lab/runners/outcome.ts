import type { CommandResult } from "../../util/process/run-command.ts";
import type { SuiteOutcome } from "./result.ts";
import { hasFailures, type RunnerResults } from "./runner-results.ts";

/** A shell's exit codes for a program that it cannot run, or cannot find. */
const CANNOT_START = [126, 127];
/** How make, Python, pnpm and Yarn say that a program is missing. */
const MISSING_PROGRAM = /^make.*\] Error 127$|^\S*python\S*: No module named \S+$|Command "\S+" not found\.?$/m;
/** Mocha and Node give up when they find no test file. */
const NO_TEST_FILES = /^Error: No test files found|^Could not find '.*'$/m;
/** Without .PHONY, a folder named `test` satisfies `make test`. */
const MAKE_DID_NOTHING = /^make: (.* is up to date|Nothing to be done for .*)\.$/;

/** A shell reports a child killed by a signal as 128 plus its number. */
const isFromSignal = (exitCode: number): boolean => exitCode > 128 && exitCode < 160;

/** A build that failed before any test is no such stop: its load errors say that nothing ran. */
export function stoppedAtFailure({ exitCode }: CommandResult, results: RunnerResults): boolean {
  const hasStarted = results.tests.length > 0 || Boolean(results.finished);
  return Boolean(exitCode) && hasStarted && hasFailures(results);
}

export function outcomeOf({ exitCode, timedOut, tail }: CommandResult, results: RunnerResults): SuiteOutcome {
  const isEmpty = results.tests.length === 0 && results.loadErrors.length === 0;
  if (timedOut) return "timeout";
  if (exitCode && CANNOT_START.includes(exitCode)) return "cannot-start";
  if (exitCode && isEmpty && MISSING_PROGRAM.test(tail)) return "cannot-start";
  if (MAKE_DID_NOTHING.test(tail)) return "no-tests";
  if (exitCode === null || results.crashes.length > 0) return "crashed";
  if (results.runners.length === 0) return isFromSignal(exitCode) ? "crashed" : "ran";
  if (hasFailures(results)) return "ran";
  if (isEmpty && (exitCode === 0 || results.finished || NO_TEST_FILES.test(tail))) return "no-tests";
  return exitCode === 0 ? "ran" : "crashed";
}

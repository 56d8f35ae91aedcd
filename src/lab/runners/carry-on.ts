// Whatever starts several runners (a shell, make, a workspace, a task runner) tends to stop at the first that fails.
// So Pawl can tell runners to "carry on": one whose failures are recorded exits with 0, and Pawl restores the failure
// at the end. That is safe only if nothing but tests depends on the exit code, which the command's steps tell.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type CommandStep, runsTests } from "./steps/steps.ts";

export type RunPlan = {
  carriesOn: boolean;
  /** How many runners a whole run starts, at least. */
  runners: number;
  /** Whether the command may also run tests whose results Pawl does not record. */
  mayRunUnrecordedTests: boolean;
  /** A command that must not run after a failure. */
  waitsForSuccess: string | undefined;
  /** A command that may hold tests which a failure keeps from running. */
  mayHoldTests: string | undefined;
};

const FILE_OR_SERVICE_PROGRAM = /^(rm|rmdir|cp|mv|mkdir|touch|echo|printf|cat|sed|git|kill|docker|open)\b/;
const COVERAGE_PROGRAM = /^(nyc|c8|coverage|codecov|coveralls|lcov|genhtml)\b/;
const FINISHING_TASK = /\b(publish|deploy|release|upload|clean(up)?|teardown|report)\b/;
/** Each stops at its first failing command, and Pawl does not read their files. */
const UNREAD_TASK_RUNNER = /^(just|task|tox|nox|invoke|rake)\b/;

const checksNothing = (command: string): boolean =>
  FILE_OR_SERVICE_PROGRAM.test(command) || COVERAGE_PROGRAM.test(command) || FINISHING_TASK.test(command);

export function planRun(steps: CommandStep[]): RunPlan {
  const firstTests = steps.findIndex(runsTests);
  const lastTests = steps.findLastIndex(runsTests);
  let waitsForSuccess: string | undefined;
  let mayHoldTests: string | undefined;
  for (const [at, step] of steps.entries()) {
    // A build between two runners is the later one's set-up.
    if (step.kind === "build" && at > lastTests) waitsForSuccess ??= step.command;
    if (step.kind !== "other") continue;
    if (at > firstTests) waitsForSuccess ??= step.command;
    const followsTests = firstTests >= 0 && at > firstTests;
    if (UNREAD_TASK_RUNNER.test(step.command) || (followsTests && !checksNothing(step.command))) {
      mayHoldTests ??= step.command;
    }
  }
  const count = (wanted: CommandStep["kind"]) => steps.filter(({ kind }) => kind === wanted).length;
  return {
    carriesOn: firstTests < lastTests && waitsForSuccess === undefined,
    // Conditional runners may exclude each other.
    runners: count("runner") + Math.min(1, count("conditional-runner")),
    mayRunUnrecordedTests: count("possible-tests") > 0,
    waitsForSuccess,
    mayHoldTests,
  };
}

/** The injected scripts look for this file. */
const markerFile = (scratch: string): string => join(scratch, "carry-on");

export const tellRunnersToCarryOn = (scratch: string): void => writeFileSync(markerFile(scratch), "");

export const runnersCarryOn = (scratch: string): boolean => existsSync(markerFile(scratch));

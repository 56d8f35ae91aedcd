import { lastLines, listSome } from "../util/text.ts";
import { MOST_DATA_FILES, MOST_DATA_MEGABYTES } from "./checkout/ignored.ts";
import { type Failure, failures, passingIds, type TestRun, WHOLE_SUITE } from "./test-run.ts";

const LIBRARY_STACK_FRAME = /^\s+at .*(node:|node_modules)/;

// With the headline, the totals and the next step, the agent reads 30 lines at most.
const FAILURE_LINES = 24;
const LINE_WIDTH = 240;

const clip = (text: string) =>
  text
    .split("\n")
    .map((line) => (line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}…` : line))
    .join("\n");

export function describeFailures(all: Failure[], mostLines = FAILURE_LINES): string {
  const shown = all.slice(0, Math.floor((mostLines - 1) / 2));
  const linesEach = Math.floor((mostLines - 1) / shown.length) - 1;
  const lines = shown.flatMap(({ id, message = "" }) => {
    const text = message.split("\n").filter((line) => line.trim() !== "" && !LIBRARY_STACK_FRAME.test(line));
    const excerpt = id.endsWith(WHOLE_SUITE) ? text.slice(-linesEach) : text.slice(0, linesEach);
    return [`✗ ${id.replace(/\s+/g, " ")}`, ...excerpt.map((line) => `    ${line}`)];
  });
  if (all.length > shown.length) lines.push(`… and ${all.length - shown.length} more`);
  return clip(lines.join("\n"));
}

export function describeProblem({ outcome, suite, tail, timeoutSeconds }: NonNullable<TestRun["problem"]>): string {
  const what = {
    "no-tests": "ran no tests",
    timeout: `was killed after ${timeoutSeconds} s (test.timeout)`,
    crashed: "crashed",
    "wrong-code": "did not test this checkout's code",
    incomplete: "stopped at a failure, before all of its tests had run",
    "cannot-start": "could not start",
  }[outcome];
  return clip(`the test command${suite && ` of ${suite}`} ${what}.\n${lastLines(tail, FAILURE_LINES)}`).trimEnd();
}

export function describeTotals(run: TestRun, oldFailures: readonly string[], logFile: string): string {
  const failed = failures(run);
  const old = failed.filter(({ id }) => oldFailures.includes(id)).length;
  const skipped = run.tests.filter(({ status }) => status === "skipped").length;
  let totals = `${passingIds(run).length} passed, ${failed.length} failed`;
  if (old > 0) totals += ` (${old} old)`;
  if (skipped > 0) totals += `, ${skipped} skipped`;
  if (run.weakSuites.length > 0) totals += " (by exit code only)";
  const time = run.reused ? "reused from a run on the same files" : `in ${(run.ms / 1000).toFixed(1)} s`;
  return `${totals}, ${time}. Log: ${logFile}`;
}

/** Why a run did not pass. */
export const describeRun = (run: TestRun): string =>
  run.problem ? describeProblem(run.problem) : describeFailures(failures(run));

/** A line to add to a failure in the private checkout, if that lacks any of the person's files. */
export function describeLeftOut(paths: string[]): string {
  const limit = `${MOST_DATA_MEGABYTES} MB or ${MOST_DATA_FILES.toLocaleString("en")} files`;
  return paths.length > 0 ? `\nIgnored or linked files past ${limit} are not copied there: ${listSome(paths)}.` : "";
}

import { lastLines } from "../base/text.ts";
import type { Config } from "../config/config.ts";
import { type Failure, failures, passingIds, type Run, WHOLE_SUITE } from "../lab/test-run.ts";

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
    const text = message
      .split("\n")
      .filter((line) => line.trim() !== "" && !/^\s+at .*(node:|node_modules)/.test(line));
    const excerpt = id.endsWith(WHOLE_SUITE) ? text.slice(-linesEach) : text.slice(0, linesEach);
    return [`✗ ${id.replace(/\s+/g, " ")}`, ...excerpt.map((line) => `    ${line}`)];
  });
  if (all.length > shown.length) lines.push(`… and ${all.length - shown.length} more`);
  return clip(lines.join("\n"));
}

export function describeProblem({ outcome, suite, tail }: NonNullable<Run["problem"]>, { test }: Config): string {
  const what = {
    "no-tests": "ran no tests",
    timeout: `was killed after ${test.timeout} s (test.timeout)`,
    crashed: "crashed",
    incomplete: "stopped at a failure, before all of its tests had run",
    "cannot-start": "could not start",
  }[outcome];
  return clip(`the test command${suite && ` of ${suite}`} ${what}.\n${lastLines(tail, FAILURE_LINES)}`).trimEnd();
}

export function describeTotals(run: Run, oldFailures: readonly string[], logFile: string): string {
  const failed = failures(run);
  const old = failed.filter(({ id }) => oldFailures.includes(id)).length;
  const skipped = run.tests.filter(({ status }) => status === "skipped").length;
  const totals = `${passingIds(run).length} passed, ${failed.length} failed${old ? ` (${old} old)` : ""}${skipped ? `, ${skipped} skipped` : ""}`;
  const time = run.reused ? "reused from a run on the same files" : `in ${(run.ms / 1000).toFixed(1)} s`;
  return `${totals}${run.weakSuites.length > 0 ? " (by exit code only)" : ""}, ${time}. Log: ${logFile}`;
}

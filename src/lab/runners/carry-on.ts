import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Findings } from "./findings.ts";
import { hasFailures } from "./outcome.ts";
import { runsTests, type Step } from "./steps/steps.ts";

/**
 * Whatever starts several runners (a shell, make, a workspace, a task runner) tends to stop at the first that fails.
 * So a runner whose failures are recorded exits with 0, and Pawl restores the failure at the end. That is safe only
 * if nothing but tests depends on the exit code, which the command's steps tell.
 */
export type Plan = {
  carriesOn: boolean;
  /** How many runners a whole run starts, at least. */
  runners: number;
  /** Whether it may also run tests that Pawl does not hear. */
  isUnsure: boolean;
  /** A command that must not run after a failure. */
  blocker: string | undefined;
  /** One that may hold tests which a failure keeps from running. */
  possibleTest: string | undefined;
};

/** Tidying, reporting and publishing, which check nothing. */
const NO_TEST =
  /^(rm|rmdir|cp|mv|mkdir|touch|echo|printf|cat|sed|git|kill|docker|open|nyc|c8|coverage|codecov|coveralls|lcov|genhtml)\b|\b(publish|deploy|release|upload|clean(up)?|teardown|report)\b/;

/** Each stops at its first failing command, and Pawl does not read what comes after. */
const UNREAD_RECIPES = /^(just|task|tox|nox|invoke|rake)\b/;

export function planRun(steps: Step[]): Plan {
  const first = steps.findIndex(runsTests);
  const last = steps.findLastIndex(runsTests);
  const waiting = steps.flatMap((step, at) => {
    const mustWait = (step.kind === "other" && at > first) || (step.kind === "build" && at > last);
    return mustWait ? step.command : [];
  });
  const [blocker] = waiting;
  const mayBeTest = (command: string, at: number) =>
    UNREAD_RECIPES.test(command) || (first >= 0 && at > first && !NO_TEST.test(command));
  const [possibleTest] = steps.flatMap((step, at) =>
    step.kind === "other" && mayBeTest(step.command, at) ? step.command : [],
  );
  const count = (wanted: Step["kind"]) => steps.filter(({ kind }) => kind === wanted).length;
  return {
    carriesOn: first < last && blocker === undefined,
    // Branches may exclude each other.
    runners: count("runner") + Math.min(1, count("branch")),
    isUnsure: count("unsure") > 0,
    blocker,
    possibleTest,
  };
}

/** The injected scripts look for this file. */
export const switchFile = (scratch: string): string => join(scratch, "carry-on");

export const tellRunnersToCarryOn = (scratch: string): void => writeFileSync(switchFile(scratch), "");

/** How many runners started: those that were heard, and one for each folder of `reports`. */
export function countRunners(results: string, reports: string[]): number {
  const isRunner = (path: string) => {
    if (path.endsWith(".jsonl")) return /^\{"runner":/m.test(readFileSync(path, "utf8"));
    return /(\.trx|pytest\.xml)$/.test(path) && statSync(path).size > 0;
  };
  const heard = readdirSync(results).filter((name) => isRunner(join(results, name)));
  return heard.length + new Set(reports.map(dirname)).size;
}

/** For a command that stopped at a failure: why its results are not whole, with the remedy. Undefined if they are. */
export function explainCutOff(plan: Plan, started: number, heard: Findings): string | undefined {
  const remedy = "give each package or runner a suite of its own in test.suites.";
  if (started < plan.runners) {
    const stopped = `A failure stopped the command after ${started} of its ${plan.runners} test runs.`;
    if (plan.blocker === undefined) return `${stopped} Fix that failure, or ${remedy}`;
    return `${stopped} Pawl could not go on without also running \`${plan.blocker}\`. Take that out of the test command, or ${remedy}`;
  }
  if (plan.possibleTest)
    return `The failure may have kept tests in \`${plan.possibleTest}\` from running. Fix that failure, or ${remedy}`;
  // The runners that were heard exited with 0, so the exit code is another program's.
  if (plan.carriesOn && plan.isUnsure && hasFailures(heard))
    return `Besides the tests above, a program that Pawl does not hear failed. Fix that failure, or ${remedy}`;
  return undefined;
}

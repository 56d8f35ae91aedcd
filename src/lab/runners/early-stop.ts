import type { RunPlan } from "./carry-on.ts";
import type { Results } from "./result.ts";
import { hasFailures } from "./runner-results.ts";

const SPLIT_SUITES = "give each package or runner a suite of its own in test.suites.";
const FIX_OR_SPLIT = `Fix that failure, or ${SPLIT_SUITES}`;

/** For a command that ended with a failure: why its results are not whole, with the remedy. Undefined if they are. */
export function explainEarlyStop(plan: RunPlan, runnersStarted: number, recorded: Results): string | undefined {
  if (runnersStarted < plan.runners) {
    const stopped = `A failure stopped the command after ${runnersStarted} of its ${plan.runners} test runs.`;
    if (plan.waitsForSuccess === undefined) return `${stopped} ${FIX_OR_SPLIT}`;
    const reason = `Pawl could not go on without also running \`${plan.waitsForSuccess}\`.`;
    return `${stopped} ${reason} Take that out of the test command, or ${SPLIT_SUITES}`;
  }
  if (plan.mayHoldTests) {
    return `The failure may have kept tests in \`${plan.mayHoldTests}\` from running. ${FIX_OR_SPLIT}`;
  }
  // The runners that recorded their failures exited with 0, so the exit code is another program's.
  if (plan.carriesOn && plan.mayRunUnrecordedTests && hasFailures(recorded)) {
    return `Besides the tests above, a program failed whose results Pawl cannot read. ${FIX_OR_SPLIT}`;
  }
  return undefined;
}

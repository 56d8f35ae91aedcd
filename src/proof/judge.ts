import {
  type Failure,
  failedTests,
  failures,
  idsOf,
  newFailures,
  passingIds,
  type TestRun,
  unloadable,
  WHOLE_SUITE,
} from "../lab/test-run.ts";
import type { Red } from "../ticket/state.ts";
import type { Edits } from "./edits.ts";
import { isTypeTest } from "./type-tests.ts";

export type StepRun = {
  run: TestRun;
  oldFailures: readonly string[];
  /** Tests that passed when the step began. */
  known: ReadonlySet<string>;
  sinceStart: Edits;
};

export type RedJudgement =
  | { is: "red" | "unloadable" | "unrelated" | "broken-by-stub"; failures: Failure[] }
  | { is: "no-new-test" | "already-passes" };

export type GreenJudgement =
  | { is: "failing" | "red-tests-missing"; failures: Failure[] }
  | { is: "tests-changed"; files: string[] }
  | { is: "same-source" | "passing" };

/** Whether a run on the step's starting source, stubs aside, shows a new or changed test failing. */
export function judgeRed({ run, oldFailures, known, sinceStart }: StepRun): RedJudgement {
  const changed = [...sinceStart.tests, ...sinceStart.newTests, ...sinceStart.expected];
  const unrelated = newFailures(run, oldFailures);
  if (changed.length === 0) {
    return unrelated.length > 0 ? { is: "unrelated", failures: unrelated } : { is: "no-new-test" };
  }
  const old = new Set(oldFailures);
  const isNotOld = ({ id }: Failure) => !old.has(id);
  const unloaded = unloadable(run).filter(isNotOld);
  if (unloaded.length > 0) return { is: "unloadable", failures: unloaded };

  // A changed file that holds no test is a fixture or a helper, which any test may read.
  const hasChangedFixture = changed.some((path) => !run.tests.some(({ file }) => file === path));
  const isTouched = ({ id, file }: Failure) => !known.has(id) || !file || changed.includes(file) || hasChangedFixture;
  const failed = failedTests(run).filter(isNotOld);
  const hasStub = sinceStart.source.length > 0;
  if (hasStub) {
    const hasNewTest = run.tests.some(({ id }) => !known.has(id) && !old.has(id) && !id.endsWith(WHOLE_SUITE));
    const passedBeforeUnchanged = ({ id, file = "" }: Failure) => known.has(id) && !changed.includes(file);
    const onlyOldTestsFail = hasNewTest && failed.every(({ id }) => known.has(id));
    const isBroken = (test: Failure) =>
      onlyOldTestsFail || !isTouched(test) || (hasNewTest && passedBeforeUnchanged(test));
    const broken = failed.filter(isBroken);
    if (broken.length > 0) return { is: "broken-by-stub", failures: broken };
  }
  const touched = failed.filter(isTouched);
  if (touched.length > 0) return { is: "red", failures: touched };
  return unrelated.length > 0 ? { is: "unrelated", failures: unrelated } : { is: "already-passes" };
}

/** `sinceRed` is given while the tests are frozen. A filtered run answers only for the tests that it ran. */
export function judgeGreen(
  facts: StepRun,
  red: Red | undefined,
  sinceRed: Edits | undefined,
  isFiltered: boolean,
): GreenJudgement {
  const { run, oldFailures, sinceStart } = facts;
  const redIds = idsOf(red?.tests ?? []);
  const excused = oldFailures.filter((id) => !redIds.includes(id));
  const failing = newFailures(run, excused);
  if (sinceRed?.tests.length) return { is: "tests-changed", files: sinceRed.tests };
  if (failing.length > 0) return { is: "failing", failures: failing };
  if (!red || isFiltered) return { is: "passing" };

  const passing = new Set(passingIds(run));
  // An old failure may be a file that did not load. It has no result of its own once it does.
  const nowLoads = (id: string) =>
    oldFailures.includes(id) &&
    run.tests.some((test) => test.id !== id && test.id.includes(id) && passing.has(test.id));
  const missing = red.tests.filter(({ id }) => !passing.has(id) && !nowLoads(id));
  if (missing.length > 0) return { is: "red-tests-missing", failures: missing };
  return hasFix(sinceStart) && (!sinceRed || isFixSinceRed(sinceRed)) ? { is: "passing" } : { is: "same-source" };
}

const hasFix = ({ source, prose, support }: Edits) => source.length + prose.length + support.length > 0;

/** With no source changed, a helper that came after red is more likely what made the tests pass than a manifest is. */
const isFixSinceRed = (edits: Edits) =>
  edits.source.length > 0 || (hasFix(edits) && edits.newTests.length + edits.expected.length === 0);

/** Tests that passed when the step began, and are now gone or skipped. */
export function lostTests({ run, known }: Pick<StepRun, "run" | "known">): string[] {
  const accounted = new Set([...passingIds(run), ...idsOf(failures(run))]);
  return [...known].filter((id) => !accounted.has(id) && !id.endsWith(WHOLE_SUITE) && !isTypeTest(id));
}

/** Whether the lost tests may only have new names: none is skipped, and as many new ones pass. */
export function mayBeRenamed(facts: Pick<StepRun, "run" | "known">): boolean {
  const lost = new Set(lostTests(facts));
  const added = passingIds(facts.run).filter((id) => !facts.known.has(id));
  return added.length >= lost.size && !facts.run.tests.some(({ id }) => lost.has(id));
}

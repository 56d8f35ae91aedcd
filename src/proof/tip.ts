import { describeFailures, describeLeftOut, describeRun } from "../lab/describe.ts";
import type { Lab } from "../lab/lab.ts";
import {
  type Failure,
  failures,
  hasSuiteOf,
  newFailures,
  passingIds,
  passingTests,
  type TestRun,
} from "../lab/test-run.ts";
import type { TreeId } from "../util/ids.ts";
import { count, listSome } from "../util/text.ts";
import { describeRestingOn, restsOn } from "./ignored-files.ts";
import { lostTests } from "./judge.ts";
import { calibrate, failsAlike } from "./old-failures.ts";
import { failed, type ProofResult } from "./prove.ts";

export type Tip = {
  outcome: ProofResult;
  /** The run that the outcome rests on. */
  run: TestRun;
  /** Tests that passed on the base, and are gone or skipped. */
  lost: string[];
  notes: string[];
};

/**
 * Whether the whole suite passes on `tree`, but for what already failed on `base`. Both are fingerprints. The working
 * files are run only when the lab alone cannot tell.
 */
export async function proveTip(base: TreeId, tree: TreeId, lab: Lab): Promise<Tip> {
  const inLab = await lab.run(tree);
  const before = await lab.run(base);
  const known = new Set(passingIds(before));
  const conclude = (outcome: ProofResult, run = inLab, notes: string[] = []): Tip => {
    const lost = outcome.result === "failed" ? [] : lostTests({ run: inLab.problem ? run : inLab, known });
    return { outcome, run, lost, notes };
  };
  const broken = brokenSince(before, inLab);
  if (broken.length > 0) return conclude(testsFailed(broken));
  if (inLab.problem?.outcome === "wrong-code") return conclude(ranOtherCode(inLab));
  if (!inLab.problem && failures(inLab).length === 0) return conclude(green(inLab));

  // A stored run spares the person's files another, where it only confirms what the lab saw.
  const confirms = (stored: TestRun) =>
    !inLab.problem && failures(inLab).every((each) => !hasSuiteOf(stored, each) || failsAlike(each, stored));
  const working =
    lab.recall(tree, confirms) ?? (await lab.runWorkingFiles({ reuses: confirms, log: "calibration.log" }));
  const isOfTree = working.tree === tree && working.disturbed.length === 0 && lab.leftAlone().length === 0;
  const run = isOfTree ? working.run : inLab;
  if (run.problem?.outcome === "wrong-code") return conclude(ranOtherCode(run), run);
  if (run.problem || passingIds(run).length === 0)
    return conclude(failed("no test passes; are the dependencies installed?", describeRun(run)), run);

  const failing = failures(run).map(({ id }) => id);
  const failedBefore = failures(before).filter(({ id }) => failing.includes(id));
  const { old, unknown } = await calibrate(failedBefore, working, lab);
  const unexcused = newFailures(run, old);
  if (unexcused.some(({ id }) => !unknown.includes(id))) return conclude(testsFailed(unexcused), run);
  if (unexcused.length > 0) {
    const detail = `${count(unexcused.length, "test")} failed, and the lab cannot show that the base did too`;
    return conclude(failed(detail, describeFailures(unexcused) + describeLeftOut(lab.leftOut())), run);
  }
  const onlyInLab = failures(inLab).flatMap(({ id }) => (failing.includes(id) ? [] : id));
  const doubtful = inLab.problem || onlyInLab.length > 0 ? lab.suspectFiles(tree) : [];
  if (await restsOn(doubtful, run, tree, lab))
    return conclude(failed(describeRestingOn(doubtful), "Set test.build to the command that makes it."), run);
  const notes = [
    failing.length > 0 && `Already failing before this branch: ${listSome(failing, 20)}`,
    onlyInLab.length > 0 && `Passing in this checkout, and failing only in the lab: ${listSome(onlyInLab, 20)}`,
    inLab.problem && "The tests ran in this checkout, since they gave no result in the lab.",
  ];
  return conclude(
    green(run),
    run,
    notes.filter((note) => typeof note === "string"),
  );
}

/** The lab has seen these pass, so it is not the lab that fails them. */
function brokenSince(before: TestRun, after: TestRun): Failure[] {
  const passed = passingTests(before);
  const ids = new Set(passed.map(({ id }) => id));
  const files = new Set(passed.map(({ file }) => file));
  const oldLoadErrors = before.loadErrors.map(({ id }) => id);
  const stoppedLoading = after.loadErrors.filter(
    ({ id, file }) => !oldLoadErrors.includes(id) && (file ? files.has(file) : passed.length > 0),
  );
  return [...stoppedLoading, ...failures({ ...after, loadErrors: [] }).filter(({ id }) => ids.has(id))];
}

const ranOtherCode = (run: TestRun) => failed("the tests did not run its code", describeRun(run));

const testsFailed = (tests: Failure[]) => failed(`${count(tests.length, "test")} failed`, describeFailures(tests));

function green(run: TestRun): ProofResult {
  const detail = run.weakSuites.length > 0 ? "green, by exit code" : `green: ${passingIds(run).length} passed`;
  return { result: "proved", detail, tests: [] };
}

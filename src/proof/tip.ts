import { describeFailures, describeLeftOut, describeRun } from "../lab/describe.ts";
import type { Lab, WorkingRun } from "../lab/lab.ts";
import {
  type Failure,
  failures,
  hasSuiteOf,
  idsOf,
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
  const verdict = judgeByLabAlone(before, inLab) ?? (await judgeWithWorkingFiles(before, inLab, tree, lab));
  const { outcome, run, notes = [] } = verdict;
  const known = new Set(passingIds(before));
  const lost = outcome.result === "failed" ? [] : lostTests({ run: inLab.problem ? run : inLab, known });
  return { outcome, run, lost, notes };
}

type Verdict = { outcome: ProofResult; run: TestRun; notes?: string[] };

function judgeByLabAlone(before: TestRun, run: TestRun): Verdict | undefined {
  const broken = brokenSince(before, run);
  if (broken.length > 0) return { outcome: testsFailed(broken), run };
  if (run.problem?.outcome === "wrong-code") return { outcome: ranOtherCode(run), run };
  if (!run.problem && failures(run).length === 0) return { outcome: green(run), run };
  return undefined;
}

async function judgeWithWorkingFiles(before: TestRun, inLab: TestRun, tree: TreeId, lab: Lab): Promise<Verdict> {
  const working = await runToCompareWith(inLab, tree, lab);
  const isOfTree = working.tree === tree && working.disturbed.length === 0 && lab.leftAlone().length === 0;
  const run = isOfTree ? working.run : inLab;
  if (run.problem?.outcome === "wrong-code") return { outcome: ranOtherCode(run), run };
  if (run.problem || passingIds(run).length === 0) {
    return { outcome: failed("no test passes; are the dependencies installed?", describeRun(run)), run };
  }
  const unexcused = await failureUnlessOld(before, run, working, lab);
  if (unexcused) return { outcome: unexcused, run };

  const failing = idsOf(failures(run));
  const onlyInLab = idsOf(failures(inLab)).filter((id) => !failing.includes(id));
  const suspects = inLab.problem || onlyInLab.length > 0 ? lab.suspectFiles(tree) : [];
  if (await restsOn(suspects, run, tree, lab)) {
    return { outcome: failed(describeRestingOn(suspects), "Set test.build to the command that makes it."), run };
  }
  const notes: string[] = [];
  if (failing.length > 0) notes.push(`Already failing before this branch: ${listSome(failing, 20)}`);
  if (onlyInLab.length > 0) {
    notes.push(`Passing in this checkout, and failing only in the lab: ${listSome(onlyInLab, 20)}`);
  }
  if (inLab.problem) notes.push("The tests ran in this checkout, since they gave no result in the lab.");
  return { outcome: green(run), run, notes };
}

/** A stored run spares the person's files another, where it only confirms what the lab saw. */
async function runToCompareWith(inLab: TestRun, tree: TreeId, lab: Lab): Promise<WorkingRun> {
  const confirms = (stored: TestRun) =>
    !inLab.problem && failures(inLab).every((each) => !hasSuiteOf(stored, each) || failsAlike(each, stored));
  return lab.recall(tree, confirms) ?? lab.runWorkingFiles({ reuses: confirms, log: "calibration.log" });
}

/** Undefined if every failure in `run` is known to have been there `before`. */
async function failureUnlessOld(before: TestRun, run: TestRun, working: WorkingRun, lab: Lab) {
  const failing = idsOf(failures(run));
  const failedBefore = failures(before).filter(({ id }) => failing.includes(id));
  const { old, unknown } = await calibrate(failedBefore, working, lab);
  const unexcused = newFailures(run, old);
  if (unexcused.length === 0) return undefined;
  if (unexcused.some(({ id }) => !unknown.includes(id))) return testsFailed(unexcused);
  const detail = `${count(unexcused.length, "test")} failed, and the lab cannot show that the base did too`;
  return failed(detail, describeFailures(unexcused) + describeLeftOut(lab.leftOut()));
}

/** The lab has seen these pass, so it is not the lab that fails them. */
function brokenSince(before: TestRun, after: TestRun): Failure[] {
  const passed = passingTests(before);
  const ids = new Set(idsOf(passed));
  const files = new Set(passed.map(({ file }) => file));
  const oldLoadErrors = idsOf(before.loadErrors);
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

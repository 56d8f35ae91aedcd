import { describeFailures, describeRun } from "../lab/describe.ts";
import type { Lab } from "../lab/lab.ts";
import {
  type Failure,
  failedTests,
  failures,
  idsOf,
  passingTests,
  refsOf,
  type Selection,
  selectionOf,
  type TestRun,
  unloadable,
  WHOLE_SUITE,
} from "../lab/test-run.ts";
import type { Proof, TestRef } from "../ticket/state.ts";
import type { TreeId } from "../util/ids.ts";
import { count, listSome } from "../util/text.ts";
import type { Change } from "./change.ts";
import { typeTests } from "./type-tests.ts";

/** `exempt` is listed and does not fail. `detail` is one line, and `output` what the runner said. */
export type ProofResult = {
  result: "proved" | "exempt" | "failed";
  detail: string;
  tests: TestRef[];
  output?: string;
  /** The tests failed with the change, and not for want of failing without it. */
  failsWithChange?: boolean;
};

/** How a step says that it is proved. `why` is the plan's reason for an exemption. */
export type ClaimedProof = { by: Proof["by"]; why?: string | undefined };

type Runner = Pick<Lab, "run">;

const EXEMPTIONS = {
  refactor: "a refactor, with no new test",
  "no-test": "no test",
  visual: "shown by a screenshot",
  quick: "quick lane, with no red",
  override: "closed by an override",
};

export const failed = (detail: string, output?: string): ProofResult => ({
  result: "failed",
  detail,
  tests: [],
  ...(output && { output }),
});

const failedWithChange = (detail: string, output: string): ProofResult => ({
  ...failed(detail, output),
  failsWithChange: true,
});

const hasTest = ({ testFiles, edits }: Change) => testFiles.length + edits.expected.length > 0;

const idSetOf = (tests: Failure[]) => new Set(idsOf(tests));

/** Whether a step shows what it claims. It runs in the private checkout alone, so the answer is the same in any clone. */
export async function prove({ by, why }: ClaimedProof, change: Change, lab: Lab): Promise<ProofResult> {
  if (by !== "test-first" && by !== "covered") {
    const reason = why ? `${EXEMPTIONS[by]}: ${why}` : EXEMPTIONS[by];
    const detail = `${reason}; ${count(change.sourceLines(), "line")} of source changed`;
    return { result: "exempt", detail, tests: [] };
  }
  const { source } = change.edits;
  if (by === "covered" && source.length > 0) return failed(`it is marked as covered, yet changes ${listSome(source)}`);
  if (by === "covered" && !hasTest(change)) return failed("it is marked as covered, yet adds or changes no test");
  if (by === "test-first" && change.withoutChange === change.tree)
    return failed("it changes no source, so no test went from red to green");

  return by === "covered" ? proveCovered(change, lab) : proveTestFirst(change, lab);
}

/** The changed files are usually enough. A fixture, or the fix of an old failure, takes the whole suite. */
async function proveTestFirst(change: Change, lab: Lab): Promise<ProofResult> {
  if (change.testFiles.length > 0) {
    const byOwnFiles = await proveRedThenGreen(change, lab, { files: change.testFiles });
    if (byOwnFiles.result !== "failed") return byOwnFiles;
    const byTypes = byOwnFiles.failsWithChange ? undefined : await proveByTypes(change, lab);
    if (byTypes) return byTypes;
  }
  const byWholeSuite = await proveRedThenGreen(change, lab, undefined);
  if (byWholeSuite.result !== "failed" || byWholeSuite.failsWithChange) return byWholeSuite;
  return (await proveAsInFreshClone(change, lab)) ?? byWholeSuite;
}

async function proveCovered(change: Change, lab: Lab): Promise<ProofResult> {
  if (change.testFiles.length > 0) {
    const byOwnFiles = await proveNewTestsPass(change, lab, { files: change.testFiles });
    if (byOwnFiles.result !== "failed") return byOwnFiles;
  }
  return proveNewTestsPass(change, lab, undefined);
}

/** An ignored file that came later, such as a setting, may make a test pass without the change. CI would not have it. */
async function proveAsInFreshClone(change: Change, lab: Lab): Promise<ProofResult | undefined> {
  const withheld = lab.ignoredData();
  if (withheld.length === 0 || change.testFiles.length === 0) return undefined;
  const freshClone: Runner = { run: (tree, selection) => lab.run(tree, selection, { withheld }) };
  const outcome = await proveRedThenGreen(change, freshClone, { files: change.testFiles });
  return outcome.result === "proved" ? outcome : undefined;
}

async function proveRedThenGreen(change: Change, lab: Runner, selection: Selection): Promise<ProofResult> {
  const green = await lab.run(change.tree, selection);
  if (green.problem?.outcome === "no-tests" && selection) return failed("its files hold no test");
  if (green.problem) return failedWithChange("its tests did not run on its own source", describeRun(green));
  const broken = await ownFailures(change, lab, green);
  if (broken.length > 0) return failedWithChange("its tests do not pass on its own source", describeFailures(broken));

  const red = await lab.run(change.withoutChange, selection);
  const wereRed = idSetOf(failedTests(red));
  const turnedGreen = passingTests(green).filter(({ id }) => wereRed.has(id));
  if (turnedGreen.length > 0) {
    const how = turnedGreen.every(({ id }) => id.endsWith(WHOLE_SUITE)) ? ", by exit code only" : "";
    return { result: "proved", detail: `red then green${how}${whereFixed(change)}`, tests: refsOf(turnedGreen) };
  }
  return proveByNotLoading(change, lab, red, green);
}

/** A test that needed a stub cannot load on the source from before it. One that is merely absent has shown nothing. */
async function proveByNotLoading(change: Change, lab: Runner, red: TestRun, green: TestRun): Promise<ProofResult> {
  const stillUnloadable = idSetOf(unloadable(green));
  const didNotLoad =
    red.problem?.outcome === "crashed" ||
    red.problem?.outcome === "timeout" ||
    unloadable(red).some(({ id }) => !stillUnloadable.has(id)) ||
    red.weakSuites.some((suite) => !green.weakSuites.includes(suite));
  const ran = idSetOf(red.tests.filter(({ status }) => status !== "unloadable"));
  // A doctest cannot exist without the function that it documents.
  const isInline = (file = "") => change.testFiles.includes(file) && change.edits.source.includes(file);
  const unrun = passingTests(green).filter(({ id, file }) => !ran.has(id) && (didNotLoad || isInline(file)));
  if (unrun.length === 0) {
    if (red.problem) return failed("its tests gave no result on the source it began with", describeRun(red));
    return failed(
      hasTest(change)
        ? "its tests never failed: they pass on the source it began with"
        : "it changes source, and has no test",
    );
  }
  const { added, changed } = await sortByAge(change, lab, unrun);
  // An existing test may have been changed to use the new code.
  const tests = added.length > 0 ? added : changed;
  if (tests.length === 0) return failed("none of its own tests fails on the source it began with");
  const which = added.length > 0 ? "" : "existing tests only; ";
  const detail = `${which}did not run to a result without the change, then green${whereFixed(change)}`;
  return { result: "proved", detail, tests: refsOf(tests) };
}

async function proveByTypes(change: Change, lab: Lab): Promise<ProofResult | undefined> {
  const check = (tree: TreeId) => typeTests(lab, change.typecheck, change.testFiles, tree);
  const wereRed = idSetOf((await check(change.withoutChange)).filter(({ status }) => status === "failed"));
  if (wereRed.size === 0) return undefined;
  const turnedGreen = (await check(change.tree)).filter(({ id, status }) => status === "passed" && wereRed.has(id));
  if (turnedGreen.length === 0) return undefined;
  return { result: "proved", detail: "red then green, in the type checker", tests: refsOf(turnedGreen) };
}

async function proveNewTestsPass(change: Change, lab: Lab, selection: Selection): Promise<ProofResult> {
  const run = await lab.run(change.tree, selection);
  if (run.problem) return failedWithChange("its tests do not pass", describeRun(run));
  const broken = await ownFailures(change, lab, run);
  if (broken.length > 0) return failedWithChange("its tests do not pass", describeFailures(broken));
  const { added, changed } = await sortByAge(change, lab, passingTests(run));
  const tests = added.length > 0 ? added : changed;
  if (tests.length === 0) return failed("it is marked as covered, yet none of its tests ran");
  return { result: "exempt", detail: "covered: its test passes on unchanged source", tests: refsOf(tests) };
}

/** Failures in the step's own test files, less those that were there when it began. */
async function ownFailures(change: Change, lab: Runner, run: TestRun): Promise<Failure[]> {
  const own = failures(run).filter(({ id, file }) =>
    file ? change.testFiles.includes(file) : id.endsWith(WHOLE_SUITE),
  );
  const before = await runAtStart(change, lab, own);
  const old = idSetOf(before ? failures(before) : []);
  return own.filter(({ id }) => !old.has(id) || id.endsWith(WHOLE_SUITE));
}

/** Of `tests`, those that did not pass when the step began, and those in a file that it changed. */
async function sortByAge(change: Change, lab: Runner, tests: Failure[]) {
  const before = await runAtStart(change, lab, tests);
  const known = idSetOf(before ? passingTests(before) : []);
  return {
    added: tests.filter(({ id }) => !known.has(id)),
    changed: tests.filter(({ file }) => !file || change.testFiles.includes(file)),
  };
}

/** A test in a file that the step added has no past, and needs no run. */
async function runAtStart({ start, addedFiles }: Change, lab: Runner, tests: Failure[]): Promise<TestRun | undefined> {
  const older = tests.filter(({ file }) => !file || !addedFiles.includes(file));
  return older.length > 0 ? lab.run(start, selectionOf(older)) : undefined;
}

const whereFixed = ({ edits }: Change) =>
  edits.source.length === 0 && edits.support.length > 0 ? `, with a fix only in ${listSome(edits.support)}` : "";

import type { BranchStep } from "../artifacts/history.ts";
import { count, listSome } from "../base/text.ts";
import { editsBetween, sourceLines, withSourceOf } from "../cycle/edits.ts";
import { describeFailures, describeProblem } from "../cycle/report.ts";
import { runTestsOn } from "../cycle/run-tests.ts";
import { failedTests, failures, newFailures, passingIds, type Run, unloadable, WHOLE_SUITE } from "../lab/test-run.ts";
import { lostTests } from "../workflow/judge.ts";
import type { Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** `exempt` is listed and does not fail. `detail` is one line, and `output` what the runner said. */
export type Outcome = { result: "proved" | "exempt" | "failed"; detail: string; tests: string[]; output?: string };

export type Prover = { workspace: Workspace; run: (tree: string, files?: string[]) => Promise<Run> };

/** Content that differs only in artifacts is run once. */
export function proverFor(session: Session): Prover {
  const { workspace } = session;
  const runs: { tree: string; files: string; run: Run }[] = [];
  const run = async (tree: string, files?: string[]) => {
    const key = JSON.stringify(files ?? null);
    const earlier = runs.find((each) => each.files === key && workspace.changes(each.tree, tree).length === 0);
    if (earlier) return earlier.run;
    const fresh = await runTestsOn(session, tree, files && { files });
    runs.push({ tree, files: key, run: fresh });
    return fresh;
  };
  return { workspace, run };
}

const failed = (detail: string, output?: string): Outcome => ({
  result: "failed",
  detail,
  tests: [],
  ...(output && { output }),
});

const whatWentWrong = ({ config }: Workspace, run: Run) =>
  run.problem ? describeProblem(run.problem, config) : describeFailures(failures(run));

const EXEMPTIONS = {
  refactor: "a refactor, with no new test",
  "no-test": "no test",
  visual: "shown by a screenshot",
  quick: "quick lane, with no red",
  override: "closed by an override",
};

/** `why` is the plan's reason for an exemption. */
export async function proveStep(prover: Prover, step: BranchStep, why: string | undefined): Promise<Outcome> {
  const { workspace } = prover;
  const { start, commit, proof } = step;
  if (proof !== "test-first" && proof !== "covered") {
    const lines = count(sourceLines(workspace, start, commit), "line");
    return {
      result: "exempt",
      detail: `${EXEMPTIONS[proof]}${why ? `: ${why}` : ""}; ${lines} of source changed`,
      tests: [],
    };
  }
  const { source, tests, newTests } = editsBetween(workspace, start, commit);
  const deleted = workspace.changes(start, commit).filter(({ status }) => status === "deleted");
  const files = [...tests, ...newTests].filter((file) => !deleted.some(({ path }) => path === file));
  if (proof === "covered" && source.length > 0)
    return failed(`it is marked as covered, yet changes ${listSome(source)}`);
  if (proof === "test-first" && source.length === 0)
    return failed("it changes no source, so no test went from red to green");

  const attempt = proof === "covered" ? proveCovered : proveRedGreen;
  // The changed files are usually enough. A fixture, or the fix of an old failure, takes the whole suite.
  const narrow = files.length > 0 ? await attempt(prover, step, files, files) : undefined;
  return narrow && narrow.result !== "failed" ? narrow : attempt(prover, step, files, undefined);
}

async function proveRedGreen(prover: Prover, step: BranchStep, changed: string[], only?: string[]): Promise<Outcome> {
  const { workspace, run } = prover;
  const green = await run(step.commit, only);
  if (green.problem) return failed("its tests did not run on its own source", whatWentWrong(workspace, green));
  const red = await run(withSourceOf(workspace, step.commit, step.start), only);
  const passing = green.tests.filter(({ status }) => status === "passed");
  const wereRed = new Set(failedTests(red).map(({ id }) => id));
  const flipped = passing.filter(({ id }) => wereRed.has(id)).map(({ id }) => id);
  const stillFailing = failures(green).filter(({ id, file }) =>
    file ? changed.includes(file) : id.endsWith(WHOLE_SUITE),
  );
  if (stillFailing.length > 0) {
    const old = failures(await run(step.start)).map(({ id }) => id);
    const own = stillFailing.filter(
      ({ id }) => !old.includes(id) || (flipped.length === 0 && id.endsWith(WHOLE_SUITE)),
    );
    if (own.length > 0) return failed("its tests do not pass on its own source", describeFailures(own));
  }
  if (flipped.length > 0) {
    const how = flipped.every((id) => id.endsWith(WHOLE_SUITE)) ? ", by exit code only" : "";
    return { result: "proved", detail: `red then green${how}`, tests: flipped };
  }

  // A test that needed a stub cannot load on the source from before it. One that is merely absent has shown nothing.
  const stillUnloadable = new Set(unloadable(green).map(({ id }) => id));
  const didNotLoad =
    red.problem?.outcome === "crashed" ||
    red.problem?.outcome === "timeout" ||
    unloadable(red).some(({ id }) => !stillUnloadable.has(id)) ||
    red.weakSuites.some((suite) => !green.weakSuites.includes(suite));
  const ran = new Set(red.tests.filter(({ status }) => status !== "unloadable").map(({ id }) => id));
  // A doctest cannot exist without the function that it documents.
  const isInline = (file = "") => changed.includes(file) && workspace.kindOf(file) === "source";
  const unrun = passing.filter(({ id, file }) => !ran.has(id) && (didNotLoad || isInline(file)));
  if (unrun.length === 0) {
    if (red.problem)
      return failed("its tests gave no result on the source it began with", whatWentWrong(workspace, red));
    return failed(
      changed.length > 0
        ? "its tests never failed: they pass on the source it began with"
        : "it changes source, and has no test",
    );
  }
  const known = new Set(passingIds(await run(step.start)));
  const tests = unrun.map(({ id }) => id).filter((id) => !known.has(id));
  // An existing test may have been changed to use the new code.
  const shown =
    tests.length > 0 ? tests : unrun.filter(({ file }) => !file || changed.includes(file)).map(({ id }) => id);
  if (shown.length === 0) return failed("none of its own tests fails on the source it began with");
  const detail = `${tests.length > 0 ? "" : "existing tests only; "}did not run to a result without the change, then green`;
  return { result: "proved", detail, tests: shown };
}

async function proveCovered(
  { workspace, run }: Prover,
  step: BranchStep,
  changed: string[],
  only?: string[],
): Promise<Outcome> {
  if (changed.length === 0) return failed("it is marked as covered, yet adds or changes no test");
  const [after, before] = [await run(step.commit, only), await run(step.start)];
  const broken = newFailures(
    after,
    failures(before).map(({ id }) => id),
  );
  if (after.problem || broken.length > 0) return failed("its tests do not pass", whatWentWrong(workspace, after));
  const known = new Set(passingIds(before));
  const passing = after.tests.filter(({ status }) => status === "passed");
  const fresh = passing.filter(({ id }) => !known.has(id));
  const tests = fresh.length > 0 ? fresh : passing.filter(({ file }) => !file || changed.includes(file));
  if (tests.length === 0) return failed("it is marked as covered, yet none of its tests ran");
  return { result: "exempt", detail: "covered: its test passes on unchanged source", tests: tests.map(({ id }) => id) };
}

/** Tests that fail on `start` too are excused, unless nothing passes: that is a broken set-up. */
export async function proveTip({ workspace, run }: Prover, tip: string, start: string) {
  const after = await run(tip);
  const passing = passingIds(after);
  const result = (outcome: Outcome, notes: string[] = []) => ({ outcome, notes, passing: new Set(passing) });
  if (after.problem || passing.length === 0) {
    return result(failed("no test passes; are the dependencies installed?", whatWentWrong(workspace, after)));
  }
  const before = await run(start);
  const old = failures(before).map(({ id }) => id);
  const broken = newFailures(after, old);
  if (broken.length > 0) return result(failed(`${count(broken.length, "test")} failed`, describeFailures(broken)));
  const excused = failures(after).map(({ id }) => id);
  const lost = lostTests({ run: after, known: new Set(passingIds(before)) });
  const detail = after.weakSuites.length > 0 ? "green, by exit code" : `green: ${passing.length} passed`;
  return result({ result: "proved", detail, tests: [] }, [
    ...(excused.length > 0 ? [`Already failing before this branch: ${listSome(excused, 20)}`] : []),
    ...(lost.length > 0 ? [`Tests removed, renamed or skipped: ${listSome(lost, 20)}`] : []),
  ]);
}

// Whether a run tested the code that it is said to be about, where the runner cannot tell what it loaded.

import { posix } from "node:path";
import { listTree, overlay, storeText } from "../git/trees.ts";
import { records } from "../ledger/records.ts";
import type { Suite } from "../ticket/config/config.ts";
import { classify, isProgramFile } from "../ticket/config/paths.ts";
import type { TreeId } from "../util/ids.ts";
import { changesBetween } from "../workspace/files/changes.ts";
import type { Project } from "../workspace/files/project.ts";
import type { LabSetup } from "./run-context.ts";
import { combine, type SelectedSuite, type SuiteRun } from "./suites.ts";
import { passingIds } from "./test-run.ts";

/** `tree` is what the suites ran on, and `run` runs others in the private checkout. */
type Trial = {
  start: string | undefined;
  tree: TreeId;
  run: (tree: TreeId, suites: SelectedSuite[]) => Promise<SuiteRun[]>;
};

/** A syntax error in every language. */
const BROKEN_PROGRAM = "<?php ((( broken on purpose, to see that the tests run this file\n";
const NOT_NOTICED = [
  "The tests still passed when Pawl broke the source in a copy of this checkout.",
  "Have the test command build and load the code in the folder that it is started in, or set test.build.",
].join("\n");

/** Gives `runs`, with no results in those that pass whatever the source says. Each command is tried once. */
export async function requireSourceIsTested(setup: LabSetup, runs: SuiteRun[], trial: Trial): Promise<SuiteRun[]> {
  const recordOf = ({ suite }: SuiteRun) => records.seesOwnCode(setup.home, [suite.command, suite.cwd]);
  const isTrusted = (run: SuiteRun) => run.loadedOwnSource || recordOf(run).read() === true;
  if (!trial.start || runs.every(isTrusted)) return runs;
  const changed = changesBetween(setup, trial.start, trial.tree)
    .filter(({ path, status }) => status !== "deleted" && isProgram(setup, path))
    .map(({ path }) => path);
  const concerned = runs.filter((run) => passedIn(run).length > 0 && changed.some((path) => isUnder(path, run.suite)));
  const unproven = concerned.filter((run) => !isTrusted(run));
  if (unproven.length === 0) return runs;

  const allPrograms = () =>
    listTree(setup.repo, trial.tree).flatMap(({ path }) => (isProgram(setup, path) ? path : []));
  // A changed file may simply have no test. And one suite may rightly run no source, so long as another does.
  const testsTheSource =
    (await failsWhenBroken(setup, unproven, trial, changed)) ||
    (await failsWhenBroken(setup, unproven, trial, allPrograms())) ||
    unproven.length < concerned.length;
  if (testsTheSource) {
    for (const run of unproven) recordOf(run).write(true);
    return runs;
  }
  const voided = { tests: [], loadErrors: [], outcome: "wrong-code" as const, tail: NOT_NOTICED };
  return runs.map((run) => (unproven.includes(run) ? { ...run, result: { ...run.result, ...voided } } : run));
}

/** Whether a test that passed in `runs` stops passing once `paths` are broken. */
async function failsWhenBroken(
  { repo }: Project,
  runs: SuiteRun[],
  { tree, run }: Trial,
  paths: string[],
): Promise<boolean> {
  const object = storeText(repo, BROKEN_PROGRAM);
  const brokenFiles = paths.map((path) => ({ path, mode: "100755", object }));
  const wholeSuites = runs.map(({ suite }) => ({ suite, selection: undefined }));
  const again = await run(overlay(repo, tree, brokenFiles), wholeSuites);
  const stillPassing = new Set(again.flatMap(passedIn));
  return runs.flatMap(passedIn).some((id) => !stillPassing.has(id));
}

const passedIn = (run: SuiteRun) => passingIds(combine([run]));

const isUnder = (path: string, { cwd = "." }: Suite) => !posix.relative(cwd, path).startsWith("..");

/** A script that the test command names would fail the run whichever code the tests load. */
const isProgram = ({ config }: Project, path: string) =>
  isProgramFile(path) &&
  classify(path, config) === "source" &&
  !config.test.suites.some(({ command }) => path.endsWith(".sh") && command.includes(posix.basename(path)));

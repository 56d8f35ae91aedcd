import { statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ignoredAmong } from "../git/status.ts";
import { records } from "../ledger/records.ts";
import type { Suite } from "../ticket/config/config.ts";
import { classify } from "../ticket/config/paths.ts";
import { Refusal } from "../util/errors.ts";
import { readIfPresent } from "../util/files.ts";
import type { TreeId } from "../util/ids.ts";
import { runCommand } from "../util/process/run-command.ts";
import { redact } from "../util/secrets/scan.ts";
import { lastLines } from "../util/text.ts";
import type { Project } from "../workspace/files/project.ts";
import { buildFirst } from "./build.ts";
import { DEPENDENCY_FOLDER } from "./checkout/ignored.ts";
import { isWithin } from "./checkout/relocate.ts";
import { outsideEnvironment } from "./environment.ts";
import { withOwnVenvs } from "./installs/worktree.ts";
import type { CheckResult } from "./lab.ts";
import type { LabSetup, RunContext, RunFolder } from "./run-context.ts";
import { localPath } from "./runners/local-path.ts";
import type { SuiteResult } from "./runners/result.ts";
import { runSuite } from "./runners/run-suite.ts";
import { isOwn, type SelectedSuite, type SuiteRun } from "./suites.ts";
import { BUILD, type Selection } from "./test-run.ts";
import {
  describeWrongFile,
  fromInstalledCopies,
  fromOtherCheckouts,
  importFolders,
  type WrongFile,
} from "./wrong-code.ts";

const LARGEST_REDACTED_LOG_BYTES = 8 * 1024 * 1024;

/** Builds what the tests need and runs `suites`, on the files at `context`, which hold `tree`. */
export async function runSuitesAt(
  setup: LabSetup,
  given: RunContext,
  tree: TreeId,
  suites: SelectedSuite[],
): Promise<SuiteRun[]> {
  const context = await withOwnVenvs(setup, given);
  const { runFolder, logFile } = context;
  await requireReady(setup);
  writeFileSync(logFile, "");
  const failedBuild = await buildFirst({ ...setup, runFolder, tree, logFile });
  const runs: SuiteRun[] = [];
  for (const { suite, selection } of suites) {
    const result = failedBuild ? asLoadError(failedBuild) : await runOwnCode(setup, context, suite, selection);
    const { loaded, ...rest } = await withoutSecrets(result);
    runs.push({
      suite,
      result: { ...rest, timeoutSeconds: setup.config.test.timeout },
      loadedOwnSource: holdsOwnSource(setup, runFolder, loaded),
    });
  }
  if (statSync(logFile).size <= LARGEST_REDACTED_LOG_BYTES) {
    writeFileSync(logFile, await redact(readIfPresent(logFile) ?? ""));
  }
  return runs;
}

async function withoutSecrets(result: SuiteResult): Promise<SuiteResult> {
  const clean = async <T extends { message?: string | undefined }>(items: T[]) => {
    const cleaned: T[] = [];
    for (const item of items) cleaned.push(item.message ? { ...item, message: await redact(item.message) } : item);
    return cleaned;
  };
  return {
    ...result,
    tests: await clean(result.tests),
    loadErrors: await clean(result.loadErrors),
    tail: await redact(result.tail),
  };
}

/** A runner lists nothing that its tests load in other processes, so a list with no source in it shows nothing. */
function holdsOwnSource({ repo, config }: Project, { root }: RunFolder, loaded: string[] = []): boolean {
  const source = loaded
    .flatMap((file) => (isWithin(file, root) ? localPath(root, file) : []))
    .filter((path) => !DEPENDENCY_FOLDER.test(path) && classify(path, config) === "source");
  // What git ignores was built, perhaps from other source.
  return source.length > 0 && ignoredAmong(repo, source).length < source.length;
}

/** A service that is down must not read as failing tests. */
async function requireReady({ config, repo }: Project): Promise<void> {
  const { ready, timeout } = config.test;
  if (!ready) return;
  const { exitCode, tail } = await runCommand({
    command: ready,
    cwd: repo.root,
    env: repo.env,
    timeoutSeconds: timeout,
  });
  if (exitCode === 0) return;
  const reason = await redact(
    `the tests were not run, because \`${ready}\` (test.ready) failed.\n${lastLines(tail, 10)}`,
  );
  throw new Refusal(reason.trimEnd(), "start what the tests need, then run the command again.");
}

function asLoadError({ command, tail }: { command: string; tail: string }): SuiteResult {
  const loadErrors = [{ id: BUILD, message: `\`${command}\` failed.\n${lastLines(tail, 20)}` }];
  return { tests: [], loadErrors, outcome: "ran", runner: "build", exitCode: 1, tail, ms: 0 };
}

/** Where Python took the project from somewhere else, it is told to look here first, now and in every later run. */
async function runOwnCode(
  setup: LabSetup,
  context: RunContext,
  suite: Suite,
  selection: Selection,
): Promise<SuiteResult> {
  const { runFolder, logFile, relocate } = context;
  const note = records.pythonPath(setup.home);
  const folders = note.read() ?? [];
  const pythonPath = [...folders.map((folder) => join(runFolder.root, folder)), runFolder.env.PYTHONPATH].filter(
    Boolean,
  );
  const result = await runSuite({
    command: relocate?.(suite.command) ?? suite.command,
    cwd: join(runFolder.root, suite.cwd ?? ""),
    env: { ...environmentFor(setup, context, suite.cwd), PYTHONPATH: pythonPath.join(delimiter) || undefined },
    timeoutSeconds: setup.config.test.timeout,
    report: suite.report,
    onOutput: setup.onOutput,
    filter: selection,
    logFile,
  });
  const wrong = wrongFiles(setup, runFolder, suite, result);
  if (!wrong[0]) return result;
  const corrections = importFolders(wrong, runFolder.root).filter((folder) => !folders.includes(folder));
  if (corrections.length === 0)
    return { ...result, tests: [], loadErrors: [], outcome: "wrong-code", tail: describeWrongFile(wrong[0]) };
  note.write([...folders, ...corrections]);
  return runOwnCode(setup, context, suite, selection);
}

function wrongFiles({ checkouts }: LabSetup, { root }: RunFolder, suite: Suite, result: SuiteResult): WrongFile[] {
  const { loaded = [], tests, loadErrors } = result;
  // A runner that collects the workers' tests loads their code too, and those results are dropped.
  const ranWorkersTests = ![...tests, ...loadErrors].every(isOwn);
  const others = checkouts.map((each) => each.root).filter((each) => !(ranWorkersTests && each.startsWith(root)));
  return [...fromOtherCheckouts(loaded, root, others), ...fromInstalledCopies(loaded, root, suite)];
}

function environmentFor(
  { repo, main }: LabSetup,
  { runFolder, relocate }: RunContext,
  folder = ".",
): NodeJS.ProcessEnv {
  if (runFolder.root === main.root) return runFolder.env;
  const { VIRTUAL_ENV } = outsideEnvironment(repo.root === main.root ? [main] : [repo, main], folder);
  return VIRTUAL_ENV ? { ...runFolder.env, VIRTUAL_ENV: relocate?.(VIRTUAL_ENV) ?? VIRTUAL_ENV } : runFolder.env;
}

export async function runCheckAt(setup: LabSetup, context: RunContext, command: string): Promise<CheckResult> {
  const { runFolder, logFile, relocate } = context;
  const { timeout } = setup.config.test;
  writeFileSync(logFile, "");
  const { exitCode, timedOut, tail } = await runCommand({
    command: relocate?.(command) ?? command,
    cwd: runFolder.root,
    env: environmentFor(setup, context),
    timeoutSeconds: timeout,
    logFile,
  });
  const output = await redact(stripVTControlCharacters(readIfPresent(logFile) ?? ""));
  writeFileSync(logFile, output);
  return {
    exitCode,
    output: output.replaceAll(`${runFolder.root}/`, ""),
    tail: timedOut ? `timed out after ${timeout} s` : await redact(tail),
  };
}

import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { type CommandResult, runCommand } from "../../util/process/run-command.ts";
import { planRun, tellRunnersToCarryOn } from "./carry-on.ts";
import { runEveryRunner } from "./chains.ts";
import { commandWithScripts } from "./command-text.ts";
import { explainEarlyStop } from "./early-stop.ts";
import { inject } from "./inject.ts";
import { normalise } from "./normalise.ts";
import { outcomeOf, stoppedAtFailure } from "./outcome.ts";
import { OutputReader } from "./output.ts";
import { readReports } from "./read-reports.ts";
import { reportGlob, watchReports } from "./report-files.ts";
import type { SuiteRequest, SuiteResult } from "./result.ts";
import { hasFailures, mergeResults, type RunnerResults } from "./runner-results.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { dropStaleBytecode } from "./stale-bytecode.ts";

/** Runs the user's own test command, and gathers results from every runner that it starts. */
export async function runSuite(request: SuiteRequest): Promise<SuiteResult> {
  const scratch = makeScratch();
  try {
    return await runWithScratch(request, scratch);
  } finally {
    removeScratch(scratch);
  }
}

async function runWithScratch(request: SuiteRequest, scratch: string): Promise<SuiteResult> {
  // These load zod, which a command that only reuses a stored run must not wait for.
  const { readSteps } = await import("./steps/read-steps.ts");
  const { readRecorded } = await import("./recorded.ts");

  const root = existsSync(request.cwd) ? realpathSync(request.cwd) : request.cwd;
  const commandText = commandWithScripts(request.command, root);
  const glob = reportGlob(root, request.report, commandText);
  const writtenReports = watchReports(root, glob);
  const command = runEveryRunner(request.command);
  const plan = planRun(readSteps(command, root, request.env));
  if (plan.carriesOn) tellRunnersToCarryOn(scratch);
  dropStaleBytecode(root);

  const output = new OutputReader(root);
  const exit = await runCommand({
    ...request,
    command,
    env: inject(request, root, scratch, commandText),
    scratch,
    onInterrupt: () => removeScratch(scratch),
    onOutput(text) {
      output.read(text);
      request.onOutput?.(text);
    },
  });

  const recorded = readRecorded(scratch, root);
  const reportFiles = writtenReports();
  const reported = readReports(reportFiles, root);
  const hasConfiguredReport = request.report && reported.runners.length > 0;
  const written = mergeResults([hasConfiguredReport ? onlyWhatReportsLack(recorded) : recorded, reported]);
  const results = withOutput(written, output, exit, glob);

  const hidFailure = plan.carriesOn && exit.exitCode === 0 && (hasFailures(recorded) || hasFailures(reported));
  const exitCode = hidFailure ? 1 : exit.exitCode;
  // Each module of a Maven or Gradle build has a folder of reports.
  const runnersStarted = recorded.runnersStarted + new Set(reportFiles.map(dirname)).size;
  const whyCommandStopped = stoppedAtFailure(exit, results)
    ? explainEarlyStop(plan, runnersStarted, recorded)
    : output.explainReplay();
  const whyIncomplete = recorded.stopped ?? whyCommandStopped;

  const tail = [exit.tail, ...new Set(results.crashes)];
  if (whyIncomplete) tail.push(whyIncomplete);
  return {
    ...normalise(root, results),
    outcome: whyIncomplete ? "incomplete" : outcomeOf({ ...exit, exitCode }, results),
    runner: results.runners.join("+") || null,
    exitCode,
    tail: tail.join("\n"),
    ms: exit.ms,
  };
}

/** A configured report lists the same tests again. It does not show that a test exited early, or what was loaded. */
function onlyWhatReportsLack({ crashes, loaded }: RunnerResults): RunnerResults {
  return { runners: [], tests: [], loadErrors: [], crashes, loaded };
}

/** Adds what only the output shows: TAP, and a build that failed before the tests. */
function withOutput(written: RunnerResults, output: OutputReader, exit: CommandResult, glob?: string): RunnerResults {
  const results = written.runners.length > 0 ? written : mergeResults([written, output.tap()]);
  if (exit.exitCode !== 0 && !hasFailures(results)) results.loadErrors.push(...output.compileErrors());
  if (results.runners.length > 0) return results;
  if (results.loadErrors.length > 0) return { ...results, runners: [glob ? "junit" : "compiler"] };
  if (!glob) return results;
  return { ...results, runners: ["junit"], crashes: [...results.crashes, `The command wrote no report at ${glob}.`] };
}

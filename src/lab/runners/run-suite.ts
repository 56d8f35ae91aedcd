import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CommandResult, runCommand } from "../../process/run-command.ts";
import { countRunners, explainCutOff, planRun, tellRunnersToCarryOn } from "./carry-on.ts";
import { keepGoing, withoutCacheSettings } from "./chains.ts";
import { readEvents } from "./events.ts";
import { type Findings, mergeFindings, normalise } from "./findings.ts";
import { inject } from "./inject.ts";
import { hasFailures, outcomeOf, stoppedAtFailure } from "./outcome.ts";
import { OutputReader } from "./output.ts";
import { readReports, reportGlob, watchReports } from "./report-files.ts";
import type { SuiteRequest, SuiteResult } from "./result.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { dropStaleBytecode } from "./stale-bytecode.ts";
import { readRecipe } from "./stand-ins.ts";
import { readSteps } from "./steps/read-steps.ts";

/** Runs the user's own test command, and gathers results from every runner that it starts. */
export async function runSuite(request: SuiteRequest): Promise<SuiteResult> {
  const root = existsSync(request.cwd) ? realpathSync(request.cwd) : request.cwd;
  const scratch = makeScratch();
  const cleanUp = () => removeScratch(scratch);
  try {
    const recipe = readRecipe(request.command, root);
    const glob = reportGlob(root, request.report, recipe);
    const writtenReports = watchReports(root, glob);
    const output = new OutputReader(root);
    dropStaleBytecode(root);
    const command = keepGoing(request.command);
    const plan = planRun(readSteps(command, root, request.env));
    if (plan.carriesOn) tellRunnersToCarryOn(scratch);
    const run = await runCommand({
      ...request,
      command,
      env: inject({ ...request, env: withoutCacheSettings(request.env) }, root, scratch, recipe),
      scratch,
      onInterrupt: cleanUp,
      onOutput(text) {
        output.read(text);
        request.onOutput?.(text);
      },
    });

    const results = join(scratch, "results");
    const reports = writtenReports();
    const heard = readInjected(results, root);
    const reported = readReports(reports, root);
    // A configured report would repeat what was heard.
    const recorded = mergeFindings(request.report && reported.runners.length > 0 ? [reported] : [heard, reported]);
    const findings = withOutput(recorded, output, run, glob);
    const hidesFailure = plan.carriesOn && run.exitCode === 0 && [heard, reported].some(hasFailures);
    const exitCode = hidesFailure ? 1 : run.exitCode;
    const cutOff =
      heard.stopped ??
      (stoppedAtFailure(run, findings)
        ? explainCutOff(plan, countRunners(results, reports), heard)
        : output.explainReplay());
    return {
      ...normalise(root, findings),
      outcome: cutOff ? "incomplete" : outcomeOf({ ...run, exitCode }, findings),
      runner: findings.runners.join("+") || null,
      exitCode,
      tail: [run.tail, ...new Set(findings.crashes), ...(cutOff ? [cutOff] : [])].join("\n"),
      ms: run.ms,
    };
  } finally {
    cleanUp();
  }
}

/** Turns to the output for what nothing recorded: TAP, and a build that failed before the tests. */
function withOutput(recorded: Findings, output: OutputReader, run: CommandResult, glob: string | undefined): Findings {
  const findings = recorded.runners.length > 0 ? recorded : mergeFindings([recorded, output.tap()]);
  if (run.exitCode !== 0 && !hasFailures(findings)) findings.loadErrors.push(...output.compileErrors());
  if (findings.runners.length > 0) return findings;
  if (findings.loadErrors.length > 0) return { ...findings, runners: [glob ? "junit" : "compiler"] };
  if (!glob) return findings;
  return { ...findings, runners: ["junit"], crashes: [...findings.crashes, `The command wrote no report at ${glob}.`] };
}

function readInjected(results: string, root: string): Findings {
  const events = readEvents(results, root);
  const files = readdirSync(results).map((name) => join(results, name));
  const reports = readReports(
    files.filter((path) => /\.(xml|trx)$/.test(path) && statSync(path).size > 0),
    root,
  );
  return mergeFindings([events, events.runners.includes("phpunit") ? { ...reports, runners: [] } : reports]);
}

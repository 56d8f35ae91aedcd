import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CommandResult, runCommand } from "../process/run-command.ts";
import { readEvents } from "./events.ts";
import { type Findings, normalise } from "./findings.ts";
import { inject } from "./inject.ts";
import type { Outcome, SuiteRequest, SuiteResult } from "./result.ts";

const FILTERING_RUNNERS = new Set(["node:test", "vitest", "jest", "mocha"]);

/** Whether a `{files}` filter narrows this command, given the `runner` that an earlier run of it reported. */
export function canFilter(_request: Pick<SuiteRequest, "filter">, runner: string | null): boolean {
  return runner?.split("+").every((name) => FILTERING_RUNNERS.has(name)) ?? false;
}

/** Runs the user's own test command, and gathers results from every runner that it starts. */
export async function runSuite(request: SuiteRequest): Promise<SuiteResult> {
  const root = existsSync(request.cwd) ? realpathSync(request.cwd) : request.cwd;
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pawl-run-")));
  try {
    const run = await runCommand({ ...request, env: inject(request, root, scratch) });
    const findings = readEvents(join(scratch, "results"), root);
    return {
      ...normalise(root, findings),
      outcome: judge(run, findings),
      runner: findings.runners.join("+") || null,
      exitCode: run.exitCode,
      tail: [run.tail, ...new Set(findings.crashes)].join("\n"),
      ms: run.ms,
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function judge({ exitCode, timedOut }: CommandResult, { runners, tests, loadErrors, crashes }: Findings): Outcome {
  if (timedOut) return "timeout";
  if (exitCode === 126 || exitCode === 127) return "cannot-start";
  if (exitCode === null || crashes.length > 0) return "crashed";
  // A shell reports a child killed by a signal as 128 plus its number.
  if (runners.length === 0) return exitCode > 128 && exitCode < 160 ? "crashed" : "ran";
  if (loadErrors.length > 0 || tests.some(({ status }) => status === "failed" || status === "unloadable")) return "ran";
  if (exitCode !== 0) return "crashed";
  return tests.length > 0 ? "ran" : "no-tests";
}

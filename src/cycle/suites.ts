import { statSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Refusal } from "../base/errors.ts";
import { readIfPresent } from "../base/files.ts";
import { lastLines } from "../base/text.ts";
import type { Suite } from "../config/config.ts";
import type { Checkout } from "../git/checkout.ts";
import type { SuiteRequest, SuiteResult } from "../lab/runners/result.ts";
import { type Run, WHOLE_SUITE } from "../lab/test-run.ts";
import type { Session } from "../workspace/session.ts";

/** Files are relative to the repository's root. */
export type Filter = SuiteRequest["filter"];
export type SuiteRun = { suite: Suite; result: SuiteResult; reused?: boolean };

const LARGEST_REDACTED_LOG_BYTES = 8 * 1024 * 1024;

/** The suites that `filter` concerns, each with the filter in its own terms. */
export function selectSuites(suites: Suite[], filter: Filter): { suite: Suite; filter: Filter }[] {
  if (!filter || !("files" in filter)) return suites.map((suite) => ({ suite, filter }));
  const selected = suites.flatMap((suite) => {
    const files = filter.files.map((file) => posix.relative(`/${suite.cwd ?? ""}`, `/${file}`) || ".");
    const inside = files.filter((file) => !file.startsWith(".."));
    return inside.length > 0 ? [{ suite, filter: { files: inside } }] : [];
  });
  return selected.length > 0 ? selected : selectSuites(suites, undefined);
}

export const requestFor = (
  { workspace, showProgress }: Session,
  suite: Suite,
  at: Checkout,
  filter: Filter,
  logFile: string,
): SuiteRequest => ({
  command: suite.command,
  cwd: join(at.root, suite.cwd ?? ""),
  env: at.env,
  timeoutSeconds: workspace.config.test.timeout,
  report: suite.report,
  onOutput: showProgress,
  ...{ filter, logFile },
});

/** A service that is down must not read as failing tests. */
export async function requireReady({ workspace: { config, repo } }: Session): Promise<void> {
  const { ready, timeout } = config.test;
  if (!ready) return;
  const { runCommand } = await import("../process/run-command.ts");
  const { exitCode, tail } = await runCommand({
    command: ready,
    cwd: repo.root,
    env: repo.env,
    timeoutSeconds: timeout,
  });
  if (exitCode === 0) return;
  const { redact } = await import("../secrets/scan.ts");
  const reason = await redact(
    `the tests were not run, because \`${ready}\` (test.ready) failed.\n${lastLines(tail, 10)}`,
  );
  throw new Refusal(reason.trimEnd(), "start what the tests need, then run the command again.");
}

export async function runRedacted(request: SuiteRequest): Promise<SuiteResult> {
  const [{ runSuite }, { redact }] = await Promise.all([
    import("../lab/runners/run-suite.ts"),
    import("../secrets/scan.ts"),
  ]);
  const result = await runSuite(request);
  for (const each of [...result.tests, ...result.loadErrors]) each.message &&= await redact(each.message);
  if ((statSync(request.logFile, { throwIfNoEntry: false })?.size ?? 0) <= LARGEST_REDACTED_LOG_BYTES) {
    writeFileSync(request.logFile, await redact(readIfPresent(request.logFile) ?? ""));
  }
  return { ...result, tail: await redact(result.tail) };
}

/** A runner that searches dot folders also finds the tests of the workers, whose worktrees are inside this one. */
const isOwn = ({ file }: { file?: string }) => !file?.startsWith(".claude/worktrees/");

/** `perTestSuites` have given per-test results before. If one now fails with none, it never got as far as its tests. */
export function combine(runs: SuiteRun[], perTestSuites: string[] = []): Run {
  const run: Run = {
    tests: [],
    loadErrors: [],
    weakSuites: [],
    runners: {},
    ms: 0,
    reused: runs.every(({ reused }) => reused),
  };
  for (const { suite, result, reused } of runs) {
    const place = <T extends { id: string; file?: string }>(item: T): T => ({
      ...item,
      id: suite.name ? `${suite.name}: ${item.id}` : item.id,
      ...(item.file && { file: posix.join(suite.cwd ?? "", item.file) }),
    });
    const { outcome, runner, exitCode, tail } = result;
    run.runners[suite.name] = runner;
    run.ms += reused ? 0 : result.ms;
    run.tests = run.tests.concat(result.tests.map(place).filter(isOwn));
    run.loadErrors.push(...result.loadErrors.map(place).filter(isOwn));
    if (outcome !== "ran" && outcome !== "no-tests") run.problem ??= { outcome, tail, suite: suite.name };
    if (outcome !== "ran" || runner !== null) continue;
    if (!perTestSuites.includes(suite.name)) {
      run.weakSuites.push(suite.name);
      run.tests.push(place({ id: WHOLE_SUITE, status: exitCode === 0 ? "passed" : "failed", message: tail }));
    } else if (exitCode !== 0) run.loadErrors.push(place({ id: WHOLE_SUITE, message: tail }));
  }
  if (run.tests.every(({ status }) => status === "skipped") && run.loadErrors.length === 0) {
    run.problem ??= { outcome: "no-tests", suite: "", tail: runs.at(-1)?.result.tail ?? "" };
  }
  return run;
}

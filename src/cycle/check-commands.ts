import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readIfPresent } from "../base/files.ts";
import { shellQuote } from "../base/text.ts";
import type { Checkout } from "../git/checkout.ts";
import { readResult, saveResult } from "../store/results.ts";
import { scratchFile } from "../workspace/activity.ts";
import type { Workspace } from "../workspace/workspace.ts";

export const CHECKS = ["lint", "typecheck"] as const;

/** `lines` is the output, in a form that stays the same when code moves up or down a file. */
export type FailedCheck = { name: string; command: string; tail: string; lines: string[]; isMissing: boolean };

const FILES_PER_FORMAT = 200;

async function run({ config }: Workspace, command: string, at: Checkout, logFile?: string) {
  const { runCommand } = await import("../process/run-command.ts");
  return runCommand({
    command,
    cwd: at.root,
    env: at.env,
    timeoutSeconds: config.test.timeout,
    ...(logFile && { logFile }),
  });
}

/** Nothing if it passes. A pass on `tree` is remembered. */
export async function runCheck(
  workspace: Workspace,
  name: (typeof CHECKS)[number],
  at: Checkout,
  tree?: string,
): Promise<FailedCheck | undefined> {
  const { repo, ticket, config } = workspace;
  const command = config.checks[name];
  if (!command || (tree && readResult(repo, ticket.id, [command, tree]))) return undefined;
  const logFile = scratchFile(workspace, `${name}.log`);
  writeFileSync(logFile, "");
  const { exitCode, timedOut, tail } = await run(workspace, command, at, logFile);
  if (exitCode === 0) {
    if (tree) saveResult(repo, ticket.id, [command, tree], "passed");
    return undefined;
  }
  const { redact } = await import("../secrets/scan.ts");
  const output = await redact(stripVTControlCharacters(readIfPresent(logFile) ?? ""));
  writeFileSync(logFile, output);
  const lines = output
    .replaceAll(`${at.root}/`, "")
    .replace(/[ \t]+/g, " ")
    .replace(/(?<=[:(, ]|^)\d+/gm, "0")
    .split("\n");
  return {
    name,
    command,
    lines,
    isMissing: exitCode === 127,
    tail: timedOut ? `timed out after ${config.test.timeout} s` : await redact(tail),
  };
}

export async function runChecks(workspace: Workspace, at: Checkout, tree?: string): Promise<FailedCheck[]> {
  const failed: FailedCheck[] = [];
  for (const name of CHECKS) {
    const failure = await runCheck(workspace, name, at, tree);
    if (failure) failed.push(failure);
  }
  return failed;
}

/** Never blocks: a file that the formatter cannot read is for the other checks to report. */
export async function format(workspace: Workspace, paths: string[]): Promise<void> {
  const { config, repo } = workspace;
  const template = config.checks.format;
  const files = paths.filter((path) => existsSync(join(repo.root, path))).map((path) => shellQuote(`./${path}`));
  if (!template) return;
  const batchSize = template.includes("{files}") ? FILES_PER_FORMAT : files.length;
  for (let from = 0; from < files.length; from += batchSize) {
    await run(
      workspace,
      template.replaceAll("{files}", () => files.slice(from, from + batchSize).join(" ")),
      repo,
    );
  }
}

/** Formats the code that differs from HEAD, and gives the fingerprint that results. */
export async function formattedFingerprint(workspace: Workspace): Promise<string> {
  const { repo, state, config } = workspace;
  const tree = workspace.fingerprint();
  const command = config.checks.format;
  if (!command || !state?.cycle || readResult(repo, state.id, [command, tree])) return tree;
  const changed = workspace.changes("HEAD", tree).filter(({ kind }) => kind === "source" || kind === "test");
  await format(
    workspace,
    changed.map(({ path }) => path),
  );
  const formatted = workspace.fingerprint();
  saveResult(repo, state.id, [command, formatted], "formatted");
  return formatted;
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { readResult, saveResult } from "../../ledger/results.ts";
import type { TreeId } from "../../util/ids.ts";
import { shellQuote } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";

const FILES_PER_FORMAT = 200;

/** Never blocks: a file that the formatter cannot read is for the other checks to report. */
export async function format(workspace: Workspace, paths: string[]): Promise<void> {
  const { config, repo } = workspace;
  const template = config.checks.format;
  const files = paths.filter((path) => existsSync(join(repo.root, path))).map((path) => shellQuote(`./${path}`));
  if (!template) return;
  const { runCommand } = await import("../../util/process/run-command.ts");
  const batchSize = template.includes("{files}") ? FILES_PER_FORMAT : files.length;
  for (let from = 0; from < files.length; from += batchSize) {
    const command = template.replaceAll("{files}", () => files.slice(from, from + batchSize).join(" "));
    await runCommand({ command, cwd: repo.root, env: repo.env, timeoutSeconds: config.test.timeout });
  }
}

/** Formats the code that differs from HEAD, and gives the fingerprint that results. */
export async function formattedFingerprint(workspace: Workspace): Promise<TreeId> {
  const { repo, state, config } = workspace;
  const tree = workspace.fingerprint();
  const command = config.checks.format;
  if (!command || !state?.cycle || readResult("doneResult", repo, state.id, [command, tree])) return tree;
  const changed = workspace.changes("HEAD", tree).filter(({ kind }) => kind === "source" || kind === "test");
  await format(
    workspace,
    changed.map(({ path }) => path),
  );
  const formatted = workspace.fingerprint();
  saveResult("doneResult", repo, state.id, [command, formatted], "formatted");
  return formatted;
}

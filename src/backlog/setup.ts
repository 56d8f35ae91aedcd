import { existsSync } from "node:fs";
import { join } from "node:path";
import { readNote, writeNote } from "../base/files.ts";
import { lastLines } from "../base/text.ts";
import { mainCheckout } from "../git/locate.ts";
import { git, splitNul } from "../git/run.ts";
import { ignoredAmong } from "../git/status.ts";
import { runCommand } from "../process/run-command.ts";
import { deskFolder } from "../store/layout.ts";
import type { Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { mirror } from "./worktrees.ts";

/** Claude Code does this for the worktrees that it makes, and by the same rule: ignored files that the list names. */
function copyIncluded({ repo }: Workspace): void {
  const main = { ...repo, root: mainCheckout(repo) };
  if (main.root === repo.root || !existsSync(join(main.root, ".worktreeinclude"))) return;
  const listed = splitNul(git(main, ["ls-files", "-z", "--others", "--ignored", "--exclude-from=.worktreeinclude"]));
  const missing = listed.filter((path) => !path.endsWith("/") && !existsSync(join(repo.root, path)));
  for (const path of ignoredAmong(main, missing)) mirror(main, repo, path);
}

const INSTALLS = {
  "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
  "yarn.lock": "yarn install --frozen-lockfile",
  "bun.lock": "bun install --frozen-lockfile",
  "package-lock.json": "npm ci",
};

/** A new worktree lacks the packages that the person has installed in the main checkout. */
function usualInstall({ repo }: Workspace): string | undefined {
  const hasPackages = (root: string) => existsSync(join(root, "node_modules"));
  if (hasPackages(repo.root) || !hasPackages(mainCheckout(repo))) return undefined;
  return Object.entries(INSTALLS).find(([lockfile]) => existsSync(join(repo.root, lockfile)))?.[1];
}

/** Makes the worktree fit to run the tests, once per ticket. Gives what went wrong, if anything did. */
export async function setUp({ workspace, showProgress }: Session, id: string): Promise<string | undefined> {
  const { repo, config } = workspace;
  copyIncluded(workspace);
  const command = config.queue?.setup ?? usualInstall(workspace);
  const [marker, done] = [deskFolder(repo, "set-up"), `${id} ${command}`];
  if (!command || readNote(marker) === done) return undefined;
  const { exitCode, timedOut, tail } = await runCommand({
    ...{ command, cwd: repo.root, env: repo.env },
    ...{ timeoutSeconds: config.test.timeout, onOutput: showProgress },
  });
  if (exitCode === 0) return void writeNote(marker, done);
  const how = timedOut ? `ran past ${config.test.timeout} seconds` : `exited ${exitCode}`;
  return `the set-up command \`${command}\` (queue.setup) ${how}.\n${lastLines(tail, 15)}`.trimEnd();
}

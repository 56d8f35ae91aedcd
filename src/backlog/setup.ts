import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../commands/session.ts";
import { mainCheckout } from "../git/locate.ts";
import { git, splitNul } from "../git/run.ts";
import { ignoredAmong } from "../git/status.ts";
import { listWorktrees } from "../git/worktrees.ts";
import { WORKTREE_INCLUDE_FILE } from "../host/conventions/folders.ts";
import { supplyWorktree } from "../lab/supply.ts";
import { records } from "../ledger/records.ts";
import { readIfPresent } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { runCommand } from "../util/process/run-command.ts";
import { lastLines } from "../util/text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { mirror } from "./worktrees.ts";

/** Claude Code does this for the worktrees that it makes, and by the same rule: ignored files that the list names. */
function copyIncluded({ repo }: Workspace): void {
  const main = { ...repo, root: mainCheckout(repo) };
  if (main.root === repo.root || !existsSync(join(main.root, WORKTREE_INCLUDE_FILE))) return;
  const listed = splitNul(
    git(main, ["ls-files", "-z", "--others", "--ignored", `--exclude-from=${WORKTREE_INCLUDE_FILE}`]),
  );
  const missing = listed.filter((path) => !path.endsWith("/") && !existsSync(join(repo.root, path)));
  for (const path of ignoredAmong(main, missing)) mirror(main, repo, path);
}

const INSTALLS = {
  "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
  "yarn.lock": "yarn install --frozen-lockfile",
  "bun.lock": "bun install --frozen-lockfile",
  "package-lock.json": "npm ci",
};

/** The main checkout's packages will not do for a worktree whose lockfile asks for others. */
function installIfDifferent({ repo }: Workspace): string | undefined {
  const main = mainCheckout(repo);
  if (existsSync(join(repo.root, "node_modules")) || !existsSync(join(main, "node_modules"))) return undefined;
  const found = Object.entries(INSTALLS).find(([name]) => existsSync(join(repo.root, name)));
  if (!found) return undefined;
  const [lockfile, command] = found;
  const isSame = readIfPresent(join(repo.root, lockfile)) === readIfPresent(join(main, lockfile));
  return isSame ? undefined : command;
}

/** Makes the worktree fit to run the tests. Gives what went wrong, if anything did. */
export async function setUp(session: Session, id: TicketId): Promise<string | undefined> {
  const { workspace } = session;
  const { repo, config } = workspace;
  copyIncluded(workspace);
  const failure = await runOnce(session, id, config.queue?.setup ?? installIfDifferent(workspace));
  if (failure || config.queue?.setup) return failure;
  await supplyWorktree(workspace, listWorktrees(repo)[0] ?? repo, ["dependency", "data"]);
  return undefined;
}

/** Runs the command once for each ticket in this worktree. Gives what went wrong, if anything did. */
async function runOnce({ workspace, showProgress }: Session, id: TicketId, command: string | undefined) {
  const { repo, config } = workspace;
  const marker = records.setUp(repo);
  const done = `${id} ${command}`;
  if (!command || marker.read() === done) return undefined;
  const { exitCode, timedOut, tail } = await runCommand({
    command,
    cwd: repo.root,
    env: repo.env,
    timeoutSeconds: config.test.timeout,
    onOutput: showProgress,
  });
  if (exitCode === 0) {
    marker.write(done);
    return undefined;
  }
  const how = timedOut ? `ran past ${config.test.timeout} seconds` : `exited ${exitCode}`;
  return `the set-up command \`${command}\` (queue.setup) ${how}.\n${lastLines(tail, 15)}`.trimEnd();
}

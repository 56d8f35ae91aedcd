import { tidy } from "../commands/collection/tidy.ts";
import type { Caller, CallerReport, Report, Session } from "../commands/session.ts";
import { sessionFor, spendOverrides } from "../commands/session.ts";
import type { CommandName, Traits } from "../commands/table.ts";
import { traitsOf } from "../commands/table.ts";
import { takeLease } from "../git/leases.ts";
import { locateRepository } from "../git/locate.ts";
import { currentBranch } from "../git/refs.ts";
import { sandboxRefusal } from "../host/client/sandbox.ts";
import { isInsideClient } from "../host/conventions/environment.ts";
import { worktreeFolder } from "../ledger/layout.ts";
import { CONFIG_PATH } from "../ticket/config/paths.ts";
import { changedSettings } from "../workspace/changed-config.ts";
import { syncLocalDocuments } from "../workspace/local-documents.ts";
import { notSetUp, requireRepository, workspaceOn } from "../workspace/open.ts";
import { withNextMove, wordNext } from "../workspace/situation.ts";
import { isClaimed } from "../workspace/worker.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { WorkspaceCommand } from "./syntax.ts";
import { SYNTAX } from "./syntax.ts";

const CONFIG_CHANGED = `${CONFIG_PATH} has changed. The ticket keeps the config it began with, until the person types /pawl:approve.`;

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Not on standard output, which may be JSON. */
function printAside(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** The agent's shell has no terminal, and is inside the client even where it makes itself one. */
const isRunByPerson = (): boolean => !isInsideClient(process.env) && process.getBuiltinModule("node:tty").isatty(0);

/** Runs a command in the current folder, and prints its report. `given` are its arguments and then its options. */
export async function execute(name: CommandName, given: unknown[]): Promise<void> {
  const caller: Caller = {
    cwd: process.cwd(),
    env: process.env,
    isPerson: isRunByPerson(),
    say: print,
    showProgress: process.stdout.isTTY ? (output) => process.stderr.write(output) : undefined,
  };
  // Commander has checked them against the command's syntax.
  const { next, failed, json } = await run(name, caller, given as never[]).catch(withNextMove);
  if (failed) process.exitCode = 1;
  if (json !== undefined) print(JSON.stringify(json, null, 2));
  else if (next !== undefined) print(`Next: ${next}`);
}

async function run(name: CommandName, caller: Caller, given: never[]): Promise<CallerReport> {
  const { cwd, env } = caller;
  const { inWorkspace, standalone } = SYNTAX[name];
  if (traitsOf(name).needsWritableState) requireRoomInSandbox(caller);

  if (inWorkspace) {
    const repo = requireRepository(cwd, env);
    const workspace = await workspaceOn(repo, currentBranch(repo));
    if (workspace)
      return runInWorkspace(name, { ...sessionFor(workspace, name), ...caller }, await inWorkspace(), given);
  }
  if (!standalone) throw notSetUp();
  return (await standalone())(caller, ...given);
}

/** Before anything is half done. */
function requireRoomInSandbox({ cwd, env }: Caller): void {
  const repo = locateRepository(cwd, env);
  const refusal = repo && sandboxRefusal(repo);
  if (refusal) throw refusal;
}

async function runInWorkspace(
  name: CommandName,
  session: Session,
  command: WorkspaceCommand,
  given: never[],
): Promise<CallerReport> {
  const traits = traitsOf(name);
  const { workspace } = session;
  // First, since the old config may be the very reason that the command fails.
  if (!traits.ignoresConfig && (await changedSettings(workspace))) printAside(CONFIG_CHANGED);
  takeLease(workspace.repo);

  const work = async () => {
    const claim = traits.needsClaim && isClaimed(workspace) && (await import("../backlog/renewal.ts"));
    if (claim) await claim.beforeWork(session);
    await catchUp(workspace, traits);
    const report = await command(session, ...given);
    syncLocalDocuments(session.workspace);
    spendOverrides(session);
    if (claim) await claim.afterWork(session);
    return report ?? {};
  };
  const running = traits.exclusive ? alone(workspace, work) : work();
  const report: Report = await running.finally(() => tidy(session.workspace, traits.freesStorage));
  return { ...report, next: report.json === undefined ? await wordNext(session.workspace, report.next) : undefined };
}

/** Waits for any other exclusive command in this worktree, and takes in what that one recorded. */
async function alone<T>(workspace: Workspace, work: () => Promise<T>): Promise<T> {
  const { withLock } = await import("../ledger/lock.ts");
  return withLock(worktreeFolder(workspace.repo, "command"), () => {
    workspace.reload();
    return work();
  });
}

/** Brings the record into line with what git has done since the last command. */
async function catchUp(workspace: Workspace, { ignoresConfig }: Traits): Promise<void> {
  const aside = { workspace, say: printAside };
  const isStacked = Boolean(workspace.state?.stack?.below.length);
  if (isStacked && !ignoresConfig) (await import("../commands/opening/stack.ts")).followParent(aside);
  syncLocalDocuments(workspace);
  const hasCommits = workspace.state?.steps.some(({ done, dropped }) => done ?? dropped);
  if (hasCommits && !ignoresConfig) (await import("../commands/cycle/follow-history.ts")).followHistory(aside);
}

import { InvalidArgumentError } from "commander";
import { tidy } from "../collect/tidy.ts";
import { CONFIG_PATH } from "../config/paths.ts";
import { takeLease } from "../git/leases.ts";
import { syncLocalDocuments } from "../setup/local.ts";
import { deskFolder } from "../store/layout.ts";
import { changedSettings } from "../workspace/drift.ts";
import { requireWorkspace } from "../workspace/open.ts";
import { type Session, sessionFor, spendOverrides } from "../workspace/session.ts";
import { nextFor } from "../workspace/status.ts";
import { isClaimed } from "../workspace/worker.ts";

/** A string is the next step, where it is not the phase's usual one. `next: null` prints none, as with `--json`. */
// biome-ignore lint/suspicious/noConfusingVoidType: most commands return nothing
export type Result = void | string | { next?: string | null | undefined; failed?: boolean };

type Options = {
  /** Waits for any other such command in this worktree, since both would change the same ticket. */
  exclusive?: boolean;
  /** Runs even when the config on disk is broken, as the person's controls must. */
  ignoresConfig?: boolean;
};

const DRIFT = `${CONFIG_PATH} has changed. The ticket keeps the config it began with, until the person types /pawl:approve.`;

const WORKS_ON_TICKET = /^(plan|amend|implement|test|step|review (start|finish)|ship)\b/;

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

export const printJson = (value: unknown): Result => {
  print(JSON.stringify(value, null, 2));
  return { next: null };
};

export function positiveInteger(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number above zero.");
}

export function someText(value: string): string {
  if (value.trim()) return value;
  throw new InvalidArgumentError("It must not be empty.");
}

/** The agent's shell has no terminal, and has CLAUDECODE set even where it makes itself one. */
export const isRunByPerson = (): boolean => !process.env.CLAUDECODE && process.getBuiltinModule("node:tty").isatty(0);

/** Runs `work` in the current worktree, and ends by printing the next step. */
export async function inWorkspace(
  command: string,
  work: (session: Session) => Result | Promise<Result>,
  options: Options = {},
) {
  const workspace = await requireWorkspace(process.cwd(), process.env);
  const isDrifting = !options.ignoresConfig && (await changedSettings(workspace));
  const session: Session = {
    ...sessionFor(workspace, command),
    isPerson: isRunByPerson(),
    say: print,
    showProgress: process.stdout.isTTY ? (output) => void process.stderr.write(output) : undefined,
  };
  let workersNext: string | undefined;
  const run = async () => {
    if (options.exclusive) workspace.reload();
    const claim = WORKS_ON_TICKET.test(command) && isClaimed(workspace) && (await import("../backlog/keep.ts"));
    if (claim) await claim.beforeWork(session);
    // Not on standard output, which may be JSON.
    const aside = { workspace, say: (text: string) => void process.stderr.write(`${text}\n`) };
    if (workspace.state?.stack?.below.length && !options.ignoresConfig)
      (await import("../tickets/stack.ts")).followParent(aside);
    syncLocalDocuments(workspace);
    const hasCommits = workspace.state?.steps.some(({ done, dropped }) => done ?? dropped);
    if (hasCommits && !options.ignoresConfig) (await import("../cycle/follow-history.ts")).followHistory(aside);
    const result = await work(session);
    syncLocalDocuments(session.workspace);
    spendOverrides(session);
    if (claim) workersNext = await claim.afterWork(session);
    return result;
  };
  // First, since the old config may be the very reason that the command fails.
  if (isDrifting) process.stderr.write(`${DRIFT}\n`);
  takeLease(workspace.repo);
  const running = options.exclusive
    ? (await import("../store/lock.ts")).withLock(deskFolder(workspace.repo, "command"), run)
    : run();
  const result = await running.finally(() => tidy(session.workspace, command));
  const { next, failed = false } = typeof result === "string" ? { next: result } : (result ?? {});
  if (failed) process.exitCode = 1;
  if (next === null) return;
  print(`Next: ${next ?? workersNext ?? nextFor(session.workspace)}`);
}

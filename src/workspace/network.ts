import { resolveCommit } from "../git/refs.ts";
import { gitEnv, tryGit } from "../git/run.ts";
import { stateFolder } from "../ledger/layout.ts";
import { withLock } from "../ledger/lock.ts";
import type { Workspace } from "./workspace.ts";

const NETWORK_MS = 60_000;

/** Gives git's complaint, if it fails. */
export async function overNetwork({ repo }: Workspace, args: string[]) {
  const { execa } = await import("execa");
  const env = { ...gitEnv(repo), GIT_TERMINAL_PROMPT: "0" };
  const options = { cwd: repo.root, env, extendEnv: false, stdin: "ignore", reject: false } as const;
  const { failed, stderr, shortMessage } = await execa("git", args, { ...options, timeout: NETWORK_MS });
  return failed ? stderr || shortMessage || "git failed" : undefined;
}

/** Worktrees share their refs, and two fetches at once trip over each other's locks. */
export const fetch = (workspace: Workspace, remote: string, ...refspecs: string[]) =>
  withLock(stateFolder(workspace.repo, "fetch"), () =>
    overNetwork(workspace, [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-write-fetch-head",
      "--prune",
      "--",
      remote,
      ...refspecs,
    ]),
  );

/** Brings the remote's copy of the base up to date, if it can: working offline is fine. */
export async function fetchBase(workspace: Workspace, base: string): Promise<void> {
  const { repo, config } = workspace;
  const remote = config.queue?.remote ?? tryGit(repo, ["config", `branch.${base}.remote`]) ?? "origin";
  const copy = `refs/remotes/${remote}/${base}`;
  if (resolveCommit(repo, copy)) await fetch(workspace, remote, `+refs/heads/${base}:${copy}`);
}

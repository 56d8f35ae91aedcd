import { existsSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import type { Stored } from "../ledger/formats.ts";
import { stateFolder } from "../ledger/layout.ts";
import { records } from "../ledger/records.ts";
import type { Workspace } from "./workspace.ts";

// What a worktree knows of its worker. Hooks load this on every call, so it stays light.

/** Whether the ticket in force has been through the backlog. */
export const isClaimed = ({ repo, state }: Workspace): boolean =>
  state !== undefined && existsSync(stateFolder(repo, "claims", state.id));

/** The shell is not told which subagent it belongs to, so the guard that sees `pawl claim` notes it. */
export function noteClaimant(repo: Repository, claimant: Stored<"claimant">): void {
  records.claimant(repo).write(claimant);
  if (claimant.agent) records.worktreeOfAgent(repo, claimant.agent).write(repo.root);
}

/** Where that subagent last ran `pawl claim`. */
export function worktreeOfAgent(repo: Repository, agent: string): string | undefined {
  const root = records.worktreeOfAgent(repo, agent).read();
  return root && existsSync(root) ? root : undefined;
}

export const readClaimant = (repo: Repository) => records.claimant(repo).read();

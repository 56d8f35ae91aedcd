import { existsSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import type { Payload } from "../host/client/payload.ts";
import { stateFolder, worktreeFolder } from "../ledger/layout.ts";
import { readNote, writeNote } from "../util/files.ts";
import type { Workspace } from "./workspace.ts";

// What a worktree knows of its worker. Hooks load this on every call, so it stays light.

type Claimant = { session?: string | undefined; agent?: string | undefined; transcript?: string | undefined };

/** Whether the ticket in force has been through the backlog. */
export const isClaimed = ({ repo, state }: Workspace): boolean =>
  state !== undefined && existsSync(stateFolder(repo, "claims", state.id));

/** The shell is not told which subagent it belongs to, so the guard that sees `pawl claim` leaves word. */
export function noteClaimant(repo: Repository, { session_id: session, agent_id: agent, transcript_path }: Payload) {
  const transcript = agent ? transcript_path?.replace(/\.jsonl$/, `/subagents/agent-${agent}.jsonl`) : transcript_path;
  writeNote(worktreeFolder(repo, "claimant"), { session, agent, transcript } satisfies Claimant);
  if (agent) writeNote(agentFile(repo, agent), repo.root);
}

const agentFile = (repo: Repository, agent: string) => stateFolder(repo, "workers", encodeURIComponent(agent));

/** Where that subagent last ran `pawl claim`. */
export function worktreeOfAgent(repo: Repository, agent: string): string | undefined {
  const root = readNote<string>(agentFile(repo, agent));
  return root && existsSync(root) ? root : undefined;
}

export const readClaimant = (repo: Repository) => readNote<Claimant>(worktreeFolder(repo, "claimant"));

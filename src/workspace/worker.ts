import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import type { Payload } from "../host/client/payload.ts";
import { stateFolder, worktreeFolder } from "../ledger/layout.ts";
import { listFolder, readNote, writeNote } from "../util/files.ts";
import type { Workspace } from "./workspace.ts";

// What a worktree knows of its worker. Hooks load this on every call, so it stays light.

type Claimant = { session?: string | undefined; agent?: string | undefined; transcript?: string | undefined };

/** Whether the ticket in force has been through the backlog. */
export const isClaimed = ({ repo, state }: Workspace): boolean =>
  state !== undefined && existsSync(stateFolder(repo, "claims", state.id));

const numberFile = (repo: Repository) => worktreeFolder(repo, "worker");

export const workerNumber = (repo: Repository): number | undefined =>
  existsSync(numberFile(repo)) ? readNote<number>(numberFile(repo)) : undefined;

/** Everything that Pawl runs in a worker's worktree gets its number. */
export function withWorkerNumber(repo: Repository): Repository {
  const number = workerNumber(repo);
  return number === undefined ? repo : { ...repo, env: { ...repo.env, PAWL_WORKER: `${number}` } };
}

/** The lowest number that no other worktree has. It lasts as long as the worktree, whose set-up may have stored it. */
export function assignWorkerNumber(repo: Repository): void {
  if (workerNumber(repo) !== undefined) return;
  const linked = join(repo.commonDir, "worktrees");
  const gitDirs = [repo.commonDir, ...listFolder(linked).map((name) => join(linked, name))];
  const taken = new Set(gitDirs.map((gitDir) => workerNumber({ ...repo, gitDir })));
  let number = 1;
  while (taken.has(number)) number++;
  writeNote(numberFile(repo), number);
}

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

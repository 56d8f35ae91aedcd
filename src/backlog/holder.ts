import { existsSync, readlinkSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { clientPid, conversationOf } from "../host/conventions/environment.ts";
import { type Claim, cloneId, type Holder } from "../ledger/claims.ts";
import { ticketLog } from "../ledger/layout.ts";
import { digest } from "../util/digest.ts";
import { readIfPresent, unlessAbsent } from "../util/files.ts";
import { findProcess, isRunning } from "../util/process/processes.ts";
import { readClaimant } from "../workspace/worker.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Process ids can be compared only within one boot of one machine or container. */
const thisMachine = (): string =>
  digest([
    hostname(),
    readIfPresent("/proc/sys/kernel/random/boot_id"),
    unlessAbsent(() => readlinkSync("/proc/self/ns/pid")),
  ]);

/** Whoever is running this command. `pid` is by default the client that it runs in. */
export function currentHolder({ repo }: Workspace, pid = clientPid(repo.env)): Holder {
  const session = conversationOf(repo.env);
  const claimant = readClaimant(repo);
  const client = findProcess(pid);
  const holder = {
    clone: cloneId(repo),
    machine: thisMachine(),
    host: hostname(),
    root: repo.root,
    // A sandbox may hide the client's process. The claim then runs out by time.
    processes: client ? [client] : [],
    renewedAt: new Date().toISOString(),
    session,
  };
  return claimant?.session === session ? { ...holder, ...claimant } : holder;
}

const modifiedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export const expiryMs = ({ config }: Workspace): number => (config.queue?.expiry ?? 60) * 60_000;

/** Whether the holder is still at work. It reads only traces that working leaves anyway. */
export function isAlive(workspace: Workspace, { id, holder }: Claim): boolean {
  if (holder.ended || (holder.root && !existsSync(holder.root))) return false;
  if (holder.processes.length > 0 && holder.machine === thisMachine()) {
    if (!holder.processes.some(isRunning)) return false;
    // A subagent can be stopped with no hook fired, while its client lives on.
    if (!holder.agent) return true;
  }
  const traces = holder.root ? [ticketLog(workspace.repo, id), holder.transcript] : [];
  const times = traces.filter((file) => file !== undefined).map(modifiedAt);
  return Date.now() - Math.max(Date.parse(holder.renewedAt), ...times) < expiryMs(workspace);
}

export const isHeld = (workspace: Workspace, claim: Claim | undefined): boolean =>
  claim?.status === "held" && isAlive(workspace, claim);

export const describeHolder = ({ root, host }: Holder): string => (root ? `in ${root}` : `on ${host}`);

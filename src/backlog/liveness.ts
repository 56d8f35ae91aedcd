import { existsSync, readlinkSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { clientPid, conversationOf } from "../host/conventions/environment.ts";
import { type Claim, cloneId, type Holder } from "../ledger/claims.ts";
import { ticketLog } from "../ledger/layout.ts";
import { digest } from "../util/digest.ts";
import { errorCode } from "../util/errors.ts";
import { readIfPresent, unlessAbsent } from "../util/files.ts";
import { readClaimant } from "../workspace/worker.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Process ids can be compared only within one boot of one machine or container. */
const thisMachine = (): string =>
  digest([
    hostname(),
    readIfPresent("/proc/sys/kernel/random/boot_id"),
    unlessAbsent(() => readlinkSync("/proc/self/ns/pid")),
  ]);

/** Undefined if the process is gone. On Linux it tells a process from a later one with the same id. */
function startOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    const fields = readIfPresent(`/proc/${pid}/stat`)
      ?.replace(/^.*\) /s, "")
      .split(" ");
    return fields?.[0] === "Z" ? undefined : (fields?.[19] ?? "");
  } catch (error) {
    return errorCode(error) === "EPERM" ? "" : undefined;
  }
}

/** A process that cannot be seen from here, as from inside a sandbox, is left out. */
export function processesOf(...pids: number[]): Holder["processes"] {
  return pids.flatMap((pid) => {
    const started = Number.isInteger(pid) && pid > 0 ? startOf(pid) : undefined;
    return started === undefined ? [] : [{ pid, started }];
  });
}

/** Whoever is running this command. `pid` is by default the client that it runs in. */
export function currentHolder({ repo }: Workspace, pid = clientPid(repo.env)): Holder {
  const session = conversationOf(repo.env);
  const claimant = readClaimant(repo);
  return {
    ...{ clone: cloneId(repo), machine: thisMachine(), host: hostname(), root: repo.root },
    ...{ processes: processesOf(pid), renewedAt: new Date().toISOString(), session },
    ...(claimant?.session === session && claimant),
  };
}

export const expiryMs = ({ config }: Workspace): number => (config.queue?.expiry ?? 60) * 60_000;

/** Whether the holder is still at work. It reads only traces that working leaves anyway. */
export function isAlive(workspace: Workspace, { id, holder }: Claim): boolean {
  if (holder.ended || (holder.root && !existsSync(holder.root))) return false;
  if (holder.processes.length > 0 && holder.machine === thisMachine()) {
    if (!holder.processes.some(({ pid, started }) => startOf(pid) === started)) return false;
    // A subagent can be stopped with no hook fired, while its client lives on.
    if (!holder.agent) return true;
  }
  const traces = holder.root ? [ticketLog(workspace.repo, id), holder.transcript] : [];
  const times = traces.map((file) => (file && statSync(file, { throwIfNoEntry: false })?.mtimeMs) || 0);
  return Date.now() - Math.max(Date.parse(holder.renewedAt), ...times) < expiryMs(workspace);
}

export const isHeld = (workspace: Workspace, entry: Claim | undefined): boolean =>
  entry?.status === "held" && isAlive(workspace, entry);

export const describeHolder = ({ root, host }: Holder): string => (root ? `in ${root}` : `on ${host}`);

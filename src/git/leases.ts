import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFolder } from "../util/files.ts";
import { hasEnded, processNamespace } from "../util/process/processes.ts";
import type { Repository } from "./locate.ts";

// A process may be using a snapshot that no record names yet. Its lease, an empty file, makes collection wait for it.

const RENEWAL_MS = 60_000;
/** How long the lease of a killed process stands, where its process id cannot be looked up. */
const STALE_MS = 10 * RENEWAL_MS;

/** This process's leases, by their folder. */
const held = new Map<string, string>();
let renewal: NodeJS.Timeout | undefined;
let requests = 0;

const folderOf = (repo: Repository) => join(repo.commonDir, "pawl", "leases");

/** Lasts until the process ends, or `endLeases`. */
export function takeLease(repo: Repository): void {
  const folder = folderOf(repo);
  if (held.has(folder)) return;
  const file = join(folder, `${processNamespace()}-${process.pid}-${Date.now()}`);
  held.set(folder, file);
  ignoringErrors(() => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "");
  });
  if (renewal) return;
  renewal = setInterval(renewLeases, RENEWAL_MS).unref();
  process.once("exit", endLeases);
}

function renewLeases(): void {
  for (const file of held.values()) ignoringErrors(() => writeFileSync(file, ""));
}

/** For a long-lived process, at a moment when it holds no snapshot. */
export function endLeases(): void {
  for (const file of held.values()) ignoringErrors(() => rmSync(file, { force: true }));
  held.clear();
}

/** Ends the leases once `request`, and any other that is being served, is done. */
export async function withLeases<T>(request: () => Promise<T>): Promise<T> {
  requests++;
  try {
    return await request();
  } finally {
    requests--;
    if (requests === 0) endLeases();
  }
}

/** The names of other processes' leases. Those of killed processes are removed. */
export function othersLeases(repo: Repository): string[] {
  const folder = folderOf(repo);
  const others = listFolder(folder).filter((name) => join(folder, name) !== held.get(folder));
  const dead = others.filter((name) => isDead(folder, name));
  for (const name of dead) rmSync(join(folder, name), { force: true });
  return others.filter((name) => !dead.includes(name));
}

function isDead(folder: string, lease: string): boolean {
  const renewed = statSync(join(folder, lease), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - renewed > STALE_MS) return true;
  const [namespace, pid] = lease.split("-");
  return namespace === processNamespace() && hasEnded(Number(pid));
}

function ignoringErrors(write: () => void): void {
  try {
    write();
  } catch {
    // Reading snapshots must work on a full or read-only disk.
  }
}

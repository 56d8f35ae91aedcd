import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

const GRACE_MS = 2000;

/** Ends a process group's leader and all its descendants, including those that started groups of their own. */
export async function killTree(leader: number): Promise<void> {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    return;
  }
  const tree = new Set([leader]);
  send([-leader, ...living(tree)], "SIGTERM");
  const deadline = Date.now() + GRACE_MS;
  while (living(tree).length > 0 && Date.now() < deadline) await sleep(50);
  send([-leader, ...living(tree)], "SIGKILL");
}

/** The members still running. Adds new descendants to `tree`, which remembers them once they are orphaned. */
function living(tree: Set<number>): number[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" });
  const running = [...(stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+) +[^Z\s]/g)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    group: Number(row[3]),
  }));
  for (const member of tree) {
    for (const { pid, parent, group } of running) if (parent === member || group === member) tree.add(pid);
  }
  return running.map(({ pid }) => pid).filter((pid) => tree.has(pid));
}

function send(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has already gone.
    }
  }
}

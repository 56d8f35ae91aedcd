import { spawn, spawnSync } from "node:child_process";

/** Reads `ps`, and prints the running processes that are in `known` or descend from one that is. */
const DESCENDANTS = `
  BEGIN { count = split(known, pids); for (i = 1; i <= count; i++) tree[pids[i]] = 1 }
  $4 !~ /^Z/ { parent[$1] = $2; group[$1] = $3 }
  END {
    do {
      grew = 0
      for (pid in parent) if (!(pid in tree) && (parent[pid] in tree || group[pid] in tree)) tree[pid] = grew = 1
    } while (grew)
    for (pid in parent) if (pid in tree) printf "%s ", pid
  }`;

/**
 * The first line of input names the leader, and the second is an order. On "kill", or if input ends instead, the tree
 * gets SIGTERM, about two seconds, and SIGKILL. `tree` remembers members, since an orphan no longer shows whose it was.
 */
const WATCHDOG = `
  mark=$1 scratch=$2
  look() {
    marked=$([ -n "$mark" ] && grep -l "$mark=" /proc/[0-9]*/environ | cut -d/ -f3 | tr '\\n' ' ')
    living=$(ps -A -o pid= -o ppid= -o pgid= -o stat= | awk -v known="$tree $marked" '${DESCENDANTS}')
    tree="$tree $living"
  }
  read -r leader || exit
  read -r order || order=died
  [ -n "$order" ] || exit
  tree=$leader
  look
  kill -s TERM -- "-$leader" $living
  turns=0
  while look; [ -n "$living" ] && [ $((turns += 1)) -le 25 ]; do sleep 0.05; done
  kill -s KILL -- "-$leader" $living
  [ "$order" = kill ] || [ -z "$scratch" ] || rm -rf "$scratch"`;

export type Watchdog = {
  watch(leader: number): void;
  /** Ends the leader and all its descendants, including those that started groups of their own. */
  killTree(): Promise<void>;
  /** Leaves the tree alone. */
  dismiss(): void;
};

/**
 * Starts a shell that ends a process group's tree when asked to, or when this process dies, even of SIGKILL.
 * In that case it also removes `scratch`.
 * On Linux the tree includes every process with the variable `mark`, which finds daemons that have left their parent.
 */
export function startWatchdog(mark = "", scratch = ""): Watchdog {
  if (process.platform === "win32") return windowsWatchdog();
  const shell = spawn("/bin/sh", ["-c", WATCHDOG, "pawl-watchdog", mark, scratch], {
    cwd: "/",
    // A session of its own outlives a signal to this process's group.
    detached: true,
    // Without this process's variables it is not in the tree of a Pawl that runs this one.
    env: { PATH: process.env.PATH },
    stdio: ["pipe", "ignore", "ignore"],
  });
  const ended = new Promise<void>((resolve) => shell.on("error", () => resolve()).on("exit", () => resolve()));
  // The pipe breaks only if someone has killed the shell.
  shell.stdin.on("error", () => {});
  return {
    watch(leader) {
      shell.stdin.write(`${leader}\n`);
    },
    killTree() {
      shell.stdin.end("kill\n");
      return ended;
    },
    dismiss() {
      if (!shell.stdin.writableEnded) shell.stdin.end("\n\n");
    },
  };
}

function windowsWatchdog(): Watchdog {
  let leader = 0;
  return {
    watch(pid) {
      leader = pid;
    },
    async killTree() {
      spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
    },
    dismiss() {},
  };
}

export function killTree(leader: number): Promise<void> {
  const watchdog = startWatchdog();
  watchdog.watch(leader);
  return watchdog.killTree();
}

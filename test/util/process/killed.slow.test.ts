import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { folder } from "../../lab/runners/support.ts";

const EVENTUALLY = { timeout: 60_000 };
const ps = (...args) => spawnSync("ps", args, { encoding: "utf8" }).stdout.trim();
const isAlive = (pid) => /^[^Z]/.test(ps("-o", "stat=", "-p", pid));

/** A child, one that ignores SIGTERM and one in a session of its own. Prints their pids on one line. */
const TREE = `sleep 100 & a=$!; (trap "" TERM; exec sleep 100) & b=$!
  node -e 'console.log(process.argv[1], child_process.spawn("sleep", ["100"], { detached: true }).pid)' "$a $b"`;

/** Prints the pid of a process that has left both its parent and its session. */
const DAEMON = `echo $(node -e 'const c = child_process.spawn("sleep", ["100"], { detached: true, stdio: "ignore" }); c.unref(); console.log(String(c.pid))'); sleep 100`;

/** A program that runs its argument as a suite, with a temporary folder of its own. */
function pawl() {
  const { cwd } = folder();
  const outfile = join(cwd, "main.cjs");
  const contents = `import { runSuite } from ${JSON.stringify(resolve("src/lab/runners/run-suite.ts"))};
    runSuite({ command: process.argv[2], cwd: ".", env: process.env, timeoutSeconds: 150, logFile: "log", onOutput: console.log });`;
  buildSync({ stdin: { contents, resolveDir: cwd }, bundle: true, platform: "node", outfile, logLevel: "error" });
  const env = { PATH: process.env.PATH, TMPDIR: join(cwd, "tmp") };
  mkdirSync(env.TMPDIR);
  return {
    async start(command) {
      const child = spawn(process.execPath, [outfile, command], { cwd, env, detached: true });
      const [line] = await once(child.stdout, "data");
      return { child, pids: String(line).match(/\d+/g) };
    },
    run: (command) => execFileSync(process.execPath, [outfile, command], { cwd, env }),
    // The starters stay on purpose, for any daemon whose variables still name them.
    leftovers: () => readdirSync(env.TMPDIR).filter((name) => !name.startsWith("pawl-start-")),
  };
}

test.each([
  ["SIGKILL", "Pawl", 1],
  ["SIGKILL", "its process group", -1],
  ["SIGINT", "its process group", -1],
  ["SIGQUIT", "Pawl", 1],
])("%s to %s leaves no process and no scratch folder", async (signal, _, sign) => {
  const { start, leftovers } = pawl();
  const { child, pids } = await start(TREE);
  expect(pids.filter(isAlive)).toHaveLength(3);
  expect(leftovers()).toHaveLength(1);
  process.kill(sign * child.pid, signal);
  await expect.poll(() => pids.filter(isAlive), EVENTUALLY).toEqual([]);
  await expect.poll(leftovers, EVENTUALLY).toEqual([]);
});

test.runIf(process.platform === "linux")("a daemon that the command started ends with Pawl", async () => {
  const { child, pids } = await pawl().start(DAEMON);
  expect(pids.filter(isAlive)).toHaveLength(1);
  child.kill("SIGKILL");
  await expect.poll(() => pids.filter(isAlive), EVENTUALLY).toEqual([]);
});

test("a later run removes the scratch folder of a dead Pawl, and not of a living one", async () => {
  const { start, run, leftovers } = pawl();
  const { child } = await start("echo $$; exec sleep 100");
  run("true");
  expect(leftovers()).toHaveLength(1);

  const rows = ps("-A", "-o", "pid=", "-o", "ppid=").split("\n");
  const children = rows.map((row) => row.match(/\d+/g).map(Number)).filter(([, parent]) => parent === child.pid);
  // Stopped first, so that neither Pawl nor its watchdog sees the other die.
  child.kill("SIGSTOP");
  for (const [pid] of children) process.kill(pid, "SIGKILL");
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(leftovers()).toHaveLength(1);
  run("true");
  expect(leftovers()).toEqual([]);
});

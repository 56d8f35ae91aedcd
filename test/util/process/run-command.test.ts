import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { runCommand } from "../../../src/util/process/run-command.ts";
import { folder } from "../../lab/runners/support.ts";

const run = (command, options = {}) =>
  runCommand({ command, cwd: folder().cwd, env: { PATH: process.env.PATH }, timeoutSeconds: 60, ...options });
const isAlive = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

/** A child, one that ignores SIGTERM and one in a session of its own. Prints their pids on one line. */
const TREE = `sleep 100 & a=$!; (trap "" TERM; exec sleep 100) & b=$!
  node -e 'console.log(process.argv[1], child_process.spawn("sleep", ["100"], { detached: true }).pid)' "$a $b"`;

/** A program that calls `call`, bundled as Pawl is. */
function program(module, call) {
  const { cwd } = folder();
  const outfile = join(cwd, "main.cjs");
  const contents = `import * as pawl from ${JSON.stringify(resolve(module))}; ${call}`;
  buildSync({ stdin: { contents, resolveDir: cwd }, bundle: true, platform: "node", outfile, logLevel: "error" });
  return { cwd, outfile };
}

test("gives the exit code, and both streams in order without colour, and appends them to the log", async () => {
  const logFile = join(folder().cwd, "logs/run.log");
  await run("echo before", { logFile });
  let seen = "";
  const onOutput = (text) => {
    seen += text;
  };
  const result = await run(`echo one; echo two >&2; printf '\\033[31mthree\\033[0m'; exit 3`, { logFile, onOutput });
  expect(result).toMatchObject({ exitCode: 3, timedOut: false, tail: "one\ntwo\nthree" });
  expect(readFileSync(logFile, "utf8")).toBe(`before\n${seen}`);
});

test("passes on only the given input and environment", async () => {
  expect((await run("cat; echo $HOME.")).tail).toBe(".");
  expect((await run("cat", { input: "text" })).tail).toBe("text");
  expect((await run("true", { input: "unread".repeat(100_000) })).exitCode).toBe(0);
});

test("says why a command cannot start, or cannot be parsed", async () => {
  expect(await run("true", { cwd: "/no/such/folder" })).toMatchObject({
    exitCode: 127,
    tail: expect.stringContaining("/no/such/folder"),
  });
  expect(await run("echo 'open")).toMatchObject({ exitCode: 2, tail: expect.stringMatching(/syntax|unexpected/i) });
});

test("kills the whole tree on a time-out", async () => {
  const result = await run(TREE, { timeoutSeconds: 3 });
  expect(result).toMatchObject({ exitCode: null, timedOut: true, tail: expect.stringMatching(/^\d+ \d+ \d+/) });
  expect(result.tail.match(/\d+/g).filter(isAlive)).toEqual([]);
});

test.each(["SIGINT", "SIGTERM"])("kills the whole tree on %s, and then dies of it", async (signal) => {
  const request = `command: ${JSON.stringify(TREE)}, cwd: ".", env: process.env, timeoutSeconds: 60, onOutput: console.log`;
  const child = spawn(process.execPath, [
    program("src/util/process/run-command.ts", `pawl.runCommand({ ${request} })`).outfile,
  ]);
  const [pids] = await once(child.stdout, "data");
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect(String(pids).match(/\d+/g).filter(isAlive)).toEqual([]);
});

test("does not wait for a background child that holds the output open", async () => {
  const { exitCode, tail: pid } = await run("sleep 1000 & echo $!");
  expect(exitCode).toBe(0);
  expect(isAlive(pid)).toBe(true);
  process.kill(Number(pid));
});

test("a suite that prints 100 MB, with and without newlines, fits a 40 MB heap", () => {
  const command = `yes "a line of output that is long enough" | head -c 50000000; head -c 50000000 /dev/zero`;
  const request = `command: ${JSON.stringify(command)}, cwd: ".", env: process.env, timeoutSeconds: 150, logFile: "log"`;
  const { cwd, outfile } = program(
    "src/lab/runners/run-suite.ts",
    `pawl.runSuite({ ${request} }).then((r) => console.log(r.outcome))`,
  );
  expect(execFileSync(process.execPath, ["--max-old-space-size=40", outfile], { cwd, encoding: "utf8" })).toBe("ran\n");
  expect(statSync(join(cwd, "log")).size).toBe(100_000_000);
});

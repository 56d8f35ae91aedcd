const { spawn } = require("node:child_process");
const { KILLED } = require("./run.cjs");

const LONGEST_LINE = 1_000_000;
const DRAIN_MS = 300;

/** Runs a program, and hands over each line of its output in order. Resolves to its exit code. */
module.exports = (program, args, onLine) =>
  new Promise((resolve) => {
    const child = spawn("sh", ["-c", 'exec "$0" "$@" 2>&1', program, ...args], {
      stdio: ["inherit", "pipe", "inherit"],
    });
    let partial = "";
    child.stdout.setEncoding("utf8").on("data", (text) => {
      const lines = (partial + text).split("\n");
      partial = lines.pop().slice(-LONGEST_LINE);
      for (const line of lines) onLine(line);
    });
    // A server that a test left running may hold the pipe open.
    child.on("exit", () => setTimeout(() => setImmediate(() => child.stdout.destroy()), DRAIN_MS).unref());
    child.on("close", (code) => {
      if (partial) onLine(partial);
      resolve(code ?? KILLED);
    });
  });

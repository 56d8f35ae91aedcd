import { randomBytes } from "node:crypto";
import { closeSync, mkdirSync, openSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { startWatchdog } from "./kill-tree.ts";

export type CommandRequest = {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutSeconds: number;
  /** All output is appended here. */
  logFile?: string | undefined;
  /** Without it, the command's standard input is empty. */
  input?: string | undefined;
  onOutput?: ((text: string) => void) | undefined;
  /** A folder to remove if Pawl dies while the command runs. */
  scratch?: string | undefined;
  /** Runs before Pawl dies of an interrupt, which no `finally` block sees. */
  onInterrupt?: () => void;
};

export type CommandResult = {
  /** Null when it was killed. 127 when it could not be started, as in a shell. */
  exitCode: number | null;
  timedOut: boolean;
  /** The last lines of output, without colour codes. */
  tail: string;
  ms: number;
};

const TAIL_CHARACTERS = 32_000;
const TAIL_LINES = 200;
/** How long output is still read after the command has ended, when a background child holds the pipe open. */
const DRAIN_MS = 300;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs a user's command with `sh`. A time-out, or the death of Pawl by any signal, ends everything it started. */
export async function runCommand(request: CommandRequest): Promise<CommandResult> {
  const { execa } = await import("execa");
  const started = Date.now();
  const output = openOutput(request);
  const mark = `PAWL_COMMAND_${randomBytes(8).toString("hex")}`;
  const watchdog = startWatchdog(mark, request.scratch);
  // One pipe for both streams keeps their lines in order.
  const child = execa("sh", ["-c", 'exec sh -c "$0" 2>&1', request.command], {
    cwd: request.cwd,
    env: { ...request.env, [mark]: "1" },
    extendEnv: false,
    detached: process.platform !== "win32",
    buffer: false,
    reject: false,
    stderr: "ignore",
    ...(request.input === undefined ? { stdin: "ignore" } : { input: request.input }),
  });
  const { pid } = child;
  if (pid === undefined) {
    watchdog.dismiss();
    output.write(`Cannot start \`${request.command}\` in ${request.cwd}: ${(await child).originalMessage}\n`);
    return { exitCode: 127, timedOut: false, tail: output.close(), ms: Date.now() - started };
  }
  watchdog.watch(pid);
  child.stdout.setEncoding("utf8").on("data", output.write);

  let killing: Promise<void> | undefined;
  let timedOut = false;
  let interrupt: NodeJS.Signals | undefined;
  const onInterrupt = (signal: NodeJS.Signals) => {
    interrupt = signal;
    killing ??= watchdog.killTree();
  };
  const onTimeout = () => {
    timedOut = true;
    killing ??= watchdog.killTree();
  };
  for (const signal of INTERRUPTS) process.on(signal, onInterrupt);
  let timer = setTimeout(onTimeout, Math.min(request.timeoutSeconds * 1000, LONGEST_TIMER_MS));
  child.once("exit", () => {
    clearTimeout(timer);
    timer = setTimeout(() => setImmediate(() => child.stdout.destroy()), DRAIN_MS);
  });

  await child;
  clearTimeout(timer);
  await killing;
  watchdog.dismiss();
  for (const signal of INTERRUPTS) process.off(signal, onInterrupt);
  const tail = output.close();
  if (interrupt) {
    request.onInterrupt?.();
    process.kill(process.pid, interrupt);
  }
  return { exitCode: killing ? null : child.exitCode, timedOut, tail, ms: Date.now() - started };
}

function openOutput({ logFile, onOutput }: CommandRequest) {
  if (logFile) mkdirSync(dirname(logFile), { recursive: true });
  const log = logFile ? openSync(logFile, "a") : undefined;
  let recent = "";
  return {
    write(text: string): void {
      if (log !== undefined) writeSync(log, text);
      recent = (recent + text).slice(-TAIL_CHARACTERS);
      onOutput?.(text);
    },
    close(): string {
      if (log !== undefined) closeSync(log);
      return stripVTControlCharacters(recent).trimEnd().split(/\r?\n/).slice(-TAIL_LINES).join("\n");
    },
  };
}

import { readlinkSync } from "node:fs";
import { errorCode } from "../errors.ts";
import { readIfPresent, unlessAbsent } from "../files.ts";

/** `started` tells a process from a later one with the same id. It is empty where that could not be found out. */
export type Process = { pid: number; started: string };

/** In /proc/<pid>/stat, the program's name is in brackets and may hold anything. */
const UP_TO_PROGRAM_NAME = /^.*\) /s;
const START_TIME_FIELD = 19;
const ZOMBIE = "Z";

/** Sandboxes and containers share folders but not their process ids, which compare only where this is the same. */
export const processNamespace = (): string =>
  unlessAbsent(() => readlinkSync("/proc/self/ns/pid"))?.replace(/\D/g, "") ?? "0";

/** Undefined if it has ended, or cannot be seen from here. Only Linux says when it started. */
export function findProcess(pid: number): Process | undefined {
  if (!Number.isInteger(pid) || pid <= 0) return undefined;
  try {
    process.kill(pid, 0);
    const fields = readIfPresent(`/proc/${pid}/stat`)?.replace(UP_TO_PROGRAM_NAME, "").split(" ") ?? [];
    return fields[0] === ZOMBIE ? undefined : { pid, started: fields[START_TIME_FIELD] ?? "" };
  } catch (error) {
    // Any other error, as for another user's process, is no proof that it has ended.
    return errorCode(error) === "ESRCH" ? undefined : { pid, started: "" };
  }
}

/** The same, but asks `ps` if need be. For a process that may be killed later, and must not be mistaken for another. */
export function identifyProcess(pid: number): Process | undefined {
  const found = findProcess(pid);
  if (!found || found.started) return found;
  // Loaded only here, since hooks use this file.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const env = { PATH: process.env.PATH, TZ: "UTC" };
  return { pid, started: spawnSync("ps", ["-o", "lstart=", "-p", `${pid}`], { encoding: "utf8", env }).stdout ?? "" };
}

export const hasEnded = (pid: number): boolean => findProcess(pid) === undefined;

export function isRunning(known: Process | undefined): known is Process {
  if (!known) return false;
  const current = known.started ? identifyProcess(known.pid) : findProcess(known.pid);
  return current?.started === known.started;
}

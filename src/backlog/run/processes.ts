import { spawnSync } from "node:child_process";
import { processesOf } from "../liveness.ts";

/** `started` tells the process from a later one with the same id, which must never be waited for or killed. */
export type Process = { pid: number; started: string };

/** Undefined if it is gone. */
export function identify(pid: number): Process | undefined {
  const [found] = processesOf(pid);
  if (!found || found.started) return found;
  const env = { PATH: process.env.PATH, TZ: "UTC" };
  return { pid, started: spawnSync("ps", ["-o", "lstart=", "-p", `${pid}`], { encoding: "utf8", env }).stdout ?? "" };
}

export const isRunning = (known: Process | undefined): known is Process =>
  known !== undefined && identify(known.pid)?.started === known.started;

import { readlinkSync } from "node:fs";
import { errorCode } from "../errors.ts";
import { unlessAbsent } from "../files.ts";

/** Sandboxes and containers share folders but not their process ids, which compare only where this is the same. */
export const processNamespace = (): string =>
  unlessAbsent(() => readlinkSync("/proc/self/ns/pid"))?.replace(/\D/g, "") ?? "0";

export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { errorCode } from "../util/errors.ts";

const POLL_MS = 100;
// How long the lock of a killed process stands.
const STALE_MS = 10_000;

// Node turns a write past the limit on file sizes into an error, but the lock's exit handler would die of the signal.
process.on("SIGXFSZ", () => {});

/** Runs `work` alone among all processes that name `file`. `onWait` is called once if another holds the lock. */
export async function withLock<T>(file: string, work: () => Promise<T>, onWait?: () => void): Promise<T> {
  mkdirSync(dirname(file), { recursive: true });
  for (let attempt = 0; ; attempt++) {
    const release = await lock(file, { realpath: false, stale: STALE_MS, onCompromised: () => {} }).catch((error) => {
      if (errorCode(error) !== "ELOCKED") throw error;
    });
    if (release) return work().finally(() => release().catch(() => {}));
    if (attempt === 0) onWait?.();
    await sleep(POLL_MS);
  }
}

import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ageOf } from "../../util/files.ts";
import { remove } from "./remove.ts";

const HOUR_MS = 60 * 60_000;
const LONGEST_LIFE_MS = 14 * 24 * HOUR_MS;
/** Longer than a command goes on using the lab. */
const IDLE_MS = 6 * HOUR_MS;

/**
 * Makes the lab's folder, afresh if it is a fortnight old, since build folders such as Cargo's only ever grow.
 * `lastUse` is a file that is written whenever the lab is opened.
 */
export function renewIfOld(home: string, lastUse: string): void {
  const made = join(home, "made");
  if (ageOf(made) > LONGEST_LIFE_MS && ageOf(lastUse) > IDLE_MS) {
    // Moved first, so that another process never finds half of it.
    const old = `${home}-${process.pid}`;
    try {
      renameSync(home, old);
      remove(old);
    } catch {
      // Another process came first, or a container left files there. What is left counts as an unused lab.
    }
  }
  mkdirSync(home, { recursive: true });
  if (!existsSync(made)) writeFileSync(made, "");
}

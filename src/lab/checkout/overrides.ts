import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { FileOverrides } from "../lab.ts";
import { remove } from "./remove.ts";

/** Changes which of the working files that are in no tree the checkout has. Its next move undoes that. */
export function applyOverrides(from: string, to: string, { extra = [], withheld = [] }: FileOverrides): void {
  for (const path of withheld) remove(join(to, path));
  // Links are followed, so that nothing in the checkout leads back to the person's files.
  for (const path of extra.filter((each) => existsSync(join(from, each))))
    cpSync(join(from, path), join(to, path), { recursive: true, dereference: true });
}

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Loan } from "../lab.ts";
import { remove } from "./remove.ts";

/** Changes which of the working files that are in no tree the checkout has. Its next move undoes that. */
export function lendFiles(from: string, to: string, { lent = [], withheld = [] }: Loan): void {
  for (const path of withheld) remove(join(to, path));
  // Links are followed, so that nothing in the checkout leads back to the person's files.
  for (const path of lent.filter((each) => existsSync(join(from, each))))
    cpSync(join(from, path), join(to, path), { recursive: true, dereference: true });
}

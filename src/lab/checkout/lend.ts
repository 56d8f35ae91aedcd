import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";

/** Copies working files that are in no tree into the checkout. Its next move takes them out again. */
export function lendFiles(from: string, to: string, paths: string[] = []): void {
  // Links are followed, so that nothing in the checkout leads back to the person's files.
  for (const path of paths.filter((each) => existsSync(join(from, each))))
    cpSync(join(from, path), join(to, path), { recursive: true, dereference: true });
}

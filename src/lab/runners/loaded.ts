import { realpathSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { TestResult } from "./result.ts";
import { isStarter } from "./starters.ts";

/**
 * Turns the paths that runners recorded into `Results.loaded`. A test whose own file is not among them ran in a
 * process that recorded nothing, so the list would have gaps, and none is given.
 */
export function completeLoaded(
  root: string,
  tests: TestResult[],
  recorded: string[] | undefined,
): string[] | undefined {
  if (!recorded) return undefined;
  const loaded = new Set([...new Set(recorded)].flatMap((path) => realPath(path) ?? []));
  const testFiles = new Set(tests.filter(({ status }) => status !== "skipped").map(({ file }) => file));
  const wasLoaded = (file: string | undefined) => file && loaded.has(realPath(resolve(root, file)) ?? "");
  if (![...testFiles].every(wasLoaded)) return undefined;
  return [...loaded].filter((path) => !path.split(sep).includes("node_modules") && !isStarter(path)).sort();
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    // Code from an archive, or from a temporary file that is gone.
    return undefined;
  }
}

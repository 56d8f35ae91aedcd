import { posix } from "node:path";
import type { Lab } from "../lab/lab.ts";
import type { TestResult } from "../lab/runners/result.ts";
import type { TreeId } from "../util/ids.ts";

const FILE_AND_LINE = /\.\w+[:(]\d/;
const SUFFIX = " > (types)";

export const isTypeTest = (id: string): boolean => id.endsWith(SUFFIX);

export const fileOfTypeTest = (id: string): string => id.slice(0, -SUFFIX.length);

/** One result for each of `files`, which fails if the type checker complains of it. Without `tree`, in the working files. */
export async function typeTests(
  lab: Lab,
  command: string | undefined,
  files: string[],
  tree?: TreeId,
): Promise<TestResult[]> {
  if (!command || files.length === 0) return [];
  const { exitCode, output } = await lab.check(command, "typecheck.log", tree);
  const complaints = exitCode === 0 ? [] : output.split("\n").filter((line) => FILE_AND_LINE.test(line));
  // A checker that failed and named no file never got as far as these.
  if (exitCode !== 0 && complaints.length === 0) return [];
  return files.map((file) => {
    // In a monorepo the checker's paths start from the package.
    const own = complaints.filter((line) => [":", "("].some((mark) => line.includes(posix.basename(file) + mark)));
    return { id: file + SUFFIX, file, status: own.length > 0 ? "failed" : "passed", message: own.join("\n") };
  });
}

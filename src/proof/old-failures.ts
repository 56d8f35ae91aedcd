import type { Lab, WorkingRun } from "../lab/lab.ts";
import { type Failure, failures, type TestRun } from "../lab/test-run.ts";
import { once } from "../util/once.ts";

const LINES_COMPARED = 3;
/** Paths, addresses, ports, times and durations, which differ from run to run. */
const INCIDENTAL = /\S*\/\S*|0x[\da-f]+|\S*\d{4}\S*|\d+([.:]\d+)+|\d+ ?m?s\b/gi;

const reasonOf = ({ message = "" }: Failure): string =>
  message
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(0, LINES_COMPARED)
    .join("\n")
    .replace(INCIDENTAL, "…");

const failureIn = (run: TestRun, id: string) => failures(run).find((each) => each.id === id);

/** Whether `run` has the same test failing for the same reason. */
export function failsAlike(failure: Failure, run: TestRun): boolean {
  const other = failureIn(run, failure.id);
  return other !== undefined && reasonOf(other) === reasonOf(failure);
}

/**
 * Calibrates failures that the lab saw on earlier content. One is `old` only if the test fails in the working files too,
 * and the lab fails it there for the same reason. Otherwise the lab may just lack something, and it is `unknown`.
 */
export async function calibrate(
  inLab: Failure[],
  working: WorkingRun,
  lab: Lab,
): Promise<{ old: string[]; unknown: string[] }> {
  const old: string[] = [];
  const unknown: string[] = [];
  // A run on the same content is answered from memory, unless it is asked for again.
  const secondRun = once(() => lab.run(working.tree, undefined, { again: true }));
  const labFailsAlike = async (inWorkingFiles: Failure) => {
    const sameContent = await lab.run(working.tree);
    const there = failureIn(sameContent, inWorkingFiles.id);
    if (!there) return false;
    if (failsAlike(inWorkingFiles, sameContent)) return true;
    // A message with something random in it is never the same twice, so only the kind of error can be compared.
    const isRandom = !failsAlike(there, await secondRun());
    return isRandom && firstWord(there) === firstWord(inWorkingFiles);
  };
  for (const failure of inLab) {
    const now = failureIn(working.run, failure.id);
    const isOld = now !== undefined && (reasonOf(now) === reasonOf(failure) || (await labFailsAlike(now)));
    if (isOld) old.push(failure.id);
    else unknown.push(failure.id);
  }
  return { old, unknown };
}

const firstWord = (failure: Failure) => reasonOf(failure).match(/\p{L}+/u)?.[0];

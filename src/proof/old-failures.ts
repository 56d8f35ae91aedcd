import type { Lab, WorkingRun } from "../lab/lab.ts";
import { type Failure, failures, type TestRun } from "../lab/test-run.ts";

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
  let repeat: TestRun | undefined;
  const isFaithful = async (now: Failure) => {
    const sameContent = await lab.run(working.tree);
    const there = failureIn(sameContent, now.id);
    if (!there || failsAlike(now, sameContent)) return there !== undefined;
    // A message with something random in it is never the same twice, so only the kind of error can be compared.
    repeat ??= await lab.run(working.tree, undefined, { again: true });
    return !failsAlike(there, repeat) && firstWord(there) === firstWord(now);
  };
  for (const failure of inLab) {
    const now = failureIn(working.run, failure.id);
    const isOld = now && (reasonOf(now) === reasonOf(failure) || (await isFaithful(now)));
    (isOld ? old : unknown).push(failure.id);
  }
  return { old, unknown };
}

const firstWord = (failure: Failure) => reasonOf(failure).match(/\p{L}+/u)?.[0];

// Whether a linter or a type checker that already failed has anything new to say.

import { posix } from "node:path";
import type { FileChange } from "../../workspace/files/changes.ts";

const LINE_OR_COLUMN = /(?<=[:(, ]|^)\d+/gm;
/** As in `a.ts:0` or `a.ts(0`, once the numbers are gone. */
const PLACE = /\.[a-z]+[:(]0/i;

/** A check's output, in a form that stays the same when code moves up or down a file. */
export const comparableLines = (output: string): string[] =>
  output
    .replace(/[ \t]+/g, " ")
    .replace(LINE_OR_COLUMN, "0")
    .split("\n");

/** A check that already failed blocks only on a new complaint about a file that the ticket changed, or on more type errors. */
export function isOldFailure(
  { name, lines }: { name: string; lines: string[] },
  before: string[],
  changes: FileChange[],
): boolean {
  // A changed signature breaks its callers, in files that the ticket never touched.
  const countPlaces = (output: string[]) => output.filter((line) => PLACE.test(line)).length;
  if (name === "typecheck" && countPlaces(lines) > countPlaces(before)) return false;

  const changed = changes.map(({ path }) => posix.basename(path));
  const old = timesEach(complaintsAbout(changed, before));
  const now = timesEach(complaintsAbout(changed, lines));
  return [...now].every(([complaint, times]) => times <= (old.get(complaint) ?? 0));
}

/** Some tools name the file once, above its complaints, so a block that starts with one of `files` counts whole. */
function complaintsAbout(files: string[], output: string[]): string[] {
  const blocks = output.join("\n").split(/\n\s*\n/);
  return blocks.flatMap((block) => {
    const lines = block.trim().split("\n");
    const startsWithFile = files.some((file) => lines[0]?.endsWith(file));
    return startsWithFile ? lines : lines.filter((line) => files.some((file) => line.includes(file)));
  });
}

function timesEach(lines: string[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const line of lines) times.set(line, (times.get(line) ?? 0) + 1);
  return times;
}

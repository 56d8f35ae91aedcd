import { listSome } from "../text.ts";
import type { Secret } from "./scan.ts";

/** One with no `path` is in the message of its `commit`. */
export type Found = Secret & { path?: string; commit?: string | undefined };

/** What a change adds, and the files in it that could not be read whole. */
export type Scan = { found: Found[]; unscanned: { path: string; why: string }[] };

export function placeOf({ path, line, rule, commit }: Found): string {
  const where = path ? `${path}:${line}` : "the message";
  return commit ? `${where} (${rule}) in ${commit.slice(0, 7)}` : `${where} (${rule})`;
}

export function describeUnscanned({ unscanned }: Scan): string | undefined {
  const files = [...new Set(unscanned.map(({ path, why }) => `${path} (${why})`))];
  return files.length > 0 ? `Not scanned for secrets: ${listSome(files, 20)}.` : undefined;
}

/** Why the scanned commits may not be pushed, and the way on. */
export function describeOutgoing({ found }: Scan): { reason: string; next: string } | undefined {
  const oldest = found[0]?.commit?.slice(0, 7);
  if (!oldest) return undefined;
  return {
    reason: `a secret would be pushed: ${listSome(found.map(placeOf))}`,
    next: `ask the person to take it out of the history with \`git rebase -i ${oldest}^\`, or to type /pawl:override if it is no secret.`,
  };
}

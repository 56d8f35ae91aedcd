import { isPlaceholder, type Match, matchPatterns } from "./patterns.ts";

/** Where a secret is, and of what kind. Never the secret itself. */
export interface Secret {
  rule: string;
  line: number;
}

/** Every vendor's token holds a long unbroken run that is neither a name nor a plain hash. */
function mayHoldToken(text: string): boolean {
  for (const [run] of text.matchAll(/[\w-]{20,}/g)) {
    if (/^[a-f0-9-]+$/.test(run)) continue;
    if (/\d/.test(run) || /_[A-Za-z]{30}/.test(run)) return true;
  }
  return false;
}

async function locate(text: string, path: string): Promise<Match[]> {
  const vendors = mayHoldToken(text) ? await (await import("./secretlint.ts")).matchSecretlint(text) : [];
  const matches = [...vendors, ...matchPatterns(text, path)].sort((a, b) => a.start - b.start);
  const merged: Match[] = [];
  for (const match of matches) {
    // Only the head is judged: a long key holds any short word sooner or later.
    if (isPlaceholder(text.slice(match.start, Math.min(match.end, match.start + 200)))) continue;
    const last = merged.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else merged.push(match);
  }
  return merged;
}

/** `path` is relative to the repository. */
export async function findSecrets(text: string, path: string): Promise<Secret[]> {
  let line = 1;
  let counted = 0;
  return (await locate(text, path)).map(({ rule, start }) => {
    line += text.slice(counted, start).split("\n").length - 1;
    counted = start;
    return { rule, line };
  });
}

export async function redact(text: string): Promise<string> {
  let clean = "";
  let copied = 0;
  for (const { start, end } of await locate(text, "")) {
    clean += `${text.slice(copied, start)}[redacted]`;
    copied = end;
  }
  return clean + text.slice(copied);
}

/** Secrets on the lines that a unified diff adds, numbered as in the new file. */
export async function secretsInDiff(diff: string): Promise<(Secret & { path: string })[]> {
  const found = [];
  for (const [path, added] of addedLines(diff)) {
    const numbers = [...added.keys()];
    for (const { rule, line } of await findSecrets([...added.values()].join("\n"), path)) {
      found.push({ path, line: numbers[line - 1] ?? line, rule });
    }
  }
  return found;
}

function addedLines(diff: string): Map<string, Map<number, string>> {
  const files = new Map<string, Map<number, string>>();
  let added = new Map<number, string>();
  let next = 0;
  let hunkEnd = 0;
  for (const line of diff.split("\n")) {
    if (next < hunkEnd) {
      if (line.startsWith("+")) added.set(next, line.slice(1));
      if (!/^[-\\]/.test(line)) next++;
    } else if (line.startsWith("+++ ")) {
      const path = line.slice(4).replace(/^"?(?:b\/)?(.*?)"?(\t.*)?\r?$/, "$1");
      added = files.get(path) ?? new Map();
      files.set(path, added);
    } else {
      const hunk = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(line);
      if (hunk) [next, hunkEnd] = [Number(hunk[1]), Number(hunk[1]) + Number(hunk[2] ?? 1)];
    }
  }
  return files;
}

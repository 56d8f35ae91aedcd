import { once } from "../once.ts";
import { decodedIn } from "./base64.ts";
import { contentsOf, type Form } from "./contents.ts";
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

// A regular expression overflows its stack on one unbroken run of some megabytes. No secret is as long as the overlap.
const PIECE = 1_000_000;
const OVERLAP = 20_000;

async function matchPlain(text: string, path: string, form: Form): Promise<Match[]> {
  const vendors = mayHoldToken(text) ? await (await import("./secretlint.ts")).matchSecretlint(text) : [];
  // Only the head is judged: a long key holds any short word sooner or later.
  return [...vendors, ...matchPatterns(text, path, form)].filter(
    ({ start, end }) => !isPlaceholder(text.slice(start, Math.min(end, start + 200))),
  );
}

async function matchEncoded(text: string, path: string): Promise<Match[]> {
  const matches: Match[] = [];
  for (const { decoded, start, end } of decodedIn(text)) {
    const [inside] = await matchPlain(decoded, path, "packed");
    if (inside) matches.push({ rule: `${inside.rule}, in base64`, start, end });
  }
  return matches;
}

async function matchAll(text: string, path: string, form: Form): Promise<Match[]> {
  const matches: Match[] = [];
  for (let offset = 0; offset < text.length; offset += PIECE) {
    const piece = text.slice(offset, offset + PIECE + OVERLAP);
    for (const { rule, start, end } of [
      ...(await matchPlain(piece, path, form)),
      ...(await matchEncoded(piece, path)),
    ]) {
      matches.push({ rule, start: offset + start, end: offset + end });
    }
  }
  return matches.sort((a, b) => a.start - b.start);
}

async function locate(text: string, path: string, form: Form = "text"): Promise<Match[]> {
  const merged: Match[] = [];
  for (const match of await matchAll(text, path, form)) {
    const last = merged.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else merged.push(match);
  }
  return merged;
}

function numbered(text: string, matches: Match[]): Secret[] {
  let line = 1;
  let counted = 0;
  return matches.map(({ rule, start }) => {
    line += text.slice(counted, start).split("\n").length - 1;
    counted = start;
    return { rule, line };
  });
}

/** `path` is relative to the repository. */
export const findSecrets = async (text: string, path: string): Promise<Secret[]> =>
  numbered(text, await locate(text, path));

/** The secrets in a file of any kind, less those that its earlier versions already hold. */
export async function secretsInFile(path: string, bytes: Buffer, readEarlier: () => Buffer[]) {
  const { texts, form, isWhole } = contentsOf(bytes);
  const earlier = once(() => readEarlier().flatMap((version) => contentsOf(version).texts));
  const secrets: Secret[][] = [];
  for (const text of texts) {
    const isNew = ({ start, end }: Match) => !earlier().some((old) => old.includes(text.slice(start, end)));
    secrets.push(numbered(text, (await locate(text, path, form)).filter(isNew)));
  }
  return { secrets: secrets.flat(), isWhole };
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

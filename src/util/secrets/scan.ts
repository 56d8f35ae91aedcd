import { once } from "../once.ts";
import { decodedIn } from "./base64.ts";
import { contentsOf, type Form } from "./contents.ts";
import { isPlaceholder, type Match, matchPatterns } from "./patterns.ts";

/** Where a secret is, and of what kind. Never the secret itself. */
export interface Secret {
  rule: string;
  line: number;
}

const LONG_RUN = /[\w-]{20,}/g;
const HASH_OR_UUID = /^[a-f0-9-]+$/;
const DIGIT_OR_LONG_SUFFIX = /\d|_[A-Za-z]{30}/;

/** Every vendor's token holds a long unbroken run that is neither a name nor a plain hash. */
function mayHoldToken(text: string): boolean {
  for (const [run] of text.matchAll(LONG_RUN)) {
    if (HASH_OR_UUID.test(run)) continue;
    if (DIGIT_OR_LONG_SUFFIX.test(run)) return true;
  }
  return false;
}

// A regular expression overflows its stack on one unbroken run of some megabytes. No secret is as long as the overlap.
const PIECE = 1_000_000;
const OVERLAP = 20_000;

/** Only a match's start is checked for a placeholder, since a long key holds any short word sooner or later. */
const CHECKED_CHARACTERS = 200;

async function matchVendors(text: string): Promise<Match[]> {
  if (!mayHoldToken(text)) return [];
  const { matchSecretlint } = await import("./secretlint.ts");
  return matchSecretlint(text);
}

async function matchPlain(text: string, path: string, form: Form): Promise<Match[]> {
  const matches = [...(await matchVendors(text)), ...matchPatterns(text, path, form)];
  return matches.filter(
    ({ start, end }) => !isPlaceholder(text.slice(start, Math.min(end, start + CHECKED_CHARACTERS))),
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
    const plain = await matchPlain(piece, path, form);
    const encoded = await matchEncoded(piece, path);
    for (const { rule, start, end } of [...plain, ...encoded]) {
      matches.push({ rule, start: offset + start, end: offset + end });
    }
  }
  return matches.sort((one, other) => one.start - other.start);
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

function withLineNumbers(text: string, matches: Match[]): Secret[] {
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
  withLineNumbers(text, await locate(text, path));

/** The secrets in a file of any kind, less those that its earlier versions already hold. */
export async function secretsInFile(path: string, bytes: Buffer, readEarlier: () => Buffer[]) {
  const { texts, form, isWhole } = contentsOf(bytes);
  const earlier = once(() => readEarlier().flatMap((version) => contentsOf(version).texts));
  const secrets: Secret[][] = [];
  for (const text of texts) {
    const isNew = ({ start, end }: Match) => !earlier().some((old) => old.includes(text.slice(start, end)));
    secrets.push(withLineNumbers(text, (await locate(text, path, form)).filter(isNew)));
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

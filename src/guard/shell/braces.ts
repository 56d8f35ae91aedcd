import { LIMITS, UNKNOWN } from "./effects.ts";

const LONGEST_WORD = 2000;
const LONGEST_RANGE = 100;
const INNERMOST_GROUP = /\{([^{}]*(?:,|\.\.)[^{}]*)\}/;
const ESCAPED_CHARACTER = /\\./gs;
const UNESCAPED_COMMA = /(?<!\\),/;
const PLAIN_RANGE = /^(0|[1-9]\d*)\.\.\d+$/;

/** Expands `{a,b}` and `{1..3}` in a glob pattern. */
export function expandBraces(pattern: string): string[] {
  const pending = [pattern];
  const done: string[] = [];
  while (pending.length > 0) {
    const word = pending.pop() ?? "";
    if (done.length + pending.length > LIMITS.files) return [...done, UNKNOWN];
    const words = expandOneGroup(word);
    if (words) pending.push(...words.reverse());
    else done.push(word);
  }
  return done;
}

function expandOneGroup(word: string): string[] | undefined {
  if (word.length >= LONGEST_WORD) return undefined;
  const group = INNERMOST_GROUP.exec(word.replace(ESCAPED_CHARACTER, "__"));
  if (!group) return undefined;
  const start = group.index;
  const end = start + group[0].length;
  return choicesIn(word.slice(start + 1, end - 1)).map((choice) => word.slice(0, start) + choice + word.slice(end));
}

function choicesIn(group: string): string[] {
  if (group.includes(",")) return group.split(UNESCAPED_COMMA);
  const [from = 0, to = 0] = group.split("..").map(Number);
  if (!PLAIN_RANGE.test(group) || to < from || to - from > LONGEST_RANGE) return [UNKNOWN];
  return Array.from({ length: to - from + 1 }, (_, index) => `${from + index}`);
}

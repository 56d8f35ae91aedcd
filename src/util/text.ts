export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function listSome(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

const SPACES_AND_CONTROLS = /[\s\p{Cc}]+/gu;

export const oneLine = (text: string): string => text.replace(SPACES_AND_CONTROLS, " ").trim();

export const lastLines = (text: string, most: number): string => text.trimEnd().split("\n").slice(-most).join("\n");

const NEEDS_NO_QUOTES = /^[\w./@%+:,-]+$/;

export const singleQuote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export const shellQuote = (word: string): string => (NEEDS_NO_QUOTES.test(word) ? word : singleQuote(word));

const SPECIAL_IN_REGEXP = /[\\^$.*+?()[\]{}|]/g;

export const escapeRegExp = (text: string): string => text.replace(SPECIAL_IN_REGEXP, "\\$&");

/** An invisible character. Inside `#12` or `@name`, it keeps a forge from seeing a reference. */
export const WORD_JOINER = "\u2060";

const MARKUP = /[\\`*_[\]<>|~&$]/g;
const REFERENCE_SIGN = /[@#](?=\w)/g;
const LEADING_BULLET_OR_HASH = /^[-+#]/;
const LEADING_LIST_NUMBER = /^(\d+)([.)])/;
const ESCAPED_PUNCTUATION = /\\([!-/:-@[-`{-~])/g;

const escapeMarkup = (text: string) => text.replace(MARKUP, "\\$&").replace(REFERENCE_SIGN, `$&${WORD_JOINER}`);

const escapeStart = (text: string) =>
  text.replace(LEADING_BULLET_OR_HASH, "\\$&").replace(LEADING_LIST_NUMBER, "$1\\$2");

/** Shows as typed in GitHub's Markdown: no markup, links, mentions or issue references. */
export const markdownText = (text: string): string => escapeStart(escapeMarkup(oneLine(text)));

/** Undoes `markdownText`. */
export const unescapeMarkdown = (text: string): string =>
  text.replace(ESCAPED_PUNCTUATION, "$1").replaceAll(WORD_JOINER, "");

/** In the middle of a word, a bare URL could swallow the opening backtick. */
const AT_WORD_START = /(?<=(?:^| )[("]?)/;
/** Holds nothing that could end a table's cell or start a comment. */
const HARMLESS_CODE = /`(?:(?!<!--)[^`|\\])+`(?!`)/;
const CODE_SPAN = new RegExp(`(${AT_WORD_START.source}${HARMLESS_CODE.source})`);

/** As `markdownText`, but `code` stays code, in which nothing is markup either. */
export function markdownProse(text: string): string {
  // Splitting at a captured pattern leaves the code spans at the odd places.
  const parts = oneLine(text).split(CODE_SPAN);
  return escapeStart(parts.map((part, index) => (index % 2 === 1 ? part : escapeMarkup(part))).join(""));
}

export function fenced(text: string, language = ""): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(Math.max(3, longestRun + 1));
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

const ACCENTS = /\p{M}/gu;
const LONGEST_SLUG = 40;

export const slugify = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(ACCENTS, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, "");

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

export function listSome(items: readonly string[], most = 5): string {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export const lastLines = (text: string, most: number): string => text.trimEnd().split("\n").slice(-most).join("\n");

export const shellQuote = (word: string): string =>
  /^[\w./@%+:,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** Shows as typed in GitHub's Markdown: no markup, links, mentions or issue references. */
export const markdownText = (text: string): string => startPlainly(escapeMarkup(oneLine(text)));

const escapeMarkup = (text: string) => text.replace(/[\\`*_[\]<>|~&$]/g, "\\$&").replace(/([@#])(?=\w)/g, "$1\u2060");
const startPlainly = (text: string) => text.replace(/^[-+#]/, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2");

// Only a span that starts a word, since a bare URL would swallow its backtick, and that cannot end a cell or a section.
const CODE_SPAN = /((?<=(?:^| )[("]?)`(?:(?!<!--)[^`|\\])+`(?!`))/;

/** As `markdownText`, but `code` stays code, in which nothing is markup either. */
export const markdownProse = (text: string): string =>
  startPlainly(
    oneLine(text)
      .split(CODE_SPAN)
      .map((part, index) => (index % 2 ? part : escapeMarkup(part)))
      .join(""),
  );

export function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

export const slugify = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");

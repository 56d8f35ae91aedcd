import { closingNothing } from "../../util/closing-words.ts";
import { slugify } from "../../util/text.ts";

const CONVENTIONAL_KINDS: Record<string, string> = { feature: "feat", bug: "fix" };

/** A first capital, unless its word is a name such as `API`, `GitHub`, `Map()` or `Node.js`. */
const SENTENCE_CAPITAL = /^\p{Lu}(?![\p{L}\d]*(\p{Lu}|[(_]|\.\w))/u;
const LEADING_NAME = /^\p{Lu}([^\s`(]|\([^`)]*\))*/u;
const TITLE_AFTER_TYPE = /\{kind\}\S*: \{title\}/;
const PLACEHOLDER = /\{(id|kind|slug|title)\}/g;

/** `{kind}` and `{title}` come out as Conventional Commits wants them: `fix`, and no capital or full stop. */
export function fillTemplate(template: string, { id, kind, title }: { id: string; kind: string; title: string }) {
  const values: Record<string, string> = { id, kind: CONVENTIONAL_KINDS[kind] ?? kind, slug: slugify(title) || id };
  const fill = (text: string, words: string) => text.replace(PLACEHOLDER, (_, name: string) => values[name] ?? words);

  // "fix: " and a title that starts with "#9" would close that issue. What the template itself closes is meant.
  const [beforeTitle = ""] = template.split("{title}");
  return fill(template, closingNothing(asSubject(title, template), fill(beforeTitle, "")));
}

function asSubject(title: string, template: string): string {
  const words = title.replace(SENTENCE_CAPITAL, (capital) => capital.toLowerCase()).replace(/[.\s]+$/, "");
  // After a type, commitlint takes any leading capital for sentence case, unless it is quoted as code.
  return TITLE_AFTER_TYPE.test(template) ? words.replace(LEADING_NAME, "`$&`") : words;
}

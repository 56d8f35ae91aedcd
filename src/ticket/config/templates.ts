import { closingNothing } from "../../util/closing-words.ts";
import { slugify } from "../../util/text.ts";

const CONVENTIONAL_KINDS: Record<string, string> = { feature: "feat", bug: "fix" };

/** `{kind}` and `{title}` come out as Conventional Commits wants them: `fix`, and no capital or full stop. */
export function fillTemplate(template: string, { id, kind, title }: { id: string; kind: string; title: string }) {
  const values: Record<string, string> = {
    id,
    kind: CONVENTIONAL_KINDS[kind] ?? kind,
    slug: slugify(title) || id,
    title: title
      .replace(/^\p{Lu}(?![\p{L}\d]*(\p{Lu}|[(_]|\.\w))/u, (first) => first.toLowerCase())
      .replace(/[.\s]+$/, ""),
  };
  // After a type, commitlint takes any leading capital for sentence case, unless it is quoted as code.
  if (/\{kind\}\S*: \{title\}/.test(template))
    values.title = values.title?.replace(/^\p{Lu}([^\s`(]|\([^`)]*\))*/u, "`$&`") ?? "";
  const fill = (text: string) => text.replace(/\{(id|kind|slug|title)\}/g, (_, name: string) => values[name] ?? "");
  // "fix: " and a title that starts with "#9" would close that issue. What the template itself closes is meant.
  values.title = closingNothing(values.title ?? "", fill(template.split("{title}")[0] ?? ""));
  return fill(template);
}

import { slugify } from "../base/text.ts";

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
  return template.replace(/\{(id|kind|slug|title)\}/g, (_, name: string) => values[name] ?? "");
}

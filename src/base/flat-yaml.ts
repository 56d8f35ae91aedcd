const QUOTED = String.raw`"[^"\\]*"|'[^']*'`;
const ITEM = String.raw`${QUOTED}|\w[\w./*-]*`;
const SCALAR = String.raw`${QUOTED}|\w(?:[\w ./*,()'"?!+\x60-]*[\w./*)'"?!+\x60-])?`;
const END = "(?: +#.*)? *$";
const ENTRY = new RegExp(
  String.raw`^([a-z][a-zA-Z]*):(?: +(?:(${SCALAR})|\[ *((?:${ITEM})(?:, *(?:${ITEM}))*)? *(\])))?${END}`,
);
const BLOCK_ITEM = new RegExp(`^  - (${SCALAR})${END}`);
const ITEMS = new RegExp(ITEM, "g");

function scalarOf(text: string): string | number | undefined {
  if (/^["']/.test(text)) return text.slice(1, -1);
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  return /^(\d|(true|false|null)$)/i.test(text) ? undefined : text;
}

/**
 * Reads the plainest YAML: keys with a word, a number or a list of them. Anything else gives undefined, and is for
 * the real parser, which takes half a second over a backlog of a thousand tickets.
 */
export function readFlatYaml(text: string): Record<string, unknown> | undefined {
  if (/[^ -~\n]/.test(text)) return undefined;
  const entries = new Map<string, unknown>();
  let block: unknown[] | undefined;
  let last = "";
  for (const line of text.split("\n").filter(Boolean)) {
    const item = block && line.match(BLOCK_ITEM)?.[1];
    const [, key, scalar, items = "", isList] = line.match(ENTRY) ?? [];
    const values = (isList ? (items.match(ITEMS) ?? []) : [item ?? scalar ?? []].flat()).map(scalarOf);
    if (values.includes(undefined)) return undefined;
    if (block && item) {
      block.push(values[0]);
      entries.set(last, block);
    } else if (key && !entries.has(key) && scalarOf(key) === key) {
      entries.set(key, isList ? values : values[0]);
      [last, block] = [key, isList || scalar ? undefined : []];
    } else return undefined;
  }
  return Object.fromEntries(entries);
}

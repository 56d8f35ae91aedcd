import { stripVTControlCharacters } from "node:util";

export type Item = {
  /** Counts from 1, in the whole file. */
  line: number;
  /** Without bullet or checkbox, and with wrapped lines joined. */
  text: string;
  /** The text of nested items and later paragraphs. */
  detail: string;
  hasBullet: boolean;
  hasCheckbox: boolean;
};

export const BULLET = /^(\s*)((?:[-*+•]|\d+[.)])\s+)(\[[ xX]?\]\s*)?/;

/** The lines of a document, with code fences and comments blanked so that nothing in them is read. */
function visibleLines(text: string): string[] {
  let fence = "";
  const unfenced = text.split(/\r\n|\n|\r/).map((line) => {
    const marker = line.match(/^\s*(`{3,}(?!.*`)|~{3,})/)?.[1];
    const wasInside = fence !== "";
    if (marker) fence = !wasInside ? marker : marker.startsWith(fence) && line.trim() === marker ? "" : fence;
    return wasInside || marker ? "" : stripVTControlCharacters(line).replaceAll("\t", "    ").replaceAll("\u00a0", " ");
  });
  return unfenced
    .join("\n")
    .replace(/(`+)[^\n]*?\1|\\<|<!--[\s\S]*?-->/g, (match) =>
      match.startsWith("<") ? match.replace(/[^\n]/g, "") : match,
    )
    .split("\n");
}

function headingAt(lines: string[], index: number): { level: number; title: string } | undefined {
  const line = lines[index] ?? "";
  const hashes = line.match(/^ {0,3}(#{1,6})(?!#)\s*(\S.*)$/);
  const underline = /^[^\s*+-]/.test(line) && !BULLET.test(line) && lines[index + 1]?.match(/^(={2,}|-{2,})\s*$/);
  const bold = /^(\*\*|__)[^*_]+\1:?\s*$/.test(line) && !/AC\s?\d/i.test(line);
  if (!hashes && !underline && !bold) return undefined;
  const title = (hashes?.[2] ?? line).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "").replace(/[\s_-]+/g, " ");
  return { level: hashes?.[1]?.length ?? (bold ? 7 : 2), title: title.toLowerCase() };
}

/** The top-level items under the heading `title`. `label` also starts an item on a line with no bullet. */
export function readSection(text: string, title: string, label?: RegExp): { line: number; items: Item[] } | undefined {
  const lines = visibleLines(text);
  const start = lines.findIndex((_, index) => headingAt(lines, index)?.title === title);
  const level = headingAt(lines, start)?.level;
  if (level === undefined) return undefined;

  const items: Item[] = [];
  let indent = Number.POSITIVE_INFINITY;
  let wrapping = false;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const heading = headingAt(lines, index);
    if (heading && heading.level <= level) break;
    const [prefix = "", , bullet, checkbox] = line.match(BULLET) ?? [];
    const content = line.slice(prefix.length).trim();
    const depth = line.search(/\S/);
    const last = items.at(-1);
    if (heading || content === "" || /^([-=*_]\s*){2,}$/.test(line)) wrapping = false;
    else if (label?.test(content) || (bullet && depth < indent + 2)) {
      items.push({ line: index + 1, text: content, detail: "", hasBullet: !!bullet, hasCheckbox: !!checkbox });
      // Under a label with no bullet, every bullet is detail.
      [indent, wrapping] = [bullet ? Math.min(depth, indent) : -2, true];
    } else if (last && wrapping && !bullet && !/^\W*[\w ]{1,20}:\W*\s/.test(content)) last.text += ` ${content}`;
    else if (last && (depth > 0 || bullet || wrapping))
      [last.detail, wrapping] = [`${last.detail} ${content}`.trim(), false];
  }
  return { line: start + 1, items };
}

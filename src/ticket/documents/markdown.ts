// Reads the list under a heading: a ticket's criteria, or a plan's steps.
import { BadInput } from "../../util/errors.ts";
import { type Block, type Heading, type Paragraph, readBlocks } from "./markdown-blocks.ts";
import { BULLET, type Hidden, indentOf } from "./markdown-hidden.ts";

export type Item = {
  /** Counts from 1, in the whole file. */
  line: number;
  /** Where `text` ends. */
  lastTextLine: number;
  /** Where everything that belongs to the item ends. */
  lastLine: number;
  /** Without bullet or checkbox, and with wrapped lines joined. */
  text: string;
  /** The text of nested items and later paragraphs. */
  detail: string;
  hasCheckbox: boolean;
  isTicked: boolean;
};

export type Section = { heading: Heading; items: Item[] };

const CHECKBOX = /^\[([ xX]?)\]/;
/** A line such as `Files: a.js`, which adds to the item above and is not its wrapped text. */
const NOTE = /^\W{0,20}[\w ]{1,20}:\W*\s/;
/** How much deeper than the list a bullet stands to be part of the item above. */
const NESTING_INDENT = 2;

function readLine(source: string) {
  const hasBullet = BULLET.test(source);
  const afterBullet = source.replace(BULLET, "");
  const checkbox = hasBullet ? afterBullet.match(CHECKBOX) : null;
  return {
    indent: indentOf(source),
    hasBullet,
    hasCheckbox: checkbox !== null,
    isTicked: checkbox?.[1]?.toLowerCase() === "x",
    text: afterBullet.slice(checkbox?.[0].length).trim(),
  };
}

function readItems(blocks: Block[], label?: RegExp): Item[] {
  const items: Item[] = [];
  let listIndent = Number.POSITIVE_INFINITY;

  function addParagraph(paragraph: Paragraph): void {
    let mayWrap = false;
    for (const [offset, source] of paragraph.lines.entries()) {
      const line = paragraph.line + offset;
      const { indent, hasBullet, hasCheckbox, isTicked, text } = readLine(source);
      const last = items.at(-1);
      if (text === "") {
        mayWrap = false;
      } else if (label?.test(text) || (hasBullet && indent < listIndent + NESTING_INDENT)) {
        items.push({ line, lastTextLine: line, lastLine: line, text, detail: "", hasCheckbox, isTicked });
        // Under a label with no bullet, every bullet is detail.
        listIndent = hasBullet ? Math.min(indent, listIndent) : Number.NEGATIVE_INFINITY;
        mayWrap = true;
      } else if (last && mayWrap && !NOTE.test(text)) {
        last.text += ` ${text}`;
        last.lastTextLine = line;
        last.lastLine = line;
      } else if (last && (mayWrap || hasBullet || indent > 0)) {
        last.detail += last.detail ? ` ${text}` : text;
        last.lastLine = line;
        mayWrap = false;
      }
    }
  }

  for (const block of blocks) {
    const last = items.at(-1);
    if (block.kind === "paragraph") addParagraph(block);
    else if (last && isHidden(block) && block.isClosed && block.indent > 0) {
      last.lastLine = Math.max(last.lastLine, block.lastLine);
    }
  }
  return items;
}

const isHidden = (block: Block): block is Hidden => block.kind === "code fence" || block.kind === "comment";

function findSection(blocks: Block[], title: string, label?: RegExp): Section | undefined {
  const headings = blocks.filter((block) => block.kind === "heading");
  const heading = headings.find((each) => each.title === title);
  if (!heading) return undefined;
  const next = headings.find(({ line, level }) => line > heading.line && level <= heading.level);
  const inside = blocks.filter(({ line }) => line > heading.line && (!next || line < next.line));
  return { heading, items: readItems(inside, label) };
}

/** The top-level items under the heading `title`. `label` also starts an item on a line with no bullet. */
export const readSection = (text: string, title: string, label?: RegExp): Section | undefined =>
  findSection(readBlocks(text), title, label);

export type List = {
  /** The heading above it, in lower case. */
  title: string;
  label?: RegExp;
  /** What a message calls an item. */
  noun: string;
  /** Picks the items that matter, since code may have bullets too. */
  select: (items: Item[]) => Item[];
};

/** As `readSection`, but refuses a document in which an unclosed fence or comment hides one of the list's items. */
export function readWholeSection(text: string, file: string, list: List): Section | undefined {
  const blocks = readBlocks(text);
  const section = findSection(blocks, list.title, list.label);
  const unclosed = blocks.filter(isHidden).filter(({ isClosed }) => !isClosed);
  if (unclosed.length === 0) return section;

  const hiders = hidersByLine(unclosed);
  // In revealed code, `# …` is more likely a remark than the heading that ends the list.
  const isUnderSubheading = section !== undefined && section.heading.level > 1;
  const isRemark = (block: Block) =>
    isUnderSubheading && block.kind === "heading" && block.level === 1 && hiders.has(block.line);
  const revealed = readBlocks(text, { revealUnclosed: true }).filter((block) => !isRemark(block));
  const visible = new Set(section?.items.map(({ line }) => line));
  for (const { line } of list.select(findSection(revealed, list.title, list.label)?.items ?? [])) {
    const hider = hiders.get(line);
    if (!hider || visible.has(line)) continue;
    const ending = hider.kind === "comment" ? "`-->`" : "a line of the same backticks or tildes that open it";
    throw new BadInput(
      `${file}:${hider.line}: this ${hider.kind} is not closed, so it hides the ${list.noun} on line ${line}.`,
      `close it with ${ending}.`,
    );
  }
  return section;
}

function hidersByLine(unclosed: Hidden[]): Map<number, Hidden> {
  const hiders = new Map<number, Hidden>();
  for (const hidden of unclosed) {
    for (let line = hidden.line; line <= hidden.lastLine; line++) hiders.set(line, hidden);
  }
  return hiders;
}

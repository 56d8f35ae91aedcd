/** A part of a text, from `start` up to `end`. */
type Span = { start: number; end: number };

type Language = {
  extension: RegExp;
  /** Matches comments and strings, inside which brackets and keywords mean nothing. */
  literal: RegExp;
  /** Finds what is not code: tests, and the documentation that could hold one. */
  findSpans(masked: string): Span[];
  /** The tests in the text of one span. */
  testsIn: (text: string) => string[];
};

const anyOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

const LINE_COMMENT = /\/\/.*/;

/** A block comment may hold another. */
const RUST_BLOCK_COMMENT = /\/\*(?:\/\*(?:(?!\*\/|\/\*)[\s\S])*\*\/|(?!\*\/|\/\*)[\s\S])*\*\//;
const RUST_RAW_STRING = /\b[bc]?r(?<hashes>#*)"[\s\S]*?"\k<hashes>/;
const RUST_STRING = /"(?:\\[\s\S]|[^"\\])*"/;
const RUST_CHARACTER = /'(?:\\.[^'\n]{0,8}|[^'\\\n])'/;
const RUST_LITERAL = anyOf("gu", LINE_COMMENT, RUST_BLOCK_COMMENT, RUST_RAW_STRING, RUST_STRING, RUST_CHARACTER);

const ONE_LINE_STRING = /(?<quote>["'])(?:\\[\s\S]|[^\\\n])*?\k<quote>/;

const PYTHON_COMMENT = /#.*/;
const PYTHON_LONG_STRING = /(?<quotes>"""|''')(?:\\[\s\S]|[^\\])*?\k<quotes>/;
const PYTHON_LITERAL = anyOf("g", PYTHON_COMMENT, PYTHON_LONG_STRING, ONE_LINE_STRING);

const JS_BLOCK_COMMENT = /\/\*[\s\S]*?\*\//;
const JS_TEMPLATE = /`(?:\\[\s\S]|[^\\`])*`/;
/** What comes before a slash tells a regular expression from a division. */
const JS_REGEXP = /(?<=[(,=:!&|?] ?)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//;
const JS_LITERAL = anyOf("g", LINE_COMMENT, JS_BLOCK_COMMENT, JS_TEMPLATE, ONE_LINE_STRING, JS_REGEXP);

// In masked text, each character of a literal is replaced by one of these. The patterns below spell them out.
const COMMENT = "\uE000";
const DOC_COMMENT = "\uE001";
const STRING = "\uE002";

export const isRustDocComment = (text: string): boolean => /^(\/\/[/!]|\/\*[*!])/.test(text);

/** Hides comments and strings, and leaves everything else at its place. */
export function mask(text: string, literal: RegExp): string {
  const maskFor = (found: string) => {
    if (literal === RUST_LITERAL && isRustDocComment(found)) return DOC_COMMENT;
    return /^(#|\/[/*])/.test(found) ? COMMENT : STRING;
  };
  return text.replace(literal, (found) => maskFor(found).repeat(found.length));
}

export const LANGUAGES: Language[] = [
  { extension: /\.rs$/, literal: RUST_LITERAL, findSpans: rustTests, testsIn: testsInRustSpan },
  { extension: /\.py$/, literal: PYTHON_LITERAL, findSpans: docstrings, testsIn: doctestsIn },
  { extension: /\.[cm]?[jt]sx?$/, literal: JS_LITERAL, findSpans: vitestBlocks, testsIn: (text) => [text] },
];

function depthChange(character: string): number {
  if ("([{".includes(character)) return 1;
  return ")]}".includes(character) ? -1 : 0;
}

/** Where the item that begins at `start` ends: at its closing brace, at a separator, or with what encloses it. */
function itemEnd(masked: string, start: number, separators: string): number {
  let depth = 0;
  for (let at = start; at < masked.length; at++) {
    const character = masked.charAt(at);
    depth += depthChange(character);
    if (depth < 0) return at;
    if (depth === 0 && character === "}") return at + (separators.includes(masked.charAt(at + 1)) ? 2 : 1);
    // A field's type may have commas of its own, so only one that ends the line counts.
    const endsLine = character !== "," || /^[ \uE000]*\n/.test(masked.slice(at + 1, at + 200));
    if (depth === 0 && separators.includes(character) && endsLine) return at + 1;
  }
  return masked.length;
}

/** Moves `start` back over the whole lines before it that match `leading`. */
function withLeadingLines(masked: string, start: number, leading: RegExp): number {
  let first = masked.lastIndexOf("\n", start) + 1;
  if (masked.slice(first, start).trim()) return start;
  while (first > 1) {
    const previous = masked.lastIndexOf("\n", first - 2) + 1;
    if (!leading.test(masked.slice(previous, first).trim())) break;
    first = previous;
  }
  return first;
}

const RUST_CFG_TEST = /#!?\[\s*cfg\(\s*(?:all\((?:[^()]*,)?\s*)?(?:doc)?test\s*[,)]/;
const RUST_TEST_ATTRIBUTE = /#!?\[\s*(?:\w+::)*(?:test|rstest|test_case)\s*[\](]/;
const RUST_DOC_COMMENTS = /\uE001+(?:\s+\uE001+)*/;
const RUST_TEST_OR_DOCS = anyOf("g", RUST_CFG_TEST, RUST_TEST_ATTRIBUTE, RUST_DOC_COMMENTS);
const ATTRIBUTE_OR_COMMENT = /^(#\[.*\]|\uE000+)$/;
/** The keyword that opens an item, after any comments, attributes and `pub`. */
const RUST_ITEM =
  /^(?:\s|[\uE000\uE001]|#\[[^\]]*\])*(?:pub(?:\([^)]*\))?\s+)?(?:fn|async|unsafe|impl|mod|use|const|static|struct|enum|trait|type|let|extern)\b/;

function rustTests(masked: string): Span[] {
  return [...masked.matchAll(RUST_TEST_OR_DOCS)]
    .map((match) => {
      const [found] = match;
      const { index } = match;
      if (found.startsWith(DOC_COMMENT)) return { start: index, end: index + found.length };
      if (found.startsWith("#!")) return { start: index, end: enclosingEnd(masked, index) };
      // A field, variant or match arm ends at a comma; an item may have commas in its generics.
      const separators = RUST_ITEM.test(masked.slice(index, index + 2000)) ? ";" : ";,";
      return { start: withLeadingLines(masked, index, ATTRIBUTE_OR_COMMENT), end: itemEnd(masked, index, separators) };
    })
    .sort((a, b) => a.start - b.start);
}

/** In a doc comment, the tests start at the first code fence. */
function testsInRustSpan(text: string): string[] {
  if (!isRustDocComment(text)) return [text];
  const fence = text.search(/```|~~~/);
  return fence < 0 ? [] : [text.slice(fence)];
}

/** Where the block around `start` closes, or the file ends. */
function enclosingEnd(masked: string, start: number): number {
  let at = start;
  for (let next = itemEnd(masked, at, ""); next > at; next = itemEnd(masked, at, "")) at = next;
  return at;
}

/** A string on lines of its own, which comes first in the file or after a line that ends with a colon. */
const OPENING_STRING =
  /(?=[rRuU]?\uE002)(?<!\uE002)(?<=^[\s\uE000]*|:[ \t]*\uE000*\n[\s\uE000]*)[rRuU]?\uE002+(?=[ \t]*\uE000*(?:\n|$))/g;

/** No docstring counts as code, so that giving one its first example does not change the code. */
function docstrings(masked: string): Span[] {
  const spans: Span[] = [];
  let depth = 0;
  let at = 0;
  for (const match of masked.matchAll(OPENING_STRING)) {
    for (; at < match.index; at++) depth += depthChange(masked.charAt(at));
    // Inside brackets, it is a dictionary's value.
    if (depth === 0) spans.push({ start: match.index, end: match.index + match[0].length });
  }
  return spans;
}

/** An example runs from its prompt to a blank line. The prose around it may change with the code. */
function doctestsIn(docstring: string): string[] {
  return docstring.replace(/\s*("""|''')$/, "").match(/>>>.*(?:\n(?![ \t]*$).*)*/gm) ?? [];
}

function vitestBlocks(masked: string): Span[] {
  return [...masked.matchAll(/\bif\s*\(\s*import\.meta\.vitest\s*\)/g)].map(({ index }) => ({
    start: withLeadingLines(masked, index, /^\uE000+$/),
    end: itemEnd(masked, index, ";"),
  }));
}

/** A stretch of text, from `start` up to `end`. */
type Span = { start: number; end: number };

type Language = {
  extension: RegExp;
  literal: RegExp;
  /** What is not code: tests, and the documentation that could hold one. */
  find(masked: string): Span[];
  testsIn: (text: string) => string[];
};

// Comments and strings, inside which brackets and keywords mean nothing.
const RUST_LITERAL =
  /\/\/.*|\/\*(?:\/\*(?:(?!\*\/|\/\*)[\s\S])*\*\/|(?!\*\/|\/\*)[\s\S])*\*\/|\b[bc]?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]{0,8}|[^'\\\n])'/gu;
const PYTHON_LITERAL = /#.*|("""|''')(?:\\[\s\S]|[^\\])*?\1|(["'])(?:\\[\s\S]|[^\\\n])*?\2/g;
const SCRIPT_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|`(?:\\[\s\S]|[^\\`])*`|(["'])(?:\\[\s\S]|[^\\\n])*?\1|(?<=[(,=:!&|?] ?)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//g;

/** In masked text, a comment is a run of COMMENT, a doc comment of DOC and a string of STRING. */
const [COMMENT, DOC, STRING] = ["\uE000", "\uE001", "\uE002"];

export function mask(text: string, literal: RegExp): string {
  return text.replace(literal, (found) => {
    const isDoc = literal === RUST_LITERAL && /^(\/\/[/!]|\/\*[*!])/.test(found);
    return (isDoc ? DOC : /^(#|\/[/*])/.test(found) ? COMMENT : STRING).repeat(found.length);
  });
}

export const LANGUAGES: Language[] = [
  {
    extension: /\.rs$/,
    literal: RUST_LITERAL,
    find: rustTests,
    testsIn: (text) => (/^\/[/*][/*!]/.test(text) ? (text.match(/(```|~~~)[\s\S]*/) ?? []).slice(0, 1) : [text]),
  },
  { extension: /\.py$/, literal: PYTHON_LITERAL, find: docstrings, testsIn: examples },
  { extension: /\.[cm]?[jt]sx?$/, literal: SCRIPT_LITERAL, find: vitestBlocks, testsIn: (text) => [text] },
];

/** Where the item that begins at `start` ends: at its closing brace, at a separator, or with what encloses it. */
function itemEnd(masked: string, start: number, separators: string): number {
  let depth = 0;
  for (let at = start; at < masked.length; at++) {
    const character = masked.charAt(at);
    if ("([{".includes(character)) depth += 1;
    else if (")]}".includes(character)) depth -= 1;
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

const RUST_TEST =
  /#!?\[\s*(?:cfg\(\s*(?:all\((?:[^()]*,)?\s*)?(?:doc)?test\s*[,)]|(?:\w+::)*(?:test|rstest|test_case)\s*[\](])|\uE001+(?:\s+\uE001+)*/g;
const RUST_ITEM =
  /^(?:\s|[\uE000\uE001]|#\[[^\]]*\])*(?:pub(?:\([^)]*\))?\s+)?(?:fn|async|unsafe|impl|mod|use|const|static|struct|enum|trait|type|let|extern)\b/;

function rustTests(masked: string): Span[] {
  return [...masked.matchAll(RUST_TEST)]
    .map(({ 0: found, index }) => {
      if (found.startsWith(DOC)) return { start: index, end: index + found.length };
      if (found.startsWith("#!")) return { start: index, end: enclosingEnd(masked, index) };
      // A field, variant or match arm ends at a comma; an item may have commas in its generics.
      const separators = RUST_ITEM.test(masked.slice(index, index + 2000)) ? ";" : ";,";
      return { start: withLeadingLines(masked, index, /^(#\[.*\]|\uE000+)$/), end: itemEnd(masked, index, separators) };
    })
    .sort((a, b) => a.start - b.start);
}

/** Where the block around `start` closes, or the file ends. */
function enclosingEnd(masked: string, start: number): number {
  let at = start;
  for (let next = itemEnd(masked, at, ""); next > at; next = itemEnd(masked, at, "")) at = next;
  return at;
}

/** Every docstring leaves the code, so that giving one its first example changes nothing there. */
function docstrings(masked: string): Span[] {
  const opening =
    /(?=[rRuU]?\uE002)(?<!\uE002)(?<=^[\s\uE000]*|:[ \t]*\uE000*\n[\s\uE000]*)[rRuU]?\uE002+(?=[ \t]*\uE000*(?:\n|$))/g;
  let depth = 0;
  let at = 0;
  return [...masked.matchAll(opening)].flatMap(({ 0: found, index }) => {
    for (; at < index; at++)
      depth += Number("([{".includes(masked.charAt(at))) - Number(")]}".includes(masked.charAt(at)));
    return depth === 0 ? [{ start: index, end: index + found.length }] : [];
  });
}

/** An example runs from its prompt to a blank line. The prose around it may change with the code. */
function examples(docstring: string): string[] {
  return docstring.replace(/\s*("""|''')$/, "").match(/>>>.*(?:\n(?![ \t]*$).*)*/gm) ?? [];
}

function vitestBlocks(masked: string): Span[] {
  return [...masked.matchAll(/\bif\s*\(\s*import\.meta\.vitest\s*\)/g)].map(({ index }) => ({
    start: withLeadingLines(masked, index, /^\uE000+$/),
    end: itemEnd(masked, index, ";"),
  }));
}

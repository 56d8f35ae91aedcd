import { UNKNOWN } from "../effects.ts";
import { kindOf } from "../files.ts";
import type { Call } from "../scope.ts";

const MOST_CHARACTERS = 200_000;
const MOST_CALLS = 100;

// A string that is never closed runs to the end, so that no text is searched twice.
const TRIPLE_QUOTED = /(?<marks>"""|''')(?<long>.*?)(?:\k<marks>|$)/;
const QUOTED = /(?<mark>["'`])(?<short>(?:\\.?|(?!\k<mark>)[^\\])*)(?:\k<mark>|$)/;
const COMMENT = /(?:^|\s)(?:#|\/\/ )[^\n]*/;
const STRING_OR_COMMENT = new RegExp(`${TRIPLE_QUOTED.source}|${QUOTED.source}|${COMMENT.source}`, "gs");

/** Code without its comments, and with each string replaced by its number in `strings`, as in `§3`. */
type Outline = { text: string; strings: string[] };

/** A string or a variable, perhaps inside Python's `Path(…)`. */
const PATH = String.raw`(?:(?:\w+\.)?Path\()?(?<path>§\d+|\w+)\)?`;
const ONLY_PATH = new RegExp(`^${PATH}$`);
const atWordStart = (source: string) => new RegExp(String.raw`(?<![\w§])${source}`, "g");

const WRITING_CALLS = [
  String.raw`open\(${PATH}, ?(?:mode=)?(?<mode>§\d+)`,
  String.raw`(?<![./] ?)${PATH}\.write_(?:text|bytes)\(`,
  String.raw`(?:(?:write|append)File(?:Sync)?|File\.write|file_put_contents)\(\s*${PATH},`,
  String.raw`(?:shutil\.(?:copy2?|copyfile|move)|(?:copyFile|rename)Sync)\([§\w]+, ?${PATH}\)`,
].map(atWordStart);
const DELETING_CALLS = [
  String.raw`(?:os\.(?:remove|unlink)|rmtree|(?:unlink|rm)Sync)\(${PATH}[,)]`,
  String.raw`(?<![./] ?)${PATH}\.unlink\(`,
].map(atWordStart);

const CHANGES_FOLDER = /\bchdir\b/;
const INTERPOLATION_OR_NEWLINE = /[{$\n]/;
const WRITING_MODE = /^[wax]|^r.?\+/;

/** Finds the usual ways for a one-liner to write a file that it names outright. The rest is left to the tree comparison. */
export function inlineWrites({ write, remove, scope }: Call, code: string): void {
  if (code.length > MOST_CHARACTERS) return;
  const outline = outlineOf(code);
  if (CHANGES_FOLDER.test(outline.text)) return;
  for (const file of filesGivenTo(WRITING_CALLS, outline)) {
    if (kindOf(scope, file) !== "folder") write(file, "replace", `${UNKNOWN}\n${code}`);
  }
  for (const file of filesGivenTo(DELETING_CALLS, outline)) remove(file);
}

function outlineOf(code: string): Outline {
  const strings: string[] = [];
  const text = code.replace(STRING_OR_COMMENT, (...details) => {
    const { long, short } = details.at(-1);
    const string = long ?? short;
    if (string === undefined) return "";
    strings.push(string);
    return `§${strings.length - 1}`;
  });
  return { text, strings };
}

function filesGivenTo(calls: RegExp[], outline: Outline): string[] {
  const matches = calls.flatMap((call) => [...outline.text.matchAll(call)].slice(0, MOST_CALLS));
  return matches.flatMap(({ groups: { path = "", mode } = {}, index }) => {
    const file = stringOf(path, outline) ?? lastValueOf(path, index, outline);
    const onlyReads = mode !== undefined && !WRITING_MODE.test(stringOf(mode, outline) ?? "");
    return !file || onlyReads || INTERPOLATION_OR_NEWLINE.test(file) ? [] : file;
  });
}

const stringOf = (token: string, { strings }: Outline) =>
  token.startsWith("§") ? strings[Number(token.slice(1))] : undefined;

/** The string that `variable` was last given before `position`. */
function lastValueOf(variable: string, position: number, outline: Outline): string | undefined {
  const binding = atWordStart(String.raw`${variable}(?: ?= ?| in )([^;\n]*)`);
  const value = [...outline.text.slice(0, position).matchAll(binding)].at(-1)?.[1]?.trim() ?? "";
  return stringOf(ONLY_PATH.exec(value)?.groups?.path ?? "", outline);
}

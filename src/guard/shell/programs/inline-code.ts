import { UNKNOWN } from "../effects.ts";
import { kindOf } from "../files.ts";
import type { Call } from "../scope.ts";

const MOST_CHARACTERS = 200_000;
// A string that is never closed runs to the end, so that no text is searched twice.
const STRING_OR_COMMENT = /("""|''')(.*?)(?:\1|$)|(["'`])((?:\\.?|(?!\3)[^\\])*)(?:\3|$)|(?:^|\s)(?:#|\/\/ )[^\n]*/gs;

// In these, each string has been replaced by its number, as in `§3`.
const PATH = String.raw`(?:(?:\w+\.)?Path\()?(?<path>§\d+|\w+)\)?`;
const pattern = (source: string) => new RegExp(String.raw`(?<![\w§])${source}`, "g");
const CALLS = [
  ["replace", pattern(String.raw`open\(${PATH}, ?(?:mode=)?(?<mode>§\d+)`)],
  ["replace", pattern(String.raw`(?<![./] ?)${PATH}\.write_(?:text|bytes)\(`)],
  ["replace", pattern(String.raw`(?:(?:write|append)File(?:Sync)?|File\.write|file_put_contents)\(\s*${PATH},`)],
  ["replace", pattern(String.raw`(?:shutil\.(?:copy2?|copyfile|move)|(?:copyFile|rename)Sync)\([§\w]+, ?${PATH}\)`)],
  ["delete", pattern(String.raw`(?:os\.(?:remove|unlink)|rmtree|(?:unlink|rm)Sync)\(${PATH}[,)]`)],
  ["delete", pattern(String.raw`(?<![./] ?)${PATH}\.unlink\(`)],
] as const;

/** Finds the usual ways for a one-liner to write a file that it names outright. The rest is left to the tree comparison. */
export function inlineWrites({ write, remove, scope }: Call, code: string): void {
  if (code.length > MOST_CHARACTERS) return;
  const strings: string[] = [];
  const bare = code.replace(STRING_OR_COMMENT, (_all, _triple, long, _quote, short) =>
    (long ?? short) === undefined ? "" : `§${strings.push(long ?? short) - 1}`,
  );
  if (/\bchdir\b/.test(bare)) return;
  const literal = (token = "") => (token.startsWith("§") ? strings[Number(token.slice(1))] : undefined);
  const valueAt = (token: string, at: number) => {
    const bindings = [...bare.slice(0, at).matchAll(pattern(String.raw`${token}(?: ?= ?| in )([^;\n]*)`))];
    return literal(token) ?? literal(new RegExp(`^${PATH}$`).exec(bindings.at(-1)?.[1]?.trim() ?? "")?.groups?.path);
  };
  for (const [how, calls] of CALLS) {
    for (const { groups: { path = "", mode } = {}, index } of [...bare.matchAll(calls)].slice(0, 100)) {
      const file = valueAt(path, index);
      if (!file || /[{$\n]/.test(file) || (mode && !/^[wax]|^r.?\+/.test(literal(mode) ?? ""))) continue;
      if (how === "replace" && kindOf(scope, file) === "folder") continue;
      if (how === "delete") remove(file);
      else write(file, how, `${UNKNOWN}\n${code}`);
    }
  }
}

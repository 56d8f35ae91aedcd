import { linesOf, UNKNOWN } from "../effects.ts";
import { parseOptions } from "../options.ts";
import { type Program, type Scope, variable } from "../scope.ts";

const LONGEST_LINE = 1000;

/** Takes the lines on standard input. What is left for the next reader is unknown. */
function takeLines(scope: Scope, readsOtherwise: boolean): string[] {
  const input = readsOtherwise ? "" : scope.stdin();
  if (input) scope.stdin = () => UNKNOWN;
  return linesOf(input);
}

/** Splits a line at the characters of `IFS` into at most `count` fields. */
function splitFields(scope: Scope, line: string, count: number): string[] {
  const separators = variable(scope, "IFS")?.[0] ?? " \t";
  const trim = (text: string) => (separators.includes(" ") ? text.trim() : text);
  const fields: string[] = [];
  let rest = trim(line);
  while (fields.length < count - 1) {
    const cut = rest.split("").findIndex((character) => separators.includes(character));
    if (cut < 0) break;
    fields.push(rest.slice(0, cut));
    rest = trim(rest.slice(cut + 1));
  }
  return [...fields, rest];
}

/** Builtins that turn their input into variables. */
export const INPUT: Record<string, Program> = {
  read: ({ args, scope }) => {
    const { operands, has, get } = parseOptions(args, "a= d= i= n= N= p= t= u=");
    const [first = UNKNOWN] = takeLines(scope, has("u", "n", "N") || Boolean(get("d")));
    const line = first.length > LONGEST_LINE ? UNKNOWN : first;
    const array = get("a");
    if (array) {
      scope.variables.set(array, splitFields(scope, line, line.length));
      return;
    }
    const fields = splitFields(scope, line, operands.length);
    const names = operands.length > 0 ? operands : ["REPLY"];
    for (const [at, name] of names.entries()) scope.variables.set(name, [fields[at] ?? UNKNOWN]);
  },
  "mapfile readarray": ({ args, scope }) => {
    const { operands, has, get } = parseOptions(args, "d= n= O= s= u= C= c=");
    scope.variables.set(operands[0] ?? "MAPFILE", takeLines(scope, has("u", "n", "s") || Boolean(get("d"))));
  },
};

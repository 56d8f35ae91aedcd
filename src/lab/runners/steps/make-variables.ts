import { posix } from "node:path";
import { isKnown, UNKNOWN } from "../../../guard/shell/effects.ts";
import { glob } from "../../../guard/shell/files.ts";
import { type Scope, variable } from "../../../guard/shell/scope.ts";

/** `fixed` holds the variables that the Makefile cannot change: those of the command line, and a recipe's own. */
export type MakeVariables = { scope: Scope; assigned: Map<string, string>; fixed: Map<string, string> };

const DEEPEST_VARIABLE = 20;
// What may stand inside `$(…)`, besides the name of a variable.
const FOREACH = /^foreach\s+(\w+),([^,]*),(.*)$/s;
const FUNCTION_CALL = /^([\w-]+)\s+(.*)$/s;
const SUBSTITUTION = /^([^:]+):(.*?)=(.*)$/s;

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** What `%` stands for if `word` matches `pattern`. */
export function stemOf(pattern: string, word: string): string | undefined {
  const [before = "", after] = pattern.split("%");
  if (after === undefined) return pattern === word ? "" : undefined;
  const fits = word.length > before.length + after.length && word.startsWith(before) && word.endsWith(after);
  return fits ? word.slice(before.length, word.length - after.length) : undefined;
}

/** Expands variables and the commonest functions. Any other function gives `UNKNOWN`. */
export function expand(text: string, variables: MakeVariables, depth = 0): string {
  const at = text.indexOf("$");
  if (at < 0) return text;
  if (depth > DEEPEST_VARIABLE) return UNKNOWN;
  const isBracketed = /[({]/.test(text.charAt(at + 1));
  const end = isBracketed ? closingBracket(text, at + 1) : at + 1;
  const reference = isBracketed ? text.slice(at + 2, end) : text.charAt(end);
  const value = reference === "$" ? "$" : evaluate(reference, variables, depth + 1);
  return text.slice(0, at) + value + expand(text.slice(end + 1), variables, depth);
}

function closingBracket(text: string, start: number): number {
  let open = 0;
  for (let at = start; at < text.length; at++) {
    if (/[({]/.test(text.charAt(at))) open += 1;
    if (/[)}]/.test(text.charAt(at))) open -= 1;
    if (open === 0) return at;
  }
  return text.length;
}

function evaluate(reference: string, variables: MakeVariables, depth: number): string {
  const { fixed, assigned, scope } = variables;
  const loop = FOREACH.exec(reference);
  if (loop) {
    const [, name = "", list = "", body = ""] = loop;
    const turn = (word: string) => expand(body, { ...variables, fixed: new Map(fixed).set(name, word) }, depth);
    return wordsOf(expand(list, variables, depth))
      .map(turn)
      .join(" ");
  }
  const text = expand(reference, variables, depth);
  const [, name, rest = ""] = FUNCTION_CALL.exec(text) ?? [];
  if (name) return callFunction(name, rest.split(","), scope).join(" ");
  const [, list, from = "", to = ""] = SUBSTITUTION.exec(text) ?? [];
  if (list) {
    // `$(list:a=b)` is short for `$(list:%a=%b)`.
    const stem = from.includes("%") ? "" : "%";
    return callFunction("patsubst", [stem + from, stem + to, evaluate(list, variables, depth)], scope).join(" ");
  }
  const value = fixed.get(text) ?? assigned.get(text) ?? variable(scope, text)?.join(" ") ?? "";
  return expand(value, variables, depth);
}

function callFunction(name: string, args: string[], scope: Scope): string[] {
  const [first = "", second = ""] = args;
  const words = wordsOf(args.at(-1) ?? "");
  if (!isKnown(args.join())) return [UNKNOWN];
  switch (name) {
    case "wildcard":
      return words.flatMap((word) => glob(scope, word)).filter((path) => !path.includes("*"));
    case "dir":
      return words.map((word) => posix.dirname(word));
    case "addprefix":
      return words.map((word) => first + word);
    case "addsuffix":
      return words.map((word) => word + first);
    case "patsubst":
      return words.map((word) => {
        const stem = stemOf(first, word);
        return stem === undefined ? word : second.replace("%", stem);
      });
    default:
      return [UNKNOWN];
  }
}

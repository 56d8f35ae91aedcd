import { posix } from "node:path";
import { isKnown, UNKNOWN } from "../../../shell/effects.ts";
import { contentOf, glob } from "../../../shell/files.ts";
import { type Scope, variable } from "../../../shell/scope.ts";

type Rule = { target: string; prerequisites: string[]; recipe: string[] };

/** `given` holds the variables that the Makefile cannot change: those of the command line, and a recipe's own. */
export type Makefile = { scope: Scope; rules: Rule[]; variables: Map<string, string>; given: Map<string, string> };

const ASSIGNMENT = /^(?:(?:export|override)\s+)?([\w.-]+)\s*([:?+!]?):?=\s*(.*)$/s;
const DEEPEST_VARIABLE = 20;

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** What `%` stands for if `word` matches `pattern`. */
export function stemOf(pattern: string, word: string): string | undefined {
  const [before = "", after] = pattern.split("%");
  if (after === undefined) return pattern === word ? "" : undefined;
  const fits = word.length > before.length + after.length && word.startsWith(before) && word.endsWith(after);
  return fits ? word.slice(before.length, word.length - after.length) : undefined;
}

/**
 * Adds a file's rules and variables. It is read rather than shown to `make -n`, which runs every line that names
 * `$(MAKE)`. Of a conditional's branches, all assignments count, and only the first branch's recipe lines.
 */
export function readMakefile(path: string, makefile: Makefile): void {
  const text = contentOf(makefile.scope, path).replace(/\\\r?\n\s*/g, " ");
  const canned = /^define\s+([\w.-]+).*\n([\s\S]*?)\nendef/gm;
  for (const [, name = "", body = ""] of text.matchAll(canned)) makefile.variables.set(name, body);
  let recipe: string[] = [];
  let isInElse = false;
  for (const line of text.replace(canned, "").split(/\r?\n/)) {
    if (line.startsWith("\t")) {
      if (!isInElse || recipe.length === 0) recipe.push(line);
      continue;
    }
    const statement = line.replace(/#.*/, "").trim();
    const assignment = ASSIGNMENT.exec(statement);
    const included = /^-?s?include\s(.*)/.exec(statement)?.[1];
    if (/^(ifn?(eq|def)|else|endif)\b/.test(statement)) isInElse = statement.startsWith("else");
    else if (assignment) assign(assignment, makefile);
    else if (included) for (const file of wordsOf(expand(included, makefile))) readMakefile(file, makefile);
    else if (statement) recipe = addRules(statement, makefile) ?? recipe;
  }
}

function assign([, name = "", operator, text = ""]: RegExpExecArray, makefile: Makefile): void {
  const old = makefile.variables.get(name) ?? variable(makefile.scope, name)?.join(" ");
  if (operator === "?" && old !== undefined) return;
  if (operator === "+") makefile.variables.set(name, `${old ?? ""} ${text}`);
  else if (operator === "!") makefile.variables.set(name, UNKNOWN);
  else makefile.variables.set(name, operator === ":" ? expand(text, makefile).replaceAll("$", "$$$$") : text);
}

/** Returns the recipe that the lines below the rule belong to. */
function addRules(statement: string, makefile: Makefile): string[] | undefined {
  const [head = "", ...inline] = statement.split(";");
  const [targets = "", ...rest] = expand(head, makefile).split(/::?/);
  const prerequisites = rest.at(-1);
  if (prerequisites === undefined || prerequisites.includes("=")) return undefined;
  const recipe = inline.length > 0 ? [inline.join(";")] : [];
  for (const target of wordsOf(targets))
    makefile.rules.push({ target, prerequisites: wordsOf(prerequisites.replace("|", " ")), recipe });
  return recipe;
}

/** Expands variables and the commonest functions. Any other function gives `UNKNOWN`. */
export function expand(text: string, makefile: Makefile, depth = 0): string {
  const at = text.indexOf("$");
  if (at < 0) return text;
  if (depth > DEEPEST_VARIABLE) return UNKNOWN;
  const isBracketed = /[({]/.test(text.charAt(at + 1));
  const end = isBracketed ? closingBracket(text, at + 1) : at + 1;
  const reference = isBracketed ? text.slice(at + 2, end) : text.charAt(end);
  const value = reference === "$" ? "$" : evaluate(reference, makefile, depth + 1);
  return text.slice(0, at) + value + expand(text.slice(end + 1), makefile, depth);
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

function evaluate(reference: string, makefile: Makefile, depth: number): string {
  const { given, variables, scope } = makefile;
  const loop = /^foreach\s+(\w+),([^,]*),(.*)$/s.exec(reference);
  if (loop) {
    const [, name = "", list = "", body = ""] = loop;
    const turn = (word: string) => expand(body, { ...makefile, given: new Map(given).set(name, word) }, depth);
    return wordsOf(expand(list, makefile, depth))
      .map(turn)
      .join(" ");
  }
  const text = expand(reference, makefile, depth);
  const [, name, rest = ""] = /^([\w-]+)\s+(.*)$/s.exec(text) ?? [];
  if (name) return callFunction(name, rest.split(","), scope).join(" ");
  const [, list, from = "", to = ""] = /^([^:]+):(.*?)=(.*)$/s.exec(text) ?? [];
  if (list) {
    const any = from.includes("%") ? "" : "%";
    return callFunction("patsubst", [any + from, any + to, evaluate(list, makefile, depth)], scope).join(" ");
  }
  return expand(given.get(text) ?? variables.get(text) ?? variable(scope, text)?.join(" ") ?? "", makefile, depth);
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

import { expandBraces } from "./braces.ts";
import { isKnown, LIMITS, linesOf, PastLimit, UNKNOWN } from "./effects.ts";
import { escapeGlob, glob, globMatcher, unescapeGlob } from "./files.ts";
import { type Scope, variable } from "./scope.ts";
import { substitute, walkSubstitutions } from "./substitutions.ts";
import type { ParameterExpansionPart, Word, WordPart } from "./syntax.ts";

// A word is first turned into a glob pattern, with quoted text escaped and these two private characters in it.
/** Stands between two arguments. */
const SEPARATOR = "\u{F8F0}";
/** Keeps `""` from vanishing as an empty argument does. */
const QUOTED = "\u{F8F1}";

/** The shell splits an unquoted value at spaces, and matches it against files. */
type Quoting = "unquoted" | "quoted";

const VARIABLE_BY_TILDE: Record<string, string> = { "~": "HOME", "~+": "PWD", "~-": "OLDPWD" };
const TILDE = /^~[+-]?(?=\/|$)/;
/** `"$@"` and `"${list[@]}"` give no argument at all when they are empty. */
const QUOTED_LIST = /^"\$(@|\{@\}|\{\w+\[@\]\})"$/;
const BRACE_OR_BACKSLASH = /[\\{},]/g;
const POSITIONAL = /^[1-9]$/;
const EVERY_ELEMENT = /[@*]/;
const WILDCARD = /[*?[]/;
const ESCAPED_WILDCARD = /\\([*?])/g;
const LONGEST_EDITED_VALUE = 1000;

/** The arguments a word becomes: braces, tilde, variables, substitutions, splitting, then globs. */
export function expandWord(word: Word, scope: Scope): string[] {
  return expandBraces(patternOfWord(word, scope, "unquoted"))
    .flatMap((pattern) => pattern.split(SEPARATOR))
    .filter(Boolean)
    .flatMap((pattern) => glob(scope, pattern.replaceAll(QUOTED, "")));
}

/** A word where the shell neither splits nor globs, such as the value of an assignment. */
export const expandText = (word: Word, scope: Scope): string => textOf(patternOfWord(word, scope, "quoted"));

export const expandQuoted = (parts: readonly WordPart[], scope: Scope): string =>
  textOf(patternOfParts(parts, scope, "quoted"));

const textOf = (pattern: string) => unescapeGlob(pattern).replaceAll(QUOTED, "").replaceAll(SEPARATOR, " ");

function patternOfWord(word: Word, scope: Scope, quoting: Quoting): string {
  const pattern = word.parts ? patternOfParts(word.parts, scope, quoting) : escapeGlob(word.value);
  if (!word.text.startsWith("~")) return pattern;
  return pattern.replace(TILDE, (tilde) => escapeGlob(variable(scope, VARIABLE_BY_TILDE[tilde] ?? "")?.[0] ?? UNKNOWN));
}

function patternOfParts(parts: readonly WordPart[], scope: Scope, quoting: Quoting): string {
  const pattern = parts.map((part) => patternOfPart(part, scope, quoting)).join("");
  // Escaping can double the length.
  if (pattern.length > 2 * LIMITS.characters) throw new PastLimit(`over ${LIMITS.characters} characters long`);
  return pattern;
}

function patternOfPart(part: WordPart, scope: Scope, quoting: Quoting): string {
  switch (part.type) {
    case "Literal":
      return escapeGlob(part.value);
    case "SingleQuoted":
    case "AnsiCQuoted":
      return QUOTED + escapeGlob(part.value);
    case "DoubleQuoted":
    case "LocaleString":
      return (QUOTED_LIST.test(part.text) ? "" : QUOTED) + patternOfParts(part.parts, scope, "quoted");
    case "Glob":
      return part.text;
    case "BraceExpansion": {
      if (!part.parts) return part.text;
      const inside = part.parts.map((inner) =>
        inner.type === "Literal" ? inner.text : patternOfPart(inner, scope, quoting),
      );
      return `{${inside.join("")}}`;
    }
    case "SimpleExpansion":
      return patternOfValues(valuesOf(part.text.slice(1), scope) ?? [UNKNOWN], quoting);
    case "ParameterExpansion":
      return patternOfValues(expandParameter(part, scope), quoting);
    case "CommandExpansion": {
      const output = substitute(part.script, scope)().trimEnd();
      const isList = quoting === "unquoted" && output.includes("\n");
      return patternOfValues(isList ? linesOf(output) : [output], quoting);
    }
    case "ProcessSubstitution": {
      const path = `/dev/fd/${scope.shared.commands}`;
      scope.shared.written.set(path, substitute(part.script, scope)());
      return path;
    }
    default:
      walkSubstitutions(part, scope);
      return UNKNOWN;
  }
}

/** Wildcards in an unquoted value stay active. Braces do not, since the shell expands those first. */
const splitValue = (value: string) => value.replace(BRACE_OR_BACKSLASH, "\\$&").replace(/\s+/g, SEPARATOR);

const patternOfValues = (values: string[], quoting: Quoting) =>
  values.map(quoting === "unquoted" ? splitValue : escapeGlob).join(SEPARATOR);

/** Every variable is held as a list, and `@` holds the arguments. */
function valuesOf(name: string, scope: Scope, index = "0"): string[] | undefined {
  if (POSITIONAL.test(name)) return variable(scope, "@")?.slice(Number(name) - 1, Number(name));
  const values = variable(scope, name === "*" ? "@" : name);
  if (EVERY_ELEMENT.test(name + index)) return values;
  return /^\d+$/.test(index) ? values?.slice(Number(index), Number(index) + 1) : undefined;
}

function expandParameter(part: ParameterExpansionPart, scope: Scope): string[] {
  const { operation } = part;
  const values = part.prefix ? undefined : valuesOf(part.parameter, scope, part.index?.value);
  if (!operation) return values ?? [UNKNOWN];
  if (operation.type === "Default" && !operation.operator.endsWith("+")) {
    const fallback = expandText(operation.operand, scope);
    if (values?.join("")) return values;
    if (operation.operator.endsWith("=")) scope.variables.set(part.parameter, [fallback]);
    return [operation.operator.endsWith("?") ? UNKNOWN : fallback];
  }
  if (values?.every((value) => isKnown(value) && value.length < LONGEST_EDITED_VALUE)) {
    const edit = editorFor(operation, scope);
    if (edit) return values.map(edit);
  }
  walkSubstitutions(part, scope);
  return [UNKNOWN];
}

/** What `${name%suffix}`, `${name/old/new}` and their like do to a value. Undefined for the rarer operations. */
function editorFor(operation: ParameterExpansionPart["operation"], scope: Scope) {
  if (operation?.type === "Remove") {
    const pattern = patternOfWord(operation.operand, scope, "quoted").replaceAll(QUOTED, "");
    const matches = globMatcher(pattern.replace(ESCAPED_WILDCARD, "$1"));
    return (value: string) => removeMatch(value, operation.operator, matches);
  }
  if (operation?.type !== "Replace" || WILDCARD.test(operation.pattern.text)) return undefined;
  const { operator } = operation;
  if (operator !== "/" && operator !== "//") return undefined;
  const from = expandText(operation.pattern, scope);
  const to = expandText(operation.replacement, scope);
  return (value: string) => (operator === "/" ? value.replace(from, () => to) : value.replaceAll(from, () => to));
}

/** `#` removes the shortest start that matches and `##` the longest. `%` and `%%` do the same at the end. */
function removeMatch(value: string, operator: string, matches: (text: string) => boolean): string {
  const cuts = Array.from({ length: value.length + 1 }, (_, index) => index);
  if (operator === "##" || operator === "%") cuts.reverse();
  if (operator.startsWith("#")) return value.slice(cuts.find((cut) => matches(value.slice(0, cut))) ?? 0);
  return value.slice(0, cuts.find((cut) => matches(value.slice(cut))) ?? value.length);
}

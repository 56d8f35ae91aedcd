import { isKnown, LIMITS, linesOf, PastLimit, UNKNOWN } from "./effects.ts";
import { escapeGlob, glob, globMatcher, unescapeGlob } from "./files.ts";
import { type Scope, variable } from "./scope.ts";
import { substitute, walkSubstitutions } from "./substitutions.ts";
import type { ParameterExpansionPart, Word, WordPart } from "./syntax.ts";

// Words are built as glob patterns, with quoted text escaped and these two marks between fields.
const SPLIT = "\u{F8F0}";
const QUOTED = "\u{F8F1}";
const TILDES: Record<string, string> = { "~": "HOME", "~+": "PWD", "~-": "OLDPWD" };

/** The arguments a word becomes: braces, tilde, variables, substitutions, splitting, then globs. */
export function expandWord(word: Word, scope: Scope): string[] {
  return braces(pattern(word, scope, true))
    .flatMap((text) => text.split(SPLIT))
    .filter(Boolean)
    .flatMap((field) => glob(scope, field.replaceAll(QUOTED, "")));
}

/** A word where the shell neither splits nor globs, such as the value of an assignment. */
export const text = (word: Word, scope: Scope): string => plain(pattern(word, scope, false));

export const expandQuoted = (parts: readonly WordPart[], scope: Scope): string => plain(join(parts, scope, false));

const plain = (built: string) => unescapeGlob(built).replaceAll(QUOTED, "").replaceAll(SPLIT, " ");

function pattern(word: Word, scope: Scope, split: boolean): string {
  const built = word.parts ? join(word.parts, scope, split) : escapeGlob(word.value);
  if (!word.text.startsWith("~")) return built;
  return built.replace(/^~[+-]?(?=\/|$)/, (tilde) => escapeGlob(variable(scope, TILDES[tilde] ?? "")?.[0] ?? UNKNOWN));
}

function join(parts: readonly WordPart[], scope: Scope, split: boolean): string {
  const built = parts.map((part) => piece(part, scope, split)).join("");
  if (built.length > 2 * LIMITS.characters) throw new PastLimit(`over ${LIMITS.characters} characters long`);
  return built;
}

function piece(part: WordPart, scope: Scope, split: boolean): string {
  const expanded = (values: string[]) =>
    values
      .map((value) => (split ? value.replace(/[\\{},]/g, "\\$&").replace(/\s+/g, SPLIT) : escapeGlob(value)))
      .join(SPLIT);
  switch (part.type) {
    case "Literal":
      return escapeGlob(part.value);
    case "SingleQuoted":
    case "AnsiCQuoted":
      return QUOTED + escapeGlob(part.value);
    case "DoubleQuoted":
    case "LocaleString":
      return (/^"\$(@|\{@\}|\{\w+\[@\]\})"$/.test(part.text) ? "" : QUOTED) + join(part.parts, scope, false);
    case "Glob":
      return part.text;
    case "BraceExpansion":
      if (!part.parts) return part.text;
      return `{${part.parts.map((inner) => (inner.type === "Literal" ? inner.text : piece(inner, scope, split))).join("")}}`;
    case "SimpleExpansion":
      return expanded(lookUp(part.text.slice(1), scope) ?? [UNKNOWN]);
    case "ParameterExpansion":
      return expanded(parameter(part, scope));
    case "CommandExpansion": {
      const output = substitute(part.script, scope)().trimEnd();
      return expanded(split && output.includes("\n") ? linesOf(output) : [output]);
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

function lookUp(name: string, scope: Scope, index = "0"): string[] | undefined {
  if (/^[1-9]$/.test(name)) return variable(scope, "@")?.slice(Number(name) - 1, Number(name));
  const values = variable(scope, name === "*" ? "@" : name);
  if (/[@*]/.test(name + index)) return values;
  return /^\d+$/.test(index) ? values?.slice(Number(index), Number(index) + 1) : undefined;
}

function parameter(part: ParameterExpansionPart, scope: Scope): string[] {
  const { operation } = part;
  const values = part.prefix ? undefined : lookUp(part.parameter, scope, part.index?.value);
  if (!operation) return values ?? [UNKNOWN];
  if (operation.type === "Default" && !operation.operator.endsWith("+")) {
    const fallback = text(operation.operand, scope);
    if (values?.join("")) return values;
    if (operation.operator.endsWith("=")) scope.variables.set(part.parameter, [fallback]);
    return [operation.operator.endsWith("?") ? UNKNOWN : fallback];
  }
  if (values?.every((value) => isKnown(value) && value.length < 1000)) {
    if (operation.type === "Remove") {
      const matches = globMatcher(
        pattern(operation.operand, scope, false)
          .replaceAll(QUOTED, "")
          .replace(/\\([*?])/g, "$1"),
      );
      return values.map((value) => trim(value, operation.operator, matches));
    }
    if (operation.type === "Replace" && /^\/+$/.test(operation.operator) && !/[*?[]/.test(operation.pattern.text)) {
      const [from, to] = [text(operation.pattern, scope), text(operation.replacement, scope)];
      return values.map((value) => value[operation.operator === "/" ? "replace" : "replaceAll"](from, () => to));
    }
  }
  walkSubstitutions(part, scope);
  return [UNKNOWN];
}

function trim(value: string, operator: string, matches: (text: string) => boolean): string {
  const cuts = Array.from({ length: value.length + 1 }, (_, index) => index);
  if (operator === "##" || operator === "%") cuts.reverse();
  if (operator.startsWith("#")) return value.slice(cuts.find((cut) => matches(value.slice(0, cut))) ?? 0);
  return value.slice(0, cuts.find((cut) => matches(value.slice(cut))) ?? value.length);
}

function braces(word: string): string[] {
  const pending = [word];
  const done: string[] = [];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (done.length + pending.length > LIMITS.files) return [...done, UNKNOWN];
    const group = next.length < 2000 && /\{([^{}]*(?:,|\.\.)[^{}]*)\}/.exec(next.replace(/\\./gs, "__"));
    if (!group) {
      done.push(next);
      continue;
    }
    const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
    const choices = alternatives(next.slice(group.index + 1, group.index + group[0].length - 1));
    pending.push(...choices.reverse().map((choice) => before + choice + after));
  }
  return done;
}

function alternatives(inside: string): string[] {
  if (inside.includes(",")) return inside.split(/(?<!\\),/);
  const [from = 0, to = 0] = inside.split("..").map(Number);
  if (!/^(0|[1-9]\d*)\.\.\d+$/.test(inside) || to < from || to - from > 100) return [UNKNOWN];
  return Array.from({ length: to - from + 1 }, (_, index) => `${from + index}`);
}

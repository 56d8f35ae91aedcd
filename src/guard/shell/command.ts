import { UNKNOWN } from "./effects.ts";
import { invoke } from "./invoke.ts";
import { withRedirections } from "./redirections.ts";
import { NO_TEXT, neutralResult } from "./result.ts";
import type { Result, Scope } from "./scope.ts";
import type { Assignment, Command } from "./syntax.ts";
import { expandText, expandWord } from "./words.ts";

/** One simple command: its assignments, words and redirections. */
export function walkCommand(node: Command, scope: Scope): Result {
  const argv = expandArguments(node, scope);
  const assignments = node.prefix.filter((part) => part.type === "Assignment");
  const earlier = assignments.map(({ name }) => ({ name, value: scope.variables.get(name) }));
  for (const assignment of assignments) assign(assignment, scope);
  const result = withRedirections(node.redirects, scope, () =>
    argv.length > 0 ? invoke(argv, scope) : neutralResult(scope, NO_TEXT),
  );
  if (!node.name) return result;

  // Assignments in front of a program hold only for that program.
  for (const { name, value } of earlier) {
    if (value) scope.variables.set(name, value);
    else scope.variables.delete(name);
  }
  return result;
}

/** An assignment among the arguments, as in `export a=1`, is carried out and left out. */
function expandArguments({ name, args }: Command, scope: Scope): string[] {
  if (!name) return [];
  const expanded: string[][] = [];
  for (const word of [name, ...args]) {
    if (word.type === "Word") expanded.push(expandWord(word, scope));
    else assign(word, scope);
  }
  return expanded.flat();
}

function assign({ name, value, append, index }: Assignment, scope: Scope): void {
  const old = append ? (scope.variables.get(name) ?? [UNKNOWN]) : [];
  const values =
    value.type === "Word"
      ? [old.join("") + expandText(value, scope)]
      : [...old, ...value.elements.flatMap((word) => expandWord(word, scope))];
  scope.variables.set(name, index ? [UNKNOWN] : values);
}

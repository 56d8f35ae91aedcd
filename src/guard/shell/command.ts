import { write } from "./call.ts";
import { UNKNOWN } from "./effects.ts";
import { contentOf } from "./files.ts";
import { invoke } from "./invoke.ts";
import { neutralResult } from "./result.ts";
import type { Result, Scope } from "./scope.ts";
import type { Assignment, Command, HereDoc, Redirection } from "./syntax.ts";
import { expandQuoted, expandWord, text } from "./words.ts";

/** One simple command: its assignments, words and redirections. */
export function command(node: Command, scope: Scope): Result {
  const words = node.name ? [node.name, ...node.args] : [];
  const argv = words.flatMap((word) => (word.type === "Word" ? expandWord(word, scope) : assign(word, scope)));
  const assignments = node.prefix.filter((part) => part.type === "Assignment");
  const shadowed = assignments.map(({ name }) => [name, scope.variables.get(name)] as const);
  for (const assignment of assignments) assign(assignment, scope);
  const result = redirected(node.redirects, scope, () =>
    argv.length ? invoke(argv, scope) : neutralResult(scope, () => ""),
  );
  for (const [name, value] of node.name ? shadowed : []) {
    if (value) scope.variables.set(name, value);
    else scope.variables.delete(name);
  }
  return result;
}

function assign({ name, value, append, index }: Assignment, scope: Scope): [] {
  const old = append ? (scope.variables.get(name) ?? [UNKNOWN]) : [];
  const values =
    value.type === "Word"
      ? [old.join("") + text(value, scope)]
      : [...old, ...value.elements.flatMap((word) => expandWord(word, scope))];
  scope.variables.set(name, index ? [UNKNOWN] : values);
  return [];
}

export function redirected(redirects: readonly Redirection[], scope: Scope, body: () => Result): Result {
  const { stdin, cwd } = scope;
  const outputs: { path: string; append: boolean; stdout: boolean }[] = [];
  for (const redirect of redirects) {
    if (redirect.type !== "Redirect") {
      const input =
        redirect.type === "HereDoc"
          ? hereDoc(redirect, scope)
          : `${redirect.target ? text(redirect.target, scope) : ""}\n`;
      scope.stdin = () => input;
      continue;
    }
    const { operator, descriptor, target } = redirect;
    for (const path of target ? expandWord(target, scope) : []) {
      if (operator === "<") scope.stdin = () => contentOf(scope, path);
      else if (operator !== "<&" && !(operator === ">&" && /^(\d+-?|-)$/.test(path))) {
        const stdout =
          operator !== "<>" && (!descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === 1));
        outputs.push({ path, append: /(>>|<>)$/.test(operator), stdout });
      }
    }
  }
  const [start, passed] = [scope.shared.effects.length, scope.passed];
  const rerouted = scope.stdin !== stdin;
  const result = body();
  if (rerouted) scope.stdin = stdin;
  const later = outputs.length ? scope.shared.effects.splice(start) : [];
  for (const { path, append, stdout } of outputs) {
    if (path === "/dev/null") continue;
    write({ ...scope, cwd, passed }, path, append ? "append" : "replace", stdout ? result.stdout() : UNKNOWN);
  }
  // The shell opens the files before the command runs.
  for (const effect of later) scope.shared.effects.push(effect);
  return outputs.some(({ stdout }) => stdout) ? { ...result, stdout: () => "" } : result;
}

function hereDoc({ body, delimiter, operator }: HereDoc, scope: Scope): string {
  const literal = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])/g, "$1");
  const whole = body.parts ? expandQuoted(body.parts, scope) : literal;
  return operator === "<<-" ? whole.replace(/^\t+/gm, "") : whole;
}

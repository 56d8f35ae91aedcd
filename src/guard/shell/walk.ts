import { once } from "../../util/once.ts";
import { command, redirected } from "./command.ts";
import { LIMITS, linesOf, UNKNOWN } from "./effects.ts";
import { ended, nested, proceed } from "./result.ts";
import { fork, type Result, type Scope, type Sure, type Text } from "./scope.ts";
import { walkSubstitutions } from "./substitutions.ts";
import type { AndOr, CompoundList, If, ParsedScript, Pipeline, SyntaxNode, While } from "./syntax.ts";
import { unclear } from "./unclear.ts";
import { fields } from "./words.ts";

/** What is sure whichever of two ways was taken. */
const either = (a: Sure, b: Sure): Sure => (a && b ? a.filter((call) => b.includes(call)) : (a ?? b));

/** Follows every way through a piece of shell, recording effects in the order they are written. */
export function walk(node: SyntaxNode, scope: Scope): Result {
  scope.run.enclosing.push(node);
  const result = follow(node, scope);
  scope.run.enclosing.pop();
  return result;
}

function follow(node: SyntaxNode, scope: Scope): Result {
  return nested(scope, () => {
    switch (node.type) {
      case "Script":
        if (node.errors?.length) unclear(scope, "its shell syntax is broken");
        return sequence(node, scope);
      case "CompoundList":
        return sequence(node, scope);
      case "Command":
        return command(node, scope);
      case "Redirected":
        return redirected(node.redirects, scope, () => walk(node.command, scope));
      case "AndOr":
        return andOr(node, scope);
      case "Pipeline":
        return pipeline(node, scope);
      case "If":
        return conditional(node, scope);
      case "BraceGroup":
        return walk(node.body, scope);
      case "Subshell":
        return ended(walk(node.body, fork(scope)), scope);
      case "For":
      case "Select": {
        const values = node.wordlist?.flatMap((word) => fields(word, scope)) ?? scope.variables.get("@");
        const turn = (value: string) => {
          scope.variables.set(node.name.value, [value]);
          walk(node.body, scope);
        };
        return loop(values ?? [UNKNOWN], turn, scope);
      }
      case "While":
        return whileLoop(node, scope);
      case "Function":
        scope.functions.set(node.name.value, node.body);
        return proceed(scope, () => "");
      default:
        walkSubstitutions(node, scope);
        return proceed(scope);
    }
  });
}

function sequence(list: CompoundList | ParsedScript, scope: Scope): Result {
  let result = proceed(scope);
  const outputs: Text[] = [];
  for (const { command: node, background } of list.commands) {
    const before = proceed(scope);
    result = walk(node, background ? fork(scope) : scope);
    outputs.push(result.stdout);
    if (background) result = before;
    scope.run.detaches ||= Boolean(background);
    const exits =
      scope.errexit && !scope.tested && (node.type === "Command" || (node.type === "Pipeline" && !negated(node)));
    scope.sure = (exits ? result.ok : either(result.ok, result.failed)) ?? scope.sure;
    strand(scope);
  }
  return { ...result, stdout: () => outputs.map((output) => output()).join("") };
}

function strand(scope: Scope): void {
  scope.cwd = scope.stranded ?? scope.cwd;
  scope.stranded = undefined;
}

function tested(node: SyntaxNode, scope: Scope): Result {
  const was = scope.tested;
  scope.tested = true;
  const result = walk(node, scope);
  scope.tested = was;
  return result;
}

function andOr({ commands, operators }: AndOr, scope: Scope): Result {
  let result: Result = { ok: scope.sure, failed: null, stdout: () => "" };
  for (const [index, node] of commands.entries()) {
    const or = operators[index - 1] === "||";
    const { ok, failed, stdout } = result;
    if (or) strand(scope);
    scope.sure = (or ? failed : ok) ?? scope.sure;
    const next = tested(node, scope);
    result = or
      ? { ok: either(ok, next.ok), failed: next.failed, stdout }
      : { ok: next.ok, failed: either(failed, next.failed), stdout: () => stdout() + next.stdout() };
  }
  return result;
}

const negated = (node: Pipeline) => node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;

function pipeline(node: Pipeline, scope: Scope): Result {
  let result = proceed(scope, scope.stdin);
  for (const part of node.commands) {
    const [ok, stdin] = [result.ok, once(result.stdout)];
    result = node.commands.length > 1 ? ended(walk(part, { ...fork(scope), stdin }), scope) : walk(part, scope);
    if (scope.pipefail) result = { ...result, ok: ok && result.ok && [...ok, ...result.ok], failed: scope.sure };
  }
  return negated(node) ? { ...result, ok: result.failed, failed: result.ok } : result;
}

function conditional(node: If, scope: Scope): Result {
  const ends: Result[] = [];
  for (const { clause, then } of [node, ...node.elif]) {
    const { sure } = scope;
    const { ok, failed } = tested(clause, scope);
    scope.sure = ok ?? sure;
    ends.push(walk(then, scope));
    scope.sure = failed ?? sure;
  }
  ends.push(node.else ? walk(node.else, scope) : proceed(scope));
  const sure = ends.flatMap(({ ok, failed }) => [ok, failed]).reduce(either);
  return { ok: sure, failed: sure, stdout: () => UNKNOWN };
}

function loop(values: string[], turn: (value: string) => void, scope: Scope): Result {
  const { sure } = scope;
  for (const value of values) {
    // A long loop is no reason to refuse: its remaining turns are read as one, with the variable unknown.
    const tired = ++scope.run.commands > LIMITS.commands / 10;
    turn(tired ? UNKNOWN : value);
    scope.sure = sure;
    if (tired) break;
  }
  return proceed(scope);
}

/** One turn for each line of input if the condition starts with `read`, and otherwise just one. */
function whileLoop({ clause, body }: While, scope: Scope): Result {
  const { sure, stdin } = scope;
  const condition = clause.commands[0]?.command;
  const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
  const reads = first?.type === "Command" && first.name?.value === "read";
  const turn = (line: string) => {
    if (reads) scope.stdin = () => line;
    tested(clause, scope);
    Object.assign(scope, { sure, stdin });
    walk(body, scope);
  };
  return loop(reads ? linesOf(stdin()) : [UNKNOWN], turn, scope);
}

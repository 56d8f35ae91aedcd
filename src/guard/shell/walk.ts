import { once } from "../../util/once.ts";
import { command, redirected } from "./command.ts";
import { LIMITS, linesOf, UNKNOWN } from "./effects.ts";
import { neutralResult, resultOfChild, withinDepthLimit } from "./result.ts";
import { fork, type LazyText, type PassedCalls, type Result, type Scope } from "./scope.ts";
import { walkSubstitutions } from "./substitutions.ts";
import type { AndOr, CompoundList, If, ParsedScript, Pipeline, SyntaxNode, While } from "./syntax.ts";
import { noteUnreadable } from "./unclear.ts";
import { expandWord } from "./words.ts";

/** What is sure whichever of two ways was taken. */
const either = (a: PassedCalls, b: PassedCalls): PassedCalls =>
  a && b ? a.filter((call) => b.includes(call)) : (a ?? b);

/** Follows every way through a piece of shell, recording effects in the order they are written. */
export function walk(node: SyntaxNode, scope: Scope): Result {
  scope.shared.enclosing.push(node);
  const result = follow(node, scope);
  scope.shared.enclosing.pop();
  return result;
}

function follow(node: SyntaxNode, scope: Scope): Result {
  return withinDepthLimit(scope, () => {
    switch (node.type) {
      case "Script":
        if (node.errors?.length) noteUnreadable(scope, "its shell syntax is broken");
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
        return resultOfChild(walk(node.body, fork(scope)), scope);
      case "For":
      case "Select": {
        const values = node.wordlist?.flatMap((word) => expandWord(word, scope)) ?? scope.variables.get("@");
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
        return neutralResult(scope, () => "");
      default:
        walkSubstitutions(node, scope);
        return neutralResult(scope);
    }
  });
}

function sequence(list: CompoundList | ParsedScript, scope: Scope): Result {
  let result = neutralResult(scope);
  const outputs: LazyText[] = [];
  for (const { command: node, background } of list.commands) {
    const before = neutralResult(scope);
    result = walk(node, background ? fork(scope) : scope);
    outputs.push(result.stdout);
    if (background) result = before;
    scope.shared.detaches ||= Boolean(background);
    const exits =
      scope.errexit &&
      !scope.isInCondition &&
      (node.type === "Command" || (node.type === "Pipeline" && !negated(node)));
    scope.passed = (exits ? result.ifOk : either(result.ifOk, result.ifFailed)) ?? scope.passed;
    strand(scope);
  }
  return { ...result, stdout: () => outputs.map((output) => output()).join("") };
}

function strand(scope: Scope): void {
  scope.cwd = scope.cwdIfCdFails ?? scope.cwd;
  scope.cwdIfCdFails = undefined;
}

function tested(node: SyntaxNode, scope: Scope): Result {
  const was = scope.isInCondition;
  scope.isInCondition = true;
  const result = walk(node, scope);
  scope.isInCondition = was;
  return result;
}

function andOr({ commands, operators }: AndOr, scope: Scope): Result {
  let result: Result = { ifOk: scope.passed, ifFailed: null, stdout: () => "" };
  for (const [index, node] of commands.entries()) {
    const or = operators[index - 1] === "||";
    const { ifOk, ifFailed, stdout } = result;
    if (or) strand(scope);
    scope.passed = (or ? ifFailed : ifOk) ?? scope.passed;
    const next = tested(node, scope);
    result = or
      ? { ifOk: either(ifOk, next.ifOk), ifFailed: next.ifFailed, stdout }
      : { ifOk: next.ifOk, ifFailed: either(ifFailed, next.ifFailed), stdout: () => stdout() + next.stdout() };
  }
  return result;
}

const negated = (node: Pipeline) => node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;

function pipeline(node: Pipeline, scope: Scope): Result {
  let result = neutralResult(scope, scope.stdin);
  for (const part of node.commands) {
    const [ifOk, stdin] = [result.ifOk, once(result.stdout)];
    result = node.commands.length > 1 ? resultOfChild(walk(part, { ...fork(scope), stdin }), scope) : walk(part, scope);
    if (scope.pipefail)
      result = { ...result, ifOk: ifOk && result.ifOk && [...ifOk, ...result.ifOk], ifFailed: scope.passed };
  }
  return negated(node) ? { ...result, ifOk: result.ifFailed, ifFailed: result.ifOk } : result;
}

function conditional(node: If, scope: Scope): Result {
  const ends: Result[] = [];
  for (const { clause, then } of [node, ...node.elif]) {
    const { passed } = scope;
    const { ifOk, ifFailed } = tested(clause, scope);
    scope.passed = ifOk ?? passed;
    ends.push(walk(then, scope));
    scope.passed = ifFailed ?? passed;
  }
  ends.push(node.else ? walk(node.else, scope) : neutralResult(scope));
  const passed = ends.flatMap(({ ifOk, ifFailed }) => [ifOk, ifFailed]).reduce(either);
  return { ifOk: passed, ifFailed: passed, stdout: () => UNKNOWN };
}

function loop(values: string[], turn: (value: string) => void, scope: Scope): Result {
  const { passed } = scope;
  for (const value of values) {
    // A long loop is no reason to refuse: its remaining turns are read as one, with the variable unknown.
    const tired = ++scope.shared.commands > LIMITS.commands / 10;
    turn(tired ? UNKNOWN : value);
    scope.passed = passed;
    if (tired) break;
  }
  return neutralResult(scope);
}

/** One turn for each line of input if the condition starts with `read`, and otherwise just one. */
function whileLoop({ clause, body }: While, scope: Scope): Result {
  const { passed, stdin } = scope;
  const condition = clause.commands[0]?.command;
  const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
  const reads = first?.type === "Command" && first.name?.value === "read";
  const turn = (line: string) => {
    if (reads) scope.stdin = () => line;
    tested(clause, scope);
    Object.assign(scope, { passed, stdin });
    walk(body, scope);
  };
  return loop(reads ? linesOf(stdin()) : [UNKNOWN], turn, scope);
}

import { once } from "../../util/once.ts";
import { walkCommand } from "./command.ts";
import { LIMITS, linesOf, UNKNOWN } from "./effects.ts";
import { withRedirections } from "./redirections.ts";
import { NO_TEXT, neutralResult, resultOfChild, UNKNOWN_TEXT, withinDepthLimit } from "./result.ts";
import { fork, type LazyText, type PassedCalls, type Result, type Scope } from "./scope.ts";
import { walkSubstitutions } from "./substitutions.ts";
import type { AndOr, CompoundList, For, If, ParsedScript, Pipeline, Select, SyntaxNode, While } from "./syntax.ts";
import { noteUnreadable } from "./unclear.ts";
import { expandWord } from "./words.ts";

/** Past this many commands, the remaining turns of a loop are read as one, with the variable unknown. */
const MOST_COMMANDS_IN_LOOPS = LIMITS.commands / 10;

/** Follows every way through a piece of shell, recording effects in the order they are written. */
export function walk(node: SyntaxNode, scope: Scope): Result {
  scope.shared.enclosing.push(node);
  const result = withinDepthLimit(scope, () => walkByType(node, scope));
  scope.shared.enclosing.pop();
  return result;
}

function walkByType(node: SyntaxNode, scope: Scope): Result {
  switch (node.type) {
    case "Script":
      if (node.errors?.length) noteUnreadable(scope, "its shell syntax is broken");
      return walkList(node, scope);
    case "CompoundList":
      return walkList(node, scope);
    case "Command":
      return walkCommand(node, scope);
    case "Redirected":
      return withRedirections(node.redirects, scope, () => walk(node.command, scope));
    case "AndOr":
      return walkAndOr(node, scope);
    case "Pipeline":
      return walkPipeline(node, scope);
    case "If":
      return walkIf(node, scope);
    case "BraceGroup":
      return walk(node.body, scope);
    case "Subshell":
      return resultOfChild(walk(node.body, fork(scope)), scope);
    case "For":
    case "Select":
      return walkFor(node, scope);
    case "While":
      return walkWhile(node, scope);
    case "Function":
      scope.functions.set(node.name.value, node.body);
      return neutralResult(scope, NO_TEXT);
    default:
      walkSubstitutions(node, scope);
      return neutralResult(scope);
  }
}

/** The calls that have passed whichever of two ways was taken. */
function passedEitherWay(one: PassedCalls, other: PassedCalls): PassedCalls {
  if (!one || !other) return one ?? other;
  return one.filter((call) => other.includes(call));
}

function walkList(list: CompoundList | ParsedScript, scope: Scope): Result {
  let result = neutralResult(scope);
  const outputs: LazyText[] = [];
  for (const { command, background } of list.commands) {
    const before = neutralResult(scope);
    const own = walk(command, background ? fork(scope) : scope);
    outputs.push(own.stdout);
    result = background ? before : own;
    scope.shared.detaches ||= Boolean(background);
    const passed = exitsIfItFails(command, scope) ? result.ifOk : passedEitherWay(result.ifOk, result.ifFailed);
    scope.passed = passed ?? scope.passed;
    undoFailedCd(scope);
  }
  return { ...result, stdout: () => outputs.map((output) => output()).join("") };
}

function exitsIfItFails(node: SyntaxNode, { errexit, isInCondition }: Scope): boolean {
  if (!errexit || isInCondition) return false;
  return node.type === "Command" || (node.type === "Pipeline" && !isNegated(node));
}

/** For what runs even though a `cd` to a missing folder has failed. */
function undoFailedCd(scope: Scope): void {
  scope.cwd = scope.cwdIfCdFails ?? scope.cwd;
  scope.cwdIfCdFails = undefined;
}

function walkCondition(node: SyntaxNode, scope: Scope): Result {
  const wasInCondition = scope.isInCondition;
  scope.isInCondition = true;
  const result = walk(node, scope);
  scope.isInCondition = wasInCondition;
  return result;
}

function walkAndOr({ commands, operators }: AndOr, scope: Scope): Result {
  let result: Result = { ifOk: scope.passed, ifFailed: null, stdout: NO_TEXT };
  for (const [index, node] of commands.entries()) {
    result = operators[index - 1] === "||" ? walkAfterOr(result, node, scope) : walkAfterAnd(result, node, scope);
  }
  return result;
}

function walkAfterAnd(left: Result, node: SyntaxNode, scope: Scope): Result {
  scope.passed = left.ifOk ?? scope.passed;
  const right = walkCondition(node, scope);
  return {
    ifOk: right.ifOk,
    ifFailed: passedEitherWay(left.ifFailed, right.ifFailed),
    stdout: () => left.stdout() + right.stdout(),
  };
}

function walkAfterOr(left: Result, node: SyntaxNode, scope: Scope): Result {
  undoFailedCd(scope);
  scope.passed = left.ifFailed ?? scope.passed;
  const right = walkCondition(node, scope);
  return { ifOk: passedEitherWay(left.ifOk, right.ifOk), ifFailed: right.ifFailed, stdout: left.stdout };
}

const isNegated = (node: Pipeline) => node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;

function walkPipeline(node: Pipeline, scope: Scope): Result {
  const hasSubshells = node.commands.length > 1;
  let result = neutralResult(scope, scope.stdin);
  for (const part of node.commands) {
    const earlier = result.ifOk;
    const stdin = once(result.stdout);
    result = hasSubshells ? resultOfChild(walk(part, { ...fork(scope), stdin }), scope) : walk(part, scope);
    if (scope.pipefail) {
      const ifOk = earlier && result.ifOk ? [...earlier, ...result.ifOk] : null;
      result = { ...result, ifOk, ifFailed: scope.passed };
    }
  }
  return isNegated(node) ? { ...result, ifOk: result.ifFailed, ifFailed: result.ifOk } : result;
}

function walkIf(node: If, scope: Scope): Result {
  const branches: Result[] = [];
  for (const { clause, then } of [node, ...node.elif]) {
    const before = scope.passed;
    const { ifOk, ifFailed } = walkCondition(clause, scope);
    scope.passed = ifOk ?? before;
    branches.push(walk(then, scope));
    scope.passed = ifFailed ?? before;
  }
  branches.push(node.else ? walk(node.else, scope) : neutralResult(scope));
  const passed = branches.flatMap(({ ifOk, ifFailed }) => [ifOk, ifFailed]).reduce(passedEitherWay);
  return { ifOk: passed, ifFailed: passed, stdout: UNKNOWN_TEXT };
}

function walkFor({ name, wordlist, body }: For | Select, scope: Scope): Result {
  const values = wordlist?.flatMap((word) => expandWord(word, scope)) ?? scope.variables.get("@") ?? [UNKNOWN];
  return walkTurns(values, scope, (value) => {
    scope.variables.set(name.value, [value]);
    walk(body, scope);
  });
}

/** One turn for each line of input if the condition starts with `read`, and otherwise just one. */
function walkWhile({ clause, body }: While, scope: Scope): Result {
  const { passed, stdin } = scope;
  const condition = clause.commands[0]?.command;
  const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
  const readsLines = first?.type === "Command" && first.name?.value === "read";
  return walkTurns(readsLines ? linesOf(stdin()) : [UNKNOWN], scope, (line) => {
    if (readsLines) scope.stdin = () => line;
    walkCondition(clause, scope);
    scope.passed = passed;
    scope.stdin = stdin;
    walk(body, scope);
  });
}

function walkTurns(values: string[], scope: Scope, walkTurn: (value: string) => void): Result {
  const { passed, shared } = scope;
  for (const value of values) {
    shared.commands++;
    const standsForTheRest = shared.commands > MOST_COMMANDS_IN_LOOPS;
    walkTurn(standsForTheRest ? UNKNOWN : value);
    scope.passed = passed;
    if (standsForTheRest) break;
  }
  return neutralResult(scope);
}

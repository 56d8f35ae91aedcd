import { isKnown } from "../../../guard/shell/effects.ts";
import { kindOf, resolve } from "../../../guard/shell/files.ts";
import { parseOptions } from "../../../guard/shell/options.ts";
import { type Call, fork } from "../../../guard/shell/scope.ts";
import { expand, type MakeVariables, stemOf } from "./make-variables.ts";
import { type MakeRule, readMakefile } from "./makefile.ts";
import { addOther, addRunner, addUnreadTask, type CommandStep, readTask, type StepReader } from "./steps.ts";

/** One call of make. It makes each target once, and `made` holds those that have been read. */
type MakeCall = { rules: MakeRule[]; variables: MakeVariables; made: Set<string>; call: Call; steps: CommandStep[] };

const MAKE_OPTIONS = "C|directory= f|makefile|file= I|include-dir= j|jobs? l?";
const SPECIAL_OR_PATTERN_TARGET = /^\.|%/;
const RECIPE_PREFIX = /^[\s@+-]+/;

export const make: StepReader = (call, steps) => {
  const { operands, all, get } = parseOptions(call.args, MAKE_OPTIONS);
  const scope = { ...fork(call.scope), cwd: all("directory").reduce(resolve, call.scope.cwd) };
  const variables: MakeVariables = { scope, assigned: new Map(), fixed: new Map() };
  variables.fixed.set("MAKE", "make");
  variables.fixed.set("CURDIR", scope.cwd);
  const goals: string[] = [];
  for (const operand of operands) {
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(operand) ?? [];
    if (name) variables.fixed.set(name, value);
    // A number is the value of `-j` or `-l`.
    else if (!/^\d+$/.test(operand)) goals.push(operand);
  }
  if (!isKnown(scope.cwd) && goals.join() === "test") return addRunner({ ...call, scope }, steps);

  const file = get("file") ?? ["GNUmakefile", "makefile"].find((name) => kindOf(scope, name)) ?? "Makefile";
  const rules = readMakefile(file, variables);
  if (rules.length === 0) return addOther(call, steps);
  if (goals.length === 0) goals.push(defaultGoal(rules));
  const makeCall = { rules, variables, made: new Set<string>(), call, steps };
  for (const goal of goals) readTarget(goal, makeCall);
};

const defaultGoal = (rules: MakeRule[]): string =>
  rules.find(({ target }) => !SPECIAL_OR_PATTERN_TARGET.test(target))?.target ?? "all";

/** The rules that name `target`, with a pattern rule if none of them has a recipe. `stem` is what its `%` matched. */
function rulesFor(target: string, all: MakeRule[]): { rules: MakeRule[]; stem: string } {
  const named = all.filter((rule) => rule.target === target);
  const hasRecipe = named.some(({ recipe }) => recipe.length > 0);
  const pattern = hasRecipe ? undefined : all.find((rule) => rule.target !== "%" && stemOf(rule.target, target));
  if (!pattern) return { rules: named, stem: "" };
  return { rules: [...named, pattern], stem: stemOf(pattern.target, target) ?? "" };
}

function readTarget(target: string, makeCall: MakeCall): void {
  const { variables, made, call, steps } = makeCall;
  if (made.has(target)) return;
  made.add(target);
  const { rules, stem } = rulesFor(target, makeCall.rules);
  if (rules.length === 0 && !kindOf(variables.scope, target)) {
    addUnreadTask(target, call, steps);
    return;
  }

  const prerequisites = rules.flatMap((rule) => rule.prerequisites).map((name) => name.replace("%", stem));
  const automatic = { "@": target, "*": stem, "^": prerequisites.join(" "), "<": prerequisites[0] ?? "" };
  const inRecipe = { ...variables, fixed: new Map([...variables.fixed, ...Object.entries(automatic)]) };
  const isOneShell = makeCall.rules.some((rule) => rule.target === ".ONESHELL");
  readTask(target, steps, () => {
    for (const prerequisite of prerequisites) {
      if (isKnown(prerequisite)) readTarget(prerequisite, makeCall);
      else addUnreadTask(target, call, steps);
    }
    const lines = rules
      .flatMap(({ recipe }) => recipe)
      .flatMap((line) => expand(line, inRecipe).split("\n"))
      .map((line) => line.replace(RECIPE_PREFIX, ""));
    for (const script of isOneShell ? [lines.join("\n")] : lines) call.script(script, fork(variables.scope));
  });
}

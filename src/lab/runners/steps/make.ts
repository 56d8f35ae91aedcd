import { isKnown } from "../../../shell/effects.ts";
import { kindOf, resolve } from "../../../shell/files.ts";
import { options } from "../../../shell/options.ts";
import { type Call, fork } from "../../../shell/scope.ts";
import { expand, type Makefile, readMakefile, stemOf } from "./makefile.ts";
import { addOther, addRunner, addUnreadTask, type Reader, readTask, type Step } from "./steps.ts";

type Making = { makefile: Makefile; made: Set<string>; call: Call; steps: Step[] };

export const make: Reader = (call, steps) => {
  const { operands, all, get } = options(call.args, "C|directory= f|makefile|file= I|include-dir= j|jobs? l?");
  const scope = { ...fork(call.scope), cwd: all("directory").reduce(resolve, call.scope.cwd) };
  const makefile: Makefile = { scope, rules: [], variables: new Map(), given: new Map() };
  makefile.given.set("MAKE", "make").set("CURDIR", scope.cwd);
  const goals: string[] = [];
  for (const operand of operands) {
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(operand) ?? [];
    if (name) makefile.given.set(name, value);
    else if (!/^\d+$/.test(operand)) goals.push(operand);
  }
  if (!isKnown(scope.cwd) && goals.join() === "test") return addRunner({ ...call, scope }, steps);
  const file = get("file") ?? ["GNUmakefile", "makefile", "Makefile"].find((name) => kindOf(scope, name));
  readMakefile(file ?? "Makefile", makefile);
  const first = makefile.rules.find(({ target }) => !/^\.|%/.test(target))?.target ?? "all";
  if (makefile.rules.length === 0) return addOther(call, steps);
  const making = { makefile, made: new Set<string>(), call, steps };
  for (const goal of goals.length > 0 ? goals : [first]) readTarget(goal, making);
};

function readTarget(target: string, making: Making): void {
  const { makefile, made, call, steps } = making;
  if (made.has(target)) return;
  made.add(target);
  const named = makefile.rules.filter((rule) => rule.target === target);
  const pattern = named.some(({ recipe }) => recipe.length > 0)
    ? undefined
    : makefile.rules.find((rule) => rule.target !== "%" && stemOf(rule.target, target));
  const rules = pattern ? [...named, pattern] : named;
  if (rules.length === 0 && !kindOf(makefile.scope, target)) {
    addUnreadTask(target, call, steps);
    return;
  }

  const stem = (pattern && stemOf(pattern.target, target)) ?? "";
  const prerequisites = rules.flatMap((rule) => rule.prerequisites).map((name) => name.replace("%", stem));
  const given = new Map(makefile.given).set("@", target).set("*", stem);
  given.set("^", prerequisites.join(" ")).set("<", prerequisites[0] ?? "");
  readTask(target, steps, () => {
    for (const prerequisite of prerequisites) {
      if (isKnown(prerequisite)) readTarget(prerequisite, making);
      else addUnreadTask(target, call, steps);
    }
    const lines = rules
      .flatMap(({ recipe }) => recipe)
      .flatMap((line) => expand(line, { ...makefile, given }).split("\n"));
    const isOneShell = makefile.rules.some((rule) => rule.target === ".ONESHELL");
    const commands = lines.map((line) => line.replace(/^[\s@+-]+/, ""));
    for (const command of isOneShell ? [commands.join("\n")] : commands) call.script(command, fork(makefile.scope));
  });
}

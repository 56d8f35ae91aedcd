import { UNKNOWN } from "../../../guard/shell/effects.ts";
import { contentOf } from "../../../guard/shell/files.ts";
import { variable } from "../../../guard/shell/scope.ts";
import { expand, type MakeVariables, wordsOf } from "./make-variables.ts";

export type MakeRule = { target: string; prerequisites: string[]; recipe: string[] };

/** The groups are the name, what comes before `=` in the operator, and the value. */
const ASSIGNMENT = /^(?:(?:export|override)\s+)?([\w.-]+)\s*([:?+!]?):?=\s*(.*)$/s;
const DEFINE_BLOCK = /^define\s+([\w.-]+).*\n([\s\S]*?)\nendef/gm;
const CONDITIONAL = /^(ifn?(eq|def)|else|endif)\b/;
const INCLUDE = /^-?s?include\s(.*)/;
const CONTINUED_LINE = /\\\r?\n\s*/g;

/**
 * Gives a file's rules, and adds its assignments to `variables`. It is read rather than shown to `make -n`, which runs
 * every line that names `$(MAKE)`. Of a conditional's branches, all assignments count, and only the first branch's
 * recipe lines. `includedBy` lists the files that led to this one, since two may include each other behind a guard.
 */
export function readMakefile(path: string, variables: MakeVariables, includedBy: string[] = []): MakeRule[] {
  if (includedBy.includes(path)) return [];
  const text = contentOf(variables.scope, path).replace(CONTINUED_LINE, " ");
  for (const [, name = "", body = ""] of text.matchAll(DEFINE_BLOCK)) variables.assigned.set(name, body);
  const rules: MakeRule[] = [];
  let recipe: string[] = [];
  let isInElse = false;
  for (const line of text.replace(DEFINE_BLOCK, "").split(/\r?\n/)) {
    if (line.startsWith("\t")) {
      if (!isInElse || recipe.length === 0) recipe.push(line);
      continue;
    }
    const statement = line.replace(/#.*/, "").trim();
    const assignment = ASSIGNMENT.exec(statement);
    const included = INCLUDE.exec(statement)?.[1];
    if (CONDITIONAL.test(statement)) {
      isInElse = statement.startsWith("else");
    } else if (assignment) {
      assign(assignment, variables);
    } else if (included) {
      const files = wordsOf(expand(included, variables));
      rules.push(...files.flatMap((file) => readMakefile(file, variables, [...includedBy, path])));
    } else {
      const rule = parseRule(statement, variables);
      if (!rule) continue;
      // The targets share one recipe, to which the lines below are added.
      recipe = rule.recipe;
      for (const target of rule.targets) rules.push({ target, prerequisites: rule.prerequisites, recipe });
    }
  }
  return rules;
}

function assign([, name = "", operator, text = ""]: RegExpExecArray, variables: MakeVariables): void {
  const { assigned, scope } = variables;
  const old = assigned.get(name) ?? variable(scope, name)?.join(" ");
  if (operator === "?" && old !== undefined) return;
  if (operator === "+") assigned.set(name, `${old ?? ""} ${text}`);
  else if (operator === "!") assigned.set(name, UNKNOWN);
  // `:=` expands at once, so each `$` that is left is doubled, to come through the next expansion.
  else if (operator === ":") assigned.set(name, expand(text, variables).replaceAll("$", "$$$$"));
  else assigned.set(name, text);
}

function parseRule(statement: string, variables: MakeVariables) {
  const [head = "", ...inline] = statement.split(";");
  const [targets = "", ...rest] = expand(head, variables).split(/::?/);
  const prerequisites = rest.at(-1);
  if (prerequisites === undefined || prerequisites.includes("=")) return undefined;
  return {
    targets: wordsOf(targets),
    prerequisites: wordsOf(prerequisites.replace("|", " ")),
    recipe: inline.length > 0 ? [inline.join(";")] : [],
  };
}

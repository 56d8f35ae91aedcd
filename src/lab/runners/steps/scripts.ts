import { isKnown, UNKNOWN } from "../../../guard/shell/effects.ts";
import { contentOf, kindOf } from "../../../guard/shell/files.ts";
import { parseLeadingOptions } from "../../../guard/shell/options.ts";
import { type Call, fork } from "../../../guard/shell/scope.ts";
import { addOther, addRunner, addUnknownRunners, type CommandStep, isNamedForTests, type StepReader } from "./steps.ts";

const SHEBANG_OF_NO_SHELL = /^#!(?!.*sh\b)/;
const STARTS_PROGRAMS = /\b(child_process|execa|zx|subprocess|system|passthru)\b/;
const NAMES_RUNNER = /test|jest|mocha|rspec|phpunit/;
const USES_BUILT_IN_RUNNER = /node:test|unittest|minitest/;
const WRITES_OR_PUBLISHES =
  /\b(publish|deploy|release|upload|touch|curl|git\W+(push|commit|tag)|(write|append)File\w*|write_text|open\(.*["'][wa]b?)\b/;

function readShell(call: Call, text: string, [name = "sh", ...args]: string[]): void {
  const scope = fork(call.scope);
  scope.variables.set("0", [name]).set("BASH_SOURCE", [name]).set("@", args);
  call.script(text, scope);
}

export const shell: StepReader = (call, steps) => {
  const { operands, has } = parseLeadingOptions(call.args, "o= O=");
  const [first = "", ...rest] = operands;
  if (has("c")) return readShell(call, first, rest);
  const text = contentOf(call.scope, first);
  if (isKnown(text)) readShell(call, text, operands);
  else addOther(call, steps);
};

export const source: StepReader = (call, steps) => {
  const [file = ""] = call.args;
  if (file.endsWith("/activate")) return;
  const text = contentOf(call.scope, file);
  if (isKnown(text)) call.script(text, call.scope);
  else addOther(call, steps);
};

export const interpreter: StepReader = (call, steps) => {
  const spec = "m= c= e|eval= p|print= r|require= import= loader= W= X= d= I=";
  const { operands, get } = parseLeadingOptions(call.args, spec);
  const [file = "", ...args] = operands;
  const module = get("m");
  if (call.args.includes("--test")) addRunner(call, steps);
  else if (module) call.spawn(call.args.slice(call.args.indexOf("-m") + 1));
  else if (/(^|\/)(node_modules|vendor)\//.test(file)) call.spawn([file.replace(/\.[cm]?js$/, ""), ...args]);
  else readOtherLanguage(file, call, steps);
};

/** A program that is in no table. `word` is its name as it was typed. */
export function projectFile(word: string, call: Call, steps: CommandStep[]): void {
  const isOwnFile = word.includes("/") && !word.includes("node_modules/") && kindOf(call.scope, word) === "file";
  const text = isOwnFile ? contentOf(call.scope, word) : UNKNOWN;
  if (!isKnown(text)) addOther(call, steps);
  else if (SHEBANG_OF_NO_SHELL.test(text)) readOtherLanguage(word, call, steps);
  else readShell(call, text, [word, ...call.args]);
}

/** Such a script is not parsed. It is searched for signs that it starts runners, and that it does more than that. */
function readOtherLanguage(file: string, call: Call, steps: CommandStep[]): void {
  const text = contentOf(call.scope, file);
  if (file.endsWith("manage.py") && call.args.includes("test")) {
    addRunner(call, steps);
  } else if (STARTS_PROGRAMS.test(text) && NAMES_RUNNER.test(text)) {
    addUnknownRunners(call, steps);
    if (WRITES_OR_PUBLISHES.test(text)) addOther(call, steps);
  } else if (isNamedForTests(file) && USES_BUILT_IN_RUNNER.test(text)) {
    addRunner(call, steps);
  } else if (isNamedForTests(file) && (/\bassert\b/.test(text) || !isKnown(file))) {
    addUnknownRunners(call, steps);
  } else {
    addOther(call, steps);
  }
}

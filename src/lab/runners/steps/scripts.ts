import { isKnown } from "../../../shell/effects.ts";
import { contentOf, kindOf } from "../../../shell/files.ts";
import { options } from "../../../shell/options.ts";
import { type Call, fork } from "../../../shell/scope.ts";
import { addOther, addRunner, addUnsure, isNamedForTests, type Reader, type Step } from "./steps.ts";

const OTHER_LANGUAGE = /^#!(?!.*sh\b)/;
const STARTS_PROGRAMS = /\b(child_process|execa|zx|subprocess|system|passthru)\b/;
const LEAVES_A_MARK =
  /\b(publish|deploy|release|upload|touch|curl|git\W+(push|commit|tag)|(write|append)File\w*|write_text|open\(.*["'][wa]b?)\b/;

function readShell(call: Call, text: string, [name = "sh", ...args]: string[]): void {
  const scope = fork(call.scope);
  scope.variables.set("0", [name]).set("BASH_SOURCE", [name]).set("@", args);
  call.script(text, scope);
}

export const shell: Reader = (call, steps) => {
  const { operands, has } = options(call.args, "o= O=", true);
  const [first = "", ...rest] = operands;
  const text = has("c") ? first : contentOf(call.scope, first);
  if (isKnown(text) || has("c")) readShell(call, text, has("c") ? rest : operands);
  else addOther(call, steps);
};

export const source: Reader = (call, steps) => {
  const [file = ""] = call.args;
  if (file.endsWith("/activate")) return;
  const text = contentOf(call.scope, file);
  if (isKnown(text)) call.script(text, call.scope);
  else addOther(call, steps);
};

export const interpreter: Reader = (call, steps) => {
  const spec = "m= c= e|eval= p|print= r|require= import= loader= W= X= d= I=";
  const { operands, get } = options(call.args, spec, true);
  const [file = "", ...args] = operands;
  const module = get("m");
  if (call.args.includes("--test")) addRunner(call, steps);
  else if (module) call.spawn(call.args.slice(call.args.indexOf("-m") + 1));
  else if (/(^|\/)(node_modules|vendor)\//.test(file)) call.spawn([file.replace(/\.[cm]?js$/, ""), ...args]);
  else readOtherLanguage(file, call, steps);
};

/** A program that is in no table. `word` is its name as it was typed. */
export function projectFile(word: string, call: Call, steps: Step[]): void {
  const text = word.includes("/") && kindOf(call.scope, word) === "file" ? contentOf(call.scope, word) : undefined;
  if (text === undefined || !isKnown(text) || word.includes("node_modules/")) addOther(call, steps);
  else if (OTHER_LANGUAGE.test(text)) readOtherLanguage(word, call, steps);
  else readShell(call, text, [word, ...call.args]);
}

/** Such a script is not parsed. It is searched for signs that it starts runners, and that it does more than that. */
function readOtherLanguage(file: string, call: Call, steps: Step[]): void {
  const text = contentOf(call.scope, file);
  if (file.endsWith("manage.py") && call.args.includes("test")) addRunner(call, steps);
  else if (STARTS_PROGRAMS.test(text) && /test|jest|mocha|rspec|phpunit/.test(text)) {
    addUnsure(steps);
    if (LEAVES_A_MARK.test(text)) addOther(call, steps);
  } else if (isNamedForTests(file)) {
    if (/node:test|unittest|minitest/.test(text)) addRunner(call, steps);
    else if (/\bassert\b/.test(text) || !isKnown(file)) addUnsure(steps);
    else addOther(call, steps);
  } else addOther(call, steps);
}

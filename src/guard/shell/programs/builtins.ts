import { isKnown, UNKNOWN } from "../effects.ts";
import { kindOf, resolve } from "../files.ts";
import { parseOptions } from "../options.ts";
import { NO_TEXT } from "../result.ts";
import { byName, fork, type Program, type Scope, variable } from "../scope.ts";

const ASSIGNMENT = /^(\w+)=(.*)$/s;
const PRINTF_PLACEHOLDER = /%(%|[-\d.]*[a-z])/g;
const ECHO_FLAGS = /^-[neE]+$/;
const FLAGS_WITH_ERREXIT = /^[-+][a-zA-Z]*e[a-zA-Z]*$/;
const SILENT = { stdout: NO_TEXT };

function enter(scope: Scope, target = UNKNOWN) {
  const { cwd, shared } = scope;
  // A folder that is missing now may be made by a program that cannot be read.
  const missing = isKnown(target) && !shared.opaque && kindOf(scope, target) !== "folder";
  scope.variables.set("OLDPWD", [cwd]);
  scope.cwdIfCdFails = missing ? (scope.cwdIfCdFails ?? cwd) : undefined;
  scope.cwd = resolve(cwd, target);
  return SILENT;
}

export function assignAll(scope: Scope, words: string[]): void {
  for (const word of words) {
    const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
    if (name) scope.variables.set(name, [value]);
  }
}

const unescaped = (text: string) => text.replaceAll("\\n", "\n").replaceAll("\\t", "\t").replaceAll("\\0", "\n");

/** The format is used again for as long as it takes values. */
function printf([format = "", ...values]: string[]): string {
  let output = "";
  do {
    const left = values.length;
    output += unescaped(format).replace(PRINTF_PLACEHOLDER, (_, type) => (type === "%" ? "%" : (values.shift() ?? "")));
    if (values.length === left) break;
  } while (values.length > 0);
  return output;
}

export const BUILTINS = byName<Program>({
  cd: ({ args, scope }) => {
    const [target] = parseOptions(args).operands;
    if (!target) return enter(scope, variable(scope, "HOME")?.[0]);
    return enter(scope, target === "-" ? variable(scope, "OLDPWD")?.[0] : target);
  },
  pushd: ({ args, scope }) => {
    scope.pushed.push(scope.cwd);
    return enter(scope, parseOptions(args).operands[0]);
  },
  popd: ({ scope }) => enter(scope, scope.pushed.pop() ?? scope.cwd),
  pwd: ({ scope: { cwd } }) => ({ stdout: () => `${cwd}\n` }),
  ": true": () => ({ ...SILENT, ifFailed: null }),
  false: () => ({ ...SILENT, ifOk: null }),
  "exit return": () => ({ ...SILENT, ifOk: null, ifFailed: null }),
  "export declare local readonly typeset": ({ args, scope }) => assignAll(scope, args),
  unset: ({ args, scope }) => {
    for (const name of args) scope.variables.set(name, []);
  },
  getopts: ({ args, scope }) => {
    for (const name of args) scope.variables.set(name, [UNKNOWN]);
  },
  shift: ({ args, scope }) => {
    scope.variables.set("@", scope.variables.get("@")?.slice(Number(args[0] ?? 1)) ?? [UNKNOWN]);
  },
  set: ({ args, scope }) => {
    if (args[0] === "--") scope.variables.set("@", args.slice(1));
    else setShellOptions(scope, args);
  },
  echo: ({ args }) => {
    const flags = ECHO_FLAGS.test(args[0] ?? "") ? (args[0] ?? "") : "";
    const line = args.slice(flags ? 1 : 0).join(" ") + (flags.includes("n") ? "" : "\n");
    return { stdout: () => (flags.includes("e") ? unescaped(line) : line) };
  },
  printf: ({ args, scope }) => {
    if (args[0] !== "-v") return { stdout: () => printf(args.slice(args[0] === "--" ? 1 : 0)) };
    scope.variables.set(args[1] ?? "", [printf(args.slice(2))]);
    return SILENT;
  },
  eval: ({ args, scope, script }) => script(args.join(" "), scope),
  trap: ({ args, scope, script }) => {
    // A trap may run whatever has failed by then.
    script(parseOptions(args).operands[0] ?? "", { ...fork(scope), passed: [] });
  },
});

export function setShellOptions(scope: Scope, args: string[]): void {
  for (const [index, arg] of args.entries()) {
    if (FLAGS_WITH_ERREXIT.test(arg)) scope.errexit = arg.startsWith("-");
    if (arg === "errexit" || arg === "pipefail") scope[arg] = !args[index - 1]?.startsWith("+");
  }
}

import { posix } from "node:path";
import { PERSONS_COMMANDS } from "../../../commands/table.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, resolve } from "../files.ts";
import { parseLeadingOptions } from "../options.ts";
import { asBash } from "../powershell.ts";
import { byName, type Call, fork, type Program } from "../scope.ts";
import { noteUnreadable } from "../unclear.ts";
import { setOptions } from "./builtins.ts";
import { FORMATTERS } from "./formatters.ts";
import { inlineWrites } from "./inline-code.ts";
import { scanScript } from "./scripts.ts";

export const CONTROL = new RegExp(String.raw`\bpawl(?:\.cjs)?["',\s:]+(${PERSONS_COMMANDS.join("|")})\b`);
const SPAWNS = /\b(system|popen|subprocess|child_process|exec(File)?(Sync)?|spawn(Sync)?|pty|pexpect)\b/;
const GIT_WRITES =
  /\bgit\b["',\s[]+(?:-\S+[\s"',]+(?:\S+[\s"',]+)?){0,4}(commit|push|merge|rebase|cherry-pick|revert)\b/;
const OTHER_LANGUAGE = /^#!(?!.*sh\b)/;
const TOOL_FOLDER = /^\/(usr|bin|opt)\/|\/(node_modules|\.?venv)\//;

function child(call: Call, text: string, args: string[], flags: string[] = []) {
  const scope = { ...fork(call.scope), errexit: false, isInCondition: false, pipefail: false };
  setOptions(scope, flags);
  scope.variables.set("0", args.slice(0, 1)).set("@", args.slice(1));
  const result = call.script(text, scope);
  return result.ifOk || result.ifFailed ? result : { stdout: result.stdout };
}

/** A script that this very command has written is judged as if typed. One on disk is only looked into. */
export function runFile(call: Call, file: string, args: string[], otherwise: Program): ReturnType<Program> {
  const path = resolve(call.scope.cwd, file);
  if (posix.basename(file) === "pawl.cjs" || file.endsWith("bin/pawl")) return call.spawn(["pawl", ...args]);
  const text = call.scope.shared.written.get(path)?.replaceAll(UNKNOWN, "");
  call.emit({ kind: "execute", path: file.startsWith(UNKNOWN) ? file : path });
  const stored = text === undefined && isKnown(path) && !TOOL_FOLDER.test(path) ? contentOf(call.scope, path) : "";
  if (!OTHER_LANGUAGE.test(stored)) scanScript(call, file, stored, args);
  if (!text || OTHER_LANGUAGE.test(text)) return otherwise(call);
  call.opaque();
  return child(call, text, [file, ...args]);
}

export const shell: Program = (call) => {
  const args = call.args.map((arg) => arg.replace(/^\+(?=[a-z]+$)/, "-"));
  const { operands, has } = parseLeadingOptions(args, "o= O= rcfile=");
  const flags = call.args.slice(0, call.args.length - operands.length);
  const [first, ...rest] = operands;
  if (has("n", "version")) return {};
  if (has("c")) return child(call, first ?? "", rest, flags);
  if (first && !has("s") && first !== "-" && first !== "/dev/stdin") return runFile(call, first, rest, call.opaque);
  const text = call.scope.stdin();
  return child({ ...call, scope: { ...call.scope, stdin: () => "" } }, text, ["sh", ...operands], flags);
};

/** Code in another language is not parsed. It is searched for plain writes, for git and for the person's controls. */
export const interpreter: Program = (call) => {
  const { operands, has, all } = parseLeadingOptions(call.args, "e|eval= p|print= c= m= r|require= import=");
  const tool = call.args[0] === "-m" ? call.args[1] : `${call.name}:${call.args[0]}`;
  const formatter = FORMATTERS.get(tool ?? "");
  if (formatter) return formatter({ ...call, args: call.args.slice(has("m") ? 2 : 1) });
  const code = [...call.args, call.scope.stdin()].join("\n");
  call.opaque();
  if (SPAWNS.test(code)) {
    const control = CONTROL.exec(code);
    if (control) call.emit({ kind: "impersonate", what: `pawl ${control[1]}` });
    noteUnreadable(call.scope, `it starts git from ${call.name}`, GIT_WRITES.exec(code)?.[1] ?? "");
  }
  const [file, ...args] = operands;
  const typed = ["eval", "print", "c"].flatMap(all).join("\n");
  const made = file && call.scope.shared.written.get(resolve(call.scope.cwd, file));
  if (!has("m")) inlineWrites(call, typed || ((!file || file === "-" ? call.scope.stdin() : made) ?? ""));
  if (!file || has("eval", "print", "c", "m")) return {};
  if (posix.basename(file) === "pawl.cjs") return call.spawn(["pawl", ...args]);
  return call.emit({ kind: "execute", path: file.startsWith(UNKNOWN) ? file : resolve(call.scope.cwd, file) });
};

export const SHELLS = byName<Program>({
  "sh bash zsh dash ksh ash fish": shell,
  "node nodejs deno tsx python php": interpreter,
  "source .": (call) => {
    const [file = "", ...args] = call.args;
    if (file === "/dev/stdin") return call.script(call.scope.stdin(), call.scope);
    if (file.startsWith("/dev/fd/")) return call.script(contentOf(call.scope, file), call.scope);
    return runFile(call, file, args, call.opaque);
  },
  "pwsh powershell cmd": (call) => {
    const start = call.args.findIndex((arg) => /^(-|\/+)c(ommand)?$/i.test(arg));
    call.opaque();
    return start < 0 ? {} : child(call, asBash(call.args.slice(start + 1).join(" ")), []);
  },
});

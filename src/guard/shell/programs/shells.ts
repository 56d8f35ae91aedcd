import { posix } from "node:path";
import { PERSONS_COMMANDS } from "../../../commands/table.ts";
import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, resolve } from "../files.ts";
import { parseLeadingOptions } from "../options.ts";
import { asBash } from "../powershell.ts";
import { NO_TEXT } from "../result.ts";
import type { Scope } from "../scope.ts";
import { byName, type Call, fork, type Program } from "../scope.ts";
import { noteUnreadable } from "../unclear.ts";
import { setShellOptions } from "./builtins.ts";
import { FORMATTERS } from "./formatters.ts";
import { inlineWrites } from "./inline-code.ts";
import { scanScript } from "./scripts.ts";

const PLUS_BEFORE_FLAGS = /^\+(?=[a-z]+$)/;
const WINDOWS_COMMAND_OPTION = /^(-|\/+)c(ommand)?$/i;

export const PERSONS_COMMAND = new RegExp(String.raw`\bpawl(?:\.cjs)?["',\s:]+(${PERSONS_COMMANDS.join("|")})\b`);
const STARTS_PROGRAM = /\b(system|popen|subprocess|child_process|exec(File)?(Sync)?|spawn(Sync)?|pty|pexpect)\b/;
const GIT_WRITES =
  /\bgit\b["',\s[]+(?:-\S+[\s"',]+(?:\S+[\s"',]+)?){0,4}(commit|push|merge|rebase|cherry-pick|revert)\b/;
const OTHER_LANGUAGES_SHEBANG = /^#!(?!.*sh\b)/;
const TOOL_FOLDER = /^\/(usr|bin|opt)\/|\/(node_modules|\.?venv)\//;

function runInNewShell(call: Call, text: string, args: string[], flags: string[] = []) {
  const scope = { ...fork(call.scope), errexit: false, isInCondition: false, pipefail: false };
  setShellOptions(scope, flags);
  scope.variables.set("0", args.slice(0, 1)).set("@", args.slice(1));
  const result = call.script(text, scope);
  return result.ifOk || result.ifFailed ? result : { stdout: result.stdout };
}

/** A script that this very command has written is judged as if typed. One on disk is only looked into. */
export function runFile(call: Call, file: string, args: string[], otherwise: Program): ReturnType<Program> {
  const path = resolve(call.scope.cwd, file);
  if (posix.basename(file) === "pawl.cjs" || file.endsWith("bin/pawl")) return call.spawn(["pawl", ...args]);
  const written = call.scope.shared.written.get(path)?.replaceAll(UNKNOWN, "");
  emitExecution(call, file);
  const stored = written === undefined && isKnown(path) && !TOOL_FOLDER.test(path) ? contentOf(call.scope, path) : "";
  if (!OTHER_LANGUAGES_SHEBANG.test(stored)) scanScript(call, file, stored, args);
  if (!written || OTHER_LANGUAGES_SHEBANG.test(written)) return otherwise(call);
  call.opaque();
  return runInNewShell(call, written, [file, ...args]);
}

export const shell: Program = (call) => {
  const args = call.args.map((arg) => arg.replace(PLUS_BEFORE_FLAGS, "-"));
  const { operands, has } = parseLeadingOptions(args, "o= O= rcfile=");
  const flags = call.args.slice(0, call.args.length - operands.length);
  const [first, ...rest] = operands;
  if (has("n", "version")) return {};
  if (has("c")) return runInNewShell(call, first ?? "", rest, flags);
  const readsInput = has("s") || first === "-" || first === "/dev/stdin";
  if (first && !readsInput) return runFile(call, first, rest, call.opaque);
  const text = call.scope.stdin();
  return runInNewShell({ ...call, scope: { ...call.scope, stdin: NO_TEXT } }, text, ["sh", ...operands], flags);
};

/** Code in another language is not parsed. It is searched for plain writes, for git and for the person's controls. */
export const interpreter: Program = (call) => {
  const { operands, has, all } = parseLeadingOptions(call.args, "e|eval= p|print= c= m= r|require= import=");
  const tool = call.args[0] === "-m" ? call.args[1] : `${call.name}:${call.args[0]}`;
  const formatter = FORMATTERS.get(tool ?? "");
  if (formatter) return formatter({ ...call, args: call.args.slice(has("m") ? 2 : 1) });
  call.opaque();
  scanForStartedPrograms(call);
  const [file, ...args] = operands;
  const typed = ["eval", "print", "c"].flatMap(all).join("\n");
  if (!has("m")) inlineWrites(call, typed || codeFromThisCommand(call.scope, file));
  if (!file || has("eval", "print", "c", "m")) return {};
  if (posix.basename(file) === "pawl.cjs") return call.spawn(["pawl", ...args]);
  return emitExecution(call, file);
};

function scanForStartedPrograms({ name, args, scope, emit }: Call): void {
  const code = [...args, scope.stdin()].join("\n");
  if (!STARTS_PROGRAM.test(code)) return;
  const command = PERSONS_COMMAND.exec(code)?.[1];
  if (command) emit({ kind: "impersonate", what: `pawl ${command}` });
  noteUnreadable(scope, `it starts git from ${name}`, GIT_WRITES.exec(code)?.[1] ?? "");
}

/** Code that the command pipes in, or has just written to `file`. */
function codeFromThisCommand(scope: Scope, file: string | undefined): string {
  if (!file || file === "-") return scope.stdin();
  return scope.shared.written.get(resolve(scope.cwd, file)) ?? "";
}

function emitExecution({ emit, scope }: Call, file: string): void {
  emit({ kind: "execute", path: file.startsWith(UNKNOWN) ? file : resolve(scope.cwd, file) });
}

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
    const start = call.args.findIndex((arg) => WINDOWS_COMMAND_OPTION.test(arg));
    call.opaque();
    return start < 0 ? {} : runInNewShell(call, asBash(call.args.slice(start + 1).join(" ")), []);
  },
});

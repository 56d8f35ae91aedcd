import { posix } from "node:path";
import { callOf } from "./call.ts";
import { LIMITS, PastLimit, UNKNOWN } from "./effects.ts";
import { git } from "./git/git.ts";
import { ARCHIVERS } from "./programs/archives.ts";
import { BUILTINS } from "./programs/builtins.ts";
import { find } from "./programs/find.ts";
import { FORMATTERS } from "./programs/formatters.ts";
import { grep } from "./programs/grep.ts";
import { INPUT } from "./programs/input.ts";
import { PACKAGE_MANAGERS } from "./programs/packages.ts";
import { READERS } from "./programs/readers.ts";
import { runFile, SHELLS } from "./programs/shells.ts";
import { TOOLS, unknownProgram } from "./programs/tools.ts";
import { WRAPPERS } from "./programs/wrappers.ts";
import { WRITERS } from "./programs/writers.ts";
import { neutralResult, resultOfChild, withinDepthLimit } from "./result.ts";
import { byName, type Program, type Result, type Scope } from "./scope.ts";
import type { SyntaxNode } from "./syntax.ts";

const OTHERS = byName<Program>({
  "git hub": git,
  "git-commit git-push git-merge": ({ name, args, spawn }) => spawn([...name.split("-"), ...args]),
  "grep egrep fgrep rg ag": grep,
  find,
  ...INPUT,
});
const TABLES = [BUILTINS, READERS, WRITERS, ARCHIVERS, FORMATTERS, WRAPPERS, PACKAGE_MANAGERS, SHELLS, TOOLS, OTHERS];

/** As in `git.exe`, `prettier@3` and `python3.12`. */
const EXTENSION_OR_VERSION = /\.(exe|cmd)$|(?<=.)@.*|(?<=^python)[\d.]+(\.exe)?$/;

/** Looks a program up in the tables and lets its row say what it does. */
export function invoke([word = "", ...args]: string[], scope: Scope): Result {
  const { shared } = scope;
  shared.commands++;
  if (shared.commands > LIMITS.commands) throw new PastLimit(`over ${LIMITS.commands} commands long`);
  const body = scope.functions.get(word);
  if (body) return callFunction(word, body, args, scope);

  // The folder that a command only leaves is no place of its work.
  if (word !== "cd" && word !== "pushd") shared.places.add(scope.cwd);
  const name = posix.basename(word.replaceAll("\\", "/")).toLowerCase().replace(EXTENSION_OR_VERSION, "");
  const program = shared.lookUp?.(name, word) ?? findProgram(name, word);
  return { ...neutralResult(scope), ...withinDepthLimit(scope, () => program(callOf(name, args, scope))) };
}

function findProgram(name: string, word: string): Program {
  const known = TABLES.find((rows) => rows.has(name))?.get(name);
  if (known) return known;
  return word.includes("/") ? (call) => runFile(call, word, call.args, unknownProgram) : unknownProgram;
}

function callFunction(name: string, body: SyntaxNode, args: string[], scope: Scope): Result {
  const outerArgs = scope.variables.get("@") ?? [UNKNOWN];
  // Out of sight while it runs, so that a recursive function is read once.
  scope.functions.delete(name);
  scope.variables.set("@", args);
  const result = resultOfChild(scope.shared.walk(body, scope), scope);
  scope.variables.set("@", outerArgs);
  scope.functions.set(name, body);
  return result;
}

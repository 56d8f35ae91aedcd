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

const OTHERS = byName<Program>({
  "git hub": git,
  "git-commit git-push git-merge": ({ name, args, spawn }) => spawn([...name.split("-"), ...args]),
  "grep egrep fgrep rg ag": grep,
  find,
  ...INPUT,
});
const TABLES = [BUILTINS, READERS, WRITERS, ARCHIVERS, FORMATTERS, WRAPPERS, PACKAGE_MANAGERS, SHELLS, TOOLS, OTHERS];

/** Looks a program up in the tables and lets its row say what it does. */
export function invoke([word = "", ...args]: string[], scope: Scope): Result {
  if (++scope.shared.commands > LIMITS.commands) throw new PastLimit(`over ${LIMITS.commands} commands long`);
  const body = scope.functions.get(word);
  if (body) {
    const outer = scope.variables.get("@") ?? [UNKNOWN];
    // Out of sight while it runs, so that a recursive function is read once.
    scope.functions.delete(word);
    scope.variables.set("@", args);
    const result = resultOfChild(scope.shared.walk(body, scope), scope);
    scope.variables.set("@", outer);
    scope.functions.set(word, body);
    return result;
  }
  // The folder that a command only leaves is no place of its work.
  if (word !== "cd" && word !== "pushd") scope.shared.places.add(scope.cwd);
  const name = posix
    .basename(word.replaceAll("\\", "/"))
    .toLowerCase()
    .replace(/\.(exe|cmd)$|(?<=.)@.*|(?<=^python)[\d.]+(\.exe)?$/, "");
  const program: Program =
    scope.shared.lookUp?.(name, word) ??
    TABLES.find((rows) => rows.has(name))?.get(name) ??
    (word.includes("/") ? (call) => runFile(call, word, args, unknownProgram) : unknownProgram);
  return { ...neutralResult(scope), ...withinDepthLimit(scope, () => program(callOf(name, args, scope))) };
}

import { posix } from "node:path";
import { type Act, isKnown, LIMITS, PastLimit, UNKNOWN, type Write } from "./effects.ts";
import { contentOf, resolve } from "./files.ts";
import { git } from "./git/git.ts";
import { isNamedFile } from "./git/restore.ts";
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
import { type Call, fork, type Program, type Result, type Scope, table } from "./scope.ts";
import { parse } from "./syntax.ts";
import { unclear } from "./unclear.ts";
import { ended, nested, proceed, walk } from "./walk.ts";

const OTHERS = table<Program>({
  "git hub": git,
  "git-commit git-push git-merge": ({ name, args, spawn }) => spawn([...name.split("-"), ...args]),
  "grep egrep fgrep rg ag": grep,
  find,
  ...INPUT,
});
const TABLES = [BUILTINS, READERS, WRITERS, ARCHIVERS, FORMATTERS, WRAPPERS, PACKAGE_MANAGERS, SHELLS, TOOLS, OTHERS];

/** Looks a program up in the tables and lets its row say what it does. */
export function invoke([word = "", ...args]: string[], scope: Scope): Result {
  if (++scope.run.commands > LIMITS.commands) throw new PastLimit(`over ${LIMITS.commands} commands long`);
  const body = scope.functions.get(word);
  if (body) {
    const outer = scope.variables.get("@") ?? [UNKNOWN];
    // Out of sight while it runs, so that a recursive function is read once.
    scope.functions.delete(word);
    scope.variables.set("@", args);
    const result = ended(walk(body, scope), scope);
    scope.variables.set("@", outer);
    scope.functions.set(word, body);
    return result;
  }
  // The folder that a command only leaves is no place of its work.
  if (word !== "cd" && word !== "pushd") scope.run.places.add(scope.cwd);
  const name = posix
    .basename(word.replaceAll("\\", "/"))
    .toLowerCase()
    .replace(/\.(exe|cmd)$|(?<=.)@.*|(?<=^python)[\d.]+(\.exe)?$/, "");
  const program: Program =
    scope.run.lookUp?.(name, word) ??
    TABLES.find((rows) => rows.has(name))?.get(name) ??
    (word.includes("/") ? (call) => runFile(call, word, args, unknownProgram) : unknownProgram);
  return { ...proceed(scope), ...nested(scope, () => program(callOf(name, args, scope))) };
}

export function callOf(name: string, args: string[], scope: Scope): Call {
  const { run } = scope;
  return {
    name,
    args,
    scope,
    emit: (act) =>
      void run.effects.push({ dir: scope.cwd, ...act, after: scope.sure } as Act & { after: Scope["sure"] }),
    write: (path, how, content) => write(scope, path, how, content),
    remove: (path) => remove(scope, path),
    sweep: (folder, extensions) => {
      const path = resolve(scope.cwd, folder);
      if (isKnown(path)) run.effects.push({ kind: "write", path, how: "sweep", extensions, after: scope.sure });
    },
    opaque: () => {
      run.opaque = true;
    },
    spawn: (argv, change) =>
      argv.length ? ended(invoke(argv, { ...fork(scope), functions: new Map(), ...change }), scope) : proceed(scope),
    script: (text, inner) => {
      if (!isKnown(text)) unclear(inner, "part of it is only known once it runs");
      return walk(parse(text.replaceAll(UNKNOWN, () => `\${__unknown}`)), inner);
    },
  };
}

function remove(scope: Scope, target: string): void {
  const path = resolve(scope.cwd, target);
  if (target && isKnown(path)) scope.run.removals.push({ path, takes: isNamedFile(scope, target) ? "named" : "all" });
  write(scope, target, "delete");
}

export function write(scope: Scope, target: string, how: Write["how"], content = UNKNOWN): void {
  const { run } = scope;
  const path = resolve(scope.cwd, target);
  if (!target || /^\/dev\/(?!shm\/)/.test(path)) return;
  if (!isKnown(path)) {
    run.opaque = true;
    // `src/$name.js` says enough to be judged; `$dir/a.js` and `docs/$name` do not.
    if (path.startsWith(UNKNOWN) || !/\.\w+$/.test(path)) return;
  }
  if (content.length > LIMITS.characters) throw new PastLimit(`writing over ${LIMITS.characters} characters`);
  if (how === "replace") run.written.set(path, content);
  if (how === "append") run.written.set(path, (run.written.get(path) ?? UNKNOWN) + content);
  if (how === "touch" && !run.host.kindOf(path.replaceAll(UNKNOWN, "_"))) run.written.set(path, contentOf(scope, path));
  run.effects.push({ kind: "write", path: path.replaceAll(UNKNOWN, "_"), how, content, after: scope.sure });
}

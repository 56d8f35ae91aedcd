import { type Effect, isKnown, LIMITS, PastLimit, UNKNOWN, type Write } from "./effects.ts";
import { contentOf, resolve } from "./files.ts";
import { isNamedFile } from "./git/restore.ts";
import { neutralResult, resultOfChild } from "./result.ts";
import { type Call, fork, type Scope } from "./scope.ts";
import { parse } from "./syntax.ts";
import { noteUnreadable } from "./unclear.ts";

const DEVICE = /^\/dev\/(?!shm\/)/;
const EXTENSION = /\.\w+$/;

export function callOf(name: string, args: string[], scope: Scope): Call {
  const { shared } = scope;
  return {
    name,
    args,
    scope,
    emit: (act) => {
      shared.effects.push({ dir: scope.cwd, ...act, after: scope.passed } as Effect);
    },
    write: (path, how, content) => write(scope, path, how, content),
    remove: (path) => remove(scope, path),
    sweep: (folder, extensions) => {
      const path = resolve(scope.cwd, folder);
      if (isKnown(path)) shared.effects.push({ kind: "write", path, how: "sweep", extensions, after: scope.passed });
    },
    opaque: () => {
      shared.opaque = true;
    },
    spawn: (argv, change) => {
      if (argv.length === 0) return neutralResult(scope);
      const child = { ...fork(scope), functions: new Map(), ...change };
      return resultOfChild(shared.invoke(argv, child), scope);
    },
    script: (text, inner) => {
      if (!isKnown(text)) noteUnreadable(inner, "part of it is only known once it runs");
      // A variable that nothing sets reads as unknown again.
      return shared.walk(parse(text.replaceAll(UNKNOWN, () => `\${__unknown}`)), inner);
    },
  };
}

function remove(scope: Scope, target: string): void {
  const path = resolve(scope.cwd, target);
  if (target && isKnown(path)) {
    scope.shared.removals.push({ path, takes: isNamedFile(scope, target) ? "named" : "all" });
  }
  write(scope, target, "delete");
}

export function write(scope: Scope, target: string, how: Write["how"], content = UNKNOWN): void {
  const { shared } = scope;
  const path = resolve(scope.cwd, target);
  if (!target || DEVICE.test(path)) return;
  if (!isKnown(path)) {
    shared.opaque = true;
    // `src/$name.js` says enough to be judged; `$dir/a.js` and `docs/$name` do not.
    if (path.startsWith(UNKNOWN) || !EXTENSION.test(path)) return;
  }
  if (content.length > LIMITS.characters) throw new PastLimit(`writing over ${LIMITS.characters} characters`);
  const shownPath = path.replaceAll(UNKNOWN, "_");
  if (how === "replace") shared.written.set(path, content);
  if (how === "append") shared.written.set(path, (shared.written.get(path) ?? UNKNOWN) + content);
  if (how === "touch" && !shared.host.kindOf(shownPath)) shared.written.set(path, contentOf(scope, path));
  shared.effects.push({ kind: "write", path: shownPath, how, content, after: scope.passed });
}

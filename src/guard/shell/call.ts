import { type Act, isKnown, LIMITS, PastLimit, UNKNOWN, type Write } from "./effects.ts";
import { contentOf, resolve } from "./files.ts";
import { isNamedFile } from "./git/restore.ts";
import { ended, proceed } from "./result.ts";
import { type Call, fork, type Scope } from "./scope.ts";
import { parse } from "./syntax.ts";
import { unclear } from "./unclear.ts";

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
      argv.length
        ? ended(run.invoke(argv, { ...fork(scope), functions: new Map(), ...change }), scope)
        : proceed(scope),
    script: (text, inner) => {
      if (!isKnown(text)) unclear(inner, "part of it is only known once it runs");
      return run.walk(parse(text.replaceAll(UNKNOWN, () => `\${__unknown}`)), inner);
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

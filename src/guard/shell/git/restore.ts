import { posix } from "node:path";
import { listSome } from "../../../util/text.ts";
import { isKnown, type Overwrite } from "../effects.ts";
import { hasGlob, kindOf, resolve } from "../files.ts";
import type { Call, MovedWork, Scope } from "../scope.ts";
import { currentBranch, EXCLUDING, pathspecs, repositoryRoot } from "./queries.ts";

/** What the shell makes of an unquoted `*`. */
function isStar({ shared, cwd }: Scope, specs: string[]): boolean {
  const given = new Set(specs.map((spec) => spec.replace(/^\.\//, "")));
  return given.size > 1 && shared.host.list(cwd).every((name) => name.startsWith(".") || given.has(name));
}

const pathOf = (scope: Scope, spec: string) => resolve(scope.cwd, pathspecs(scope, [spec])[0] ?? spec);

/** Whether the command gives `spec` itself, and did not get it from a pattern or a listing. */
export const isSpelledOut = (scope: Scope, spec: string): boolean =>
  isKnown(spec) && !hasGlob(spec) && !scope.shared.listed.has(posix.dirname(pathOf(scope, spec)));

export const isNamedFile = (scope: Scope, spec: string): boolean =>
  isSpelledOut(scope, spec) &&
  !/^:(?!\/[^/])|(^|\/)\.{0,2}$/.test(spec) &&
  kindOf(scope, pathOf(scope, spec)) !== "folder";

/** Whoever names a file means to lose its changes. A folder or a pattern may hold work that they had not thought of. */
export function discardUnnamed({ scope, emit }: Call, verb: string, specs: string[], overwrite: Overwrite): void {
  const unnamed = specs.filter((spec) => !isNamedFile(scope, spec));
  const moved = scope.shared.movedWork.get(repositoryRoot(scope));
  if (unnamed.length === 0 || moved === "stashed") return;
  const what = `${verb} ${listSome(unnamed, 3)}`;
  const pathspecs = unnamed.every(isKnown) ? unnamed : [":/"];
  // After a reset the index is HEAD, and what was only staged is in the working files alone.
  const unstaged = moved === "unstaged" && !overwrite.source && { source: "HEAD", removes: false };
  const only = { ...overwrite, ...unstaged, index: overwrite.index || moved === "unstaged", pathspecs };
  // What a stash brings back cannot be seen yet.
  emit({ kind: "discard", what, only: moved === "unstashed" ? undefined : only });
}

/** Puts back paths. From anywhere but HEAD that is an edit, and for a whole tree it is a discard. */
export function restore(call: Call, specs: string[], overwrite: Overwrite): void {
  const { scope, emit, write } = call;
  const root = repositoryRoot(scope);
  const whole = (spec: string) =>
    /^(:\/|:\(top\))$/.test(spec) || resolve(scope.cwd, spec.replace(/^\*$/, ".")) === root;
  const fromHead = ["HEAD", "@", currentBranch(scope)].includes(overwrite.source ?? "HEAD");
  const isAllBut = specs.length > 0 && specs.every((spec) => EXCLUDING.test(spec));
  const everything = isKnown(root) && (specs.some(whole) || (scope.cwd === root && (isAllBut || isStar(scope, specs))));
  if (everything) emit({ kind: "discard", what: "restoring every file" });
  else discardUnnamed(call, "restoring", specs, overwrite);
  if (everything && fromHead) return;
  for (const path of pathspecs(scope, specs)) {
    write(path, fromHead ? "restore" : kindOf(scope, path) === "folder" ? "touch" : "replace");
  }
}

/** Notes where the command has put uncommitted work, since git will be asked about the files as they are now. */
export function moveWork(scope: Scope, how: MovedWork): void {
  const root = repositoryRoot(scope);
  if (how !== "unstaged" || !scope.shared.movedWork.has(root)) scope.shared.movedWork.set(root, how);
}

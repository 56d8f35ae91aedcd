import { posix } from "node:path";
import { listSome } from "../../../util/text.ts";
import { isKnown, type Overwrite } from "../effects.ts";
import { hasGlob, kindOf, resolve } from "../files.ts";
import type { Call, MovedWork, Scope } from "../scope.ts";
import { currentBranch, EXCLUDING, pathspecs, repositoryRoot } from "./queries.ts";

/** A magic pathspec other than `:/path`, or a path that ends in `/`, `.` or `..`. */
const NAMES_NO_SINGLE_FILE = /^:(?!\/[^/])|(^|\/)\.{0,2}$/;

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
  isSpelledOut(scope, spec) && !NAMES_NO_SINGLE_FILE.test(spec) && kindOf(scope, pathOf(scope, spec)) !== "folder";

/** Whoever names a file means to lose its changes. A folder or a pattern may hold work that they had not thought of. */
export function discardUnnamed({ scope, emit }: Call, verb: string, specs: string[], overwrite: Overwrite): void {
  const unnamed = specs.filter((spec) => !isNamedFile(scope, spec));
  const moved = scope.shared.movedWork.get(repositoryRoot(scope));
  if (unnamed.length === 0 || moved === "stashed") return;
  const what = `${verb} ${listSome(unnamed, 3)}`;
  const pathspecs = unnamed.every(isKnown) ? unnamed : [":/"];
  const only = { ...(moved === "unstaged" ? afterReset(overwrite) : overwrite), pathspecs };
  // What a stash brings back cannot be seen yet.
  emit({ kind: "discard", what, only: moved === "unstashed" ? undefined : only });
}

/** After a reset the index is HEAD, and what was only staged is in the working files alone. */
const afterReset = (overwrite: Overwrite): Overwrite =>
  overwrite.source ? { ...overwrite, index: true } : { source: "HEAD", index: true, removes: false };

/** Puts back paths. From anywhere but HEAD that is an edit, and for a whole tree it is a discard. */
export function restore(call: Call, specs: string[], overwrite: Overwrite): void {
  const { scope, emit, write } = call;
  const isFromHead = ["HEAD", "@", currentBranch(scope)].includes(overwrite.source ?? "HEAD");
  const isEverything = coversRepository(scope, specs);
  if (isEverything) emit({ kind: "discard", what: "restoring every file" });
  else discardUnnamed(call, "restoring", specs, overwrite);
  if (isEverything && isFromHead) return;
  for (const path of pathspecs(scope, specs)) {
    if (isFromHead) write(path, "restore");
    else write(path, kindOf(scope, path) === "folder" ? "touch" : "replace");
  }
}

function coversRepository(scope: Scope, specs: string[]): boolean {
  const root = repositoryRoot(scope);
  if (!isKnown(root)) return false;
  const isRoot = (spec: string) =>
    spec === ":/" || spec === ":(top)" || resolve(scope.cwd, spec === "*" ? "." : spec) === root;
  if (specs.some(isRoot)) return true;
  const onlyExcludes = specs.length > 0 && specs.every((spec) => EXCLUDING.test(spec));
  return scope.cwd === root && (onlyExcludes || isStar(scope, specs));
}

/** Notes where the command has put uncommitted work, since git will be asked about the files as they are now. */
export function moveWork(scope: Scope, how: MovedWork): void {
  const root = repositoryRoot(scope);
  if (how !== "unstaged" || !scope.shared.movedWork.has(root)) scope.shared.movedWork.set(root, how);
}

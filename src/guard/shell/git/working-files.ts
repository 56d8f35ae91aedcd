import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, kindOf, resolve } from "../files.ts";
import { type Options, parseLeadingOptions, parseOptions } from "../options.ts";
import { applyPatch } from "../programs/editors.ts";
import { transfer } from "../programs/writers.ts";
import type { Scope } from "../scope.ts";
import { byName, type Call, fork, type Program } from "../scope.ts";
import { pathspecs } from "./queries.ts";
import { discardUnnamed, isSpelledOut, moveWork, restore } from "./restore.ts";

/** Any but `:/path`. Git alone knows what it stands for. */
const MAGIC_PATHSPEC = /^:[^/]/;

const pathsOf = (scope: Scope, specs: string[]) => pathspecs(scope, specs).map((path) => resolve(scope.cwd, path));

const add: Program = ({ args, scope, emit }) => {
  const { operands, has } = parseOptions(args, "u|update f|force n|dry-run chmod=");
  const isUnderstood = operands.every((spec) => isKnown(spec) && !MAGIC_PATHSPEC.test(spec));
  const specs = isUnderstood ? operands : [];
  const paths = pathsOf(scope, specs.length > 0 ? specs : [":/"]);
  const patterns = specs.filter((spec) => !isSpelledOut(scope, spec));
  const matched = pathsOf(scope, patterns);
  if (!has("dry-run")) emit({ kind: "stage", paths, matched, trackedOnly: has("update"), force: has("force") });
};

const restoreFiles: Program = (call) => {
  const { operands, has, get } = parseOptions(call.args, "s|source= S|staged W|worktree overlay pathspec-from-file=");
  if (has("staged") && !has("worktree")) return moveWork(call.scope, "unstaged");
  const source = get("source") ?? (has("staged") ? "HEAD" : undefined);
  const specs = has("pathspec-from-file") ? [UNKNOWN] : operands;
  restore(call, specs, { source, index: has("staged"), removes: !has("overlay") });
};

const rm: Program = (call) => {
  const { operands, has } = parseOptions(call.args, "n|dry-run cached f|force");
  const deletesFiles = !has("dry-run", "cached");
  // Without force, git itself refuses to remove a changed file.
  if (deletesFiles && has("force")) discardUnnamed(call, "removing", operands, { index: true, removes: true });
  const paths = has("dry-run") ? [] : pathsOf(call.scope, operands);
  if (deletesFiles) {
    for (const path of paths) call.write(path, "delete");
  }
  call.emit({ kind: "stage", paths, trackedOnly: true });
};

const mv: Program = (call) => {
  const { operands, has } = parseOptions(call.args, "n|dry-run");
  if (has("dry-run")) return;
  // A tracked file brings no new secret with it.
  const writeWithoutContent: Call["write"] = (path, how) => call.write(path, how);
  transfer({ ...call, write: writeWithoutContent }, operands.slice(0, -1), operands.at(-1) ?? UNKNOWN, "move");
  call.emit({ kind: "stage", paths: operands.map((path) => resolve(call.scope.cwd, path)), trackedOnly: false });
};

const apply: Program = (call) => {
  const { operands, has, get } = parseOptions(call.args, "p= C= directory= check stat numstat summary cached apply");
  if (has("check", "stat", "numstat", "summary", "cached") && !has("apply")) return;
  for (const file of operands.length > 0 ? operands : ["-"]) {
    const diff = file === "-" ? call.scope.stdin() : contentOf(call.scope, file);
    applyPatch(call, diff, Number(get("p") ?? 1), get("directory"));
  }
};

const mergeFile: Program = ({ args, write }) => {
  const { operands, has } = parseOptions(args, "p|stdout L=");
  if (!has("stdout")) write(operands[0] ?? "", "replace");
};

const clean: Program = ({ args, scope, emit, remove }) => {
  const given = parseOptions(args, "n|dry-run e|exclude=");
  const { operands, has } = given;
  if (has("dry-run")) return;
  if (has("X")) return cleanIgnored(scope, given);
  const namesOnlyFiles = operands.length > 0 && operands.every((path) => kindOf(scope, path) === "file");
  if (!namesOnlyFiles) return emit({ kind: "discard", what: "git clean" });
  for (const path of operands) remove(path);
};

function cleanIgnored({ cwd, shared }: Scope, { operands, has, all }: Options): void {
  if (!isKnown(cwd)) return;
  shared.removals.push({
    path: cwd,
    takes: "ignored",
    pathspecs: operands.every(isKnown) ? operands : [],
    excludes: all("exclude").filter(isKnown),
    folders: has("d") || operands.length > 0,
  });
}

const stash: Program = ({ args, scope, emit }) => {
  const [verb, option] = args;
  if (option === "--help" || option === "-h") return;
  if (verb === "drop" || verb === "clear") return emit({ kind: "discard", what: `git stash ${verb}` });
  if (verb === "list" || verb === "show") return;
  scope.shared.movesTree = true;
  if (verb === "pop" || verb === "apply") return moveWork(scope, "unstashed");
  const pushArgs = verb === "push" ? args.slice(1) : args;
  const { operands, has } = parseOptions(pushArgs, "m|message= k|keep-index p|patch S|staged");
  const stashesEverything = operands.length === 0 && !has("keep-index", "patch", "staged");
  if (stashesEverything) moveWork(scope, "stashed");
};

const writeFromIndex: Program = ({ name, args, emit, opaque }) => {
  const { has } = parseOptions(args, "f|force a|all reset");
  const overwritesEverything = (has("reset") && has("u")) || (has("force") && has("all"));
  if (overwritesEverything) emit({ kind: "discard", what: `git ${name}` });
  opaque();
};

const updateIndex: Program = ({ args, emit }) => {
  const { has } = parseOptions(args, "assume-unchanged skip-worktree");
  if (has("assume-unchanged", "skip-worktree")) emit({ kind: "hide-changes", what: "git update-index" });
};

const submodule: Program = ({ args, scope, script }) => {
  const [verb, ...command] = parseLeadingOptions(args).operands;
  scope.shared.movesTree = true;
  if (verb === "foreach") script(parseLeadingOptions(command).operands.join(" "), { ...fork(scope), cwd: UNKNOWN });
};

export const WORKING_FILES = byName<Program>({
  "add stage": add,
  restore: restoreFiles,
  rm,
  mv,
  apply,
  "merge-file": mergeFile,
  clean,
  stash,
  "read-tree checkout-index": writeFromIndex,
  "update-index": updateIndex,
  "bisect sparse-checkout": ({ scope }) => {
    scope.shared.movesTree = true;
  },
  submodule,
});

import { isKnown, UNKNOWN } from "../effects.ts";
import { contentOf, kindOf, resolve } from "../files.ts";
import { parseLeadingOptions, parseOptions } from "../options.ts";
import { applyPatch } from "../programs/editors.ts";
import { transfer } from "../programs/writers.ts";
import { byName, type Call, fork, type Program } from "../scope.ts";
import { pathspecs } from "./queries.ts";
import { discardUnnamed, isSpelledOut, moveWork, restore } from "./restore.ts";

export const WORKING_FILES = byName<Program>({
  "add stage": ({ args, scope, emit }) => {
    const { operands, has } = parseOptions(args, "u|update f|force n|dry-run chmod=");
    const specs = operands.some((spec) => !isKnown(spec) || /^:[^/]/.test(spec)) ? [] : operands;
    const paths = pathspecs(scope, specs.length ? specs : [":/"]).map((path) => resolve(scope.cwd, path));
    const patterns = specs.filter((spec) => !isSpelledOut(scope, spec));
    const matched = pathspecs(scope, patterns).map((path) => resolve(scope.cwd, path));
    if (!has("dry-run")) emit({ kind: "stage", paths, matched, trackedOnly: has("update"), force: has("force") });
  },
  restore: (call) => {
    const { operands, has, get } = parseOptions(call.args, "s|source= S|staged W|worktree overlay pathspec-from-file=");
    if (has("staged") && !has("worktree")) return moveWork(call.scope, "unstaged");
    const source = get("source") ?? (has("staged") ? "HEAD" : undefined);
    const specs = has("pathspec-from-file") ? [UNKNOWN] : operands;
    restore(call, specs, { source, index: has("staged"), removes: !has("overlay") });
  },
  rm: (call) => {
    const { args, scope, write, emit } = call;
    const { operands, has } = parseOptions(args, "n|dry-run cached f|force");
    // Without force, git itself refuses to remove a changed file.
    if (has("force") && !has("dry-run", "cached"))
      discardUnnamed(call, "removing", operands, { index: true, removes: true });
    const paths = has("dry-run") ? [] : pathspecs(scope, operands).map((path) => resolve(scope.cwd, path));
    for (const path of has("cached") ? [] : paths) write(path, "delete");
    emit({ kind: "stage", paths, trackedOnly: true });
  },
  mv: (call) => {
    const { operands, has } = parseOptions(call.args, "n|dry-run");
    if (has("dry-run")) return;
    // A tracked file brings no new secret with it.
    const write: Call["write"] = (path, how) => call.write(path, how);
    transfer({ ...call, write }, operands.slice(0, -1), operands.at(-1) ?? UNKNOWN, "move");
    call.emit({ kind: "stage", paths: operands.map((path) => resolve(call.scope.cwd, path)), trackedOnly: false });
  },
  apply: (call) => {
    const { operands, has, get } = parseOptions(call.args, "p= C= directory= check stat numstat summary cached apply");
    if (has("check", "stat", "numstat", "summary", "cached") && !has("apply")) return;
    for (const file of operands.length ? operands : ["-"]) {
      const diff = file === "-" ? call.scope.stdin() : contentOf(call.scope, file);
      applyPatch(call, diff, Number(get("p") ?? 1), get("directory"));
    }
  },
  "merge-file": ({ args, write }) => {
    const { operands, has } = parseOptions(args, "p|stdout L=");
    if (!has("stdout")) write(operands[0] ?? "", "replace");
  },
  clean: ({ args, scope, emit, remove }) => {
    const { operands, has, all } = parseOptions(args, "n|dry-run e|exclude=");
    if (has("dry-run")) return;
    if (has("X")) {
      const pathspecs = operands.every(isKnown) ? operands : [];
      const excludes = all("exclude").filter(isKnown);
      const folders = has("d") || operands.length > 0;
      if (isKnown(scope.cwd))
        scope.shared.removals.push({ path: scope.cwd, takes: "ignored", pathspecs, excludes, folders });
    } else if (operands.length === 0 || operands.some((path) => kindOf(scope, path) !== "file")) {
      emit({ kind: "discard", what: "git clean" });
    } else for (const path of operands) remove(path);
  },
  stash: ({ args, scope, emit }) => {
    const [verb, option] = args;
    if (option === "--help" || option === "-h") return;
    if (verb === "drop" || verb === "clear") emit({ kind: "discard", what: `git stash ${verb}` });
    else if (verb !== "list" && verb !== "show") scope.shared.movesTree = true;
    const { operands, has } = parseOptions(
      verb === "push" ? args.slice(1) : args,
      "m|message= k|keep-index p|patch S|staged",
    );
    if (verb === "pop" || verb === "apply") moveWork(scope, "unstashed");
    else if (operands.length === 0 && !has("keep-index", "patch", "staged")) moveWork(scope, "stashed");
  },
  "read-tree checkout-index": ({ name, args, emit, opaque }) => {
    const { has } = parseOptions(args, "f|force a|all reset");
    if ((has("reset") && has("u")) || (has("force") && has("all"))) emit({ kind: "discard", what: `git ${name}` });
    opaque();
  },
  "update-index": ({ args, emit }) => {
    const { has } = parseOptions(args, "assume-unchanged skip-worktree");
    if (has("assume-unchanged", "skip-worktree")) emit({ kind: "hide-changes", what: "git update-index" });
  },
  "bisect sparse-checkout": ({ scope }) => {
    scope.shared.movesTree = true;
  },
  submodule: ({ args, scope, script }) => {
    const [verb, ...command] = parseLeadingOptions(args).operands;
    scope.shared.movesTree = true;
    if (verb === "foreach") script(parseLeadingOptions(command).operands.join(" "), { ...fork(scope), cwd: UNKNOWN });
  },
});

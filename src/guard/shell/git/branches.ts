import { isKnown, UNKNOWN } from "../effects.ts";
import { hasGlob, kindOf, resolve } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import { byName, type Call, type Program, type Scope } from "../scope.ts";
import { currentBranch, fetchedFrom } from "./queries.ts";
import { moveWork, restore } from "./restore.ts";

function switchTo({ emit, scope }: Call, given: Options): void {
  const [target] = given.operands;
  const reset = given.get("force-create");
  const created = given.get("create") ?? given.get("orphan") ?? reset;
  scope.shared.movesTree = true;
  if (given.has("force", "discard-changes")) emit({ kind: "discard", what: "a forced switch" });
  if (reset) emit({ kind: "move-branch", branch: reset, to: target ?? "HEAD" });
  const tracked = given.has("track") ? target?.replace(/^[^/]+\//, "") : target;
  const branch = created ?? (given.has("detach") ? UNKNOWN : tracked);
  if (branch && branch !== "HEAD") emit({ kind: "switch", branch, create: created !== undefined });
}

/** Git is asked only about a word that could be a file, counting a deleted one, which has an extension. */
function isPath(scope: Scope, word: string): boolean {
  if (hasGlob(word) || /^:|\/$/.test(word)) return true;
  if (!isKnown(word) && /--name-only|ls-files/.test(scope.shared.text)) return true;
  if (!kindOf(scope, word) && !/\.[a-z]+$/.test(word)) return false;
  return !isKnown(scope.cwd + word) || !scope.shared.host.isRevision(scope.cwd, word);
}

const SWITCHING = "orphan= f|force discard-changes d|detach t|track? conflict=";

const checkout: Program = (call) => {
  const given = parseOptions(call.args, `b|create= B|force-create= ${SWITCHING} no-overlay pathspec-from-file=`);
  const { dashes } = given;
  const isFromFile = given.has("pathspec-from-file");
  const operands = isFromFile ? [...given.operands, UNKNOWN] : given.operands;
  const [first = ""] = operands;

  const revisions = (isFromFile ? given.operands.length : dashes) ?? (first && isPath(call.scope, first) ? 0 : 1);
  if (operands.length <= revisions || given.has("create", "force-create")) return switchTo(call, given);
  const source = revisions ? first : undefined;
  return restore(call, operands.slice(revisions), { source, index: revisions > 0, removes: given.has("no-overlay") });
};

const branch: Program = ({ args, scope, emit }) => {
  const spec = "d|delete m|M|move c|C|copy f|force r|remotes l|list u|set-upstream-to= contains= merged= sort= format=";
  const { operands, has } = parseOptions(args, spec);
  const [first = "HEAD", second] = operands;
  if (has("show-current")) return { stdout: () => currentBranch(scope) };
  if (has("remotes", "list") || operands.length === 0) return {};
  if (has("delete", "D")) {
    for (const name of operands) emit({ kind: "delete-branch", branch: name, mergedOnly: !has("D", "force") });
  } else if (has("move", "copy")) {
    const [from, to] = second ? [first, second] : ["HEAD", first];
    if (has("move")) emit({ kind: "move-branch", branch: from, to: UNKNOWN });
    emit({ kind: "move-branch", branch: to, to: from });
  } else if (has("force")) emit({ kind: "move-branch", branch: first, to: second ?? "HEAD" });
  return {};
};

export const BRANCHES = byName<Program>({
  checkout,
  switch: (call) => switchTo(call, parseOptions(call.args, `c|create= C|force-create= ${SWITCHING}`)),
  branch,
  tag: ({ args, emit }) => {
    const [name] = parseOptions(args, "m|message= F|file= u=").operands;
    if (name) emit({ kind: "tag", name });
  },
  reset: ({ args, scope, emit }) => {
    const { operands, dashes, has } = parseOptions(args, "hard soft mixed merge keep p|patch");
    const [to = "HEAD"] = operands;
    if (has("h", "help")) return;
    if (has("hard", "merge", "keep")) scope.shared.movesTree = true;
    if (has("hard")) return emit({ kind: "discard", what: "git reset --hard" });
    if (!has("soft")) moveWork(scope, "unstaged");
    const unstages = operands.length > 1 || dashes === 0 || has("patch") || isPath(scope, to);
    if (!unstages && to !== "HEAD" && to !== "@") emit({ kind: "move-branch", branch: "HEAD", to });
  },
  "update-ref": ({ args, emit }) => {
    const { operands, has } = parseOptions(args, "m= d stdin");
    const [ref = "", to = UNKNOWN] = operands;
    if (has("stdin")) emit({ kind: "unclear", what: "it moves branches named on its input" });
    else if (/^refs\/(?!heads\/)/.test(ref)) return;
    else emit(has("d") ? { kind: "delete-branch", branch: ref } : { kind: "move-branch", branch: ref, to });
  },
  "symbolic-ref": ({ args, scope, emit }) => {
    const [ref, target] = parseOptions(args, "m=").operands;
    if (ref === "HEAD" && target) emit({ kind: "switch", branch: target, create: false });
    else if (ref?.startsWith("refs/heads/") && target) emit({ kind: "move-branch", branch: ref, to: target });
    return ref === "HEAD" ? { stdout: () => currentBranch(scope) } : {};
  },
  fetch: ({ args, scope, emit }) => {
    const { operands, has } = parseOptions(args, "depth= j|jobs= dry-run");
    const [remote, ...refspecs] = operands;
    if (has("dry-run")) return;
    scope.shared.fetched.set(scope.cwd, fetchedFrom(remote, refspecs));
    for (const spec of refspecs) {
      const [from = "", to] = spec.replace(/^\+/, "").replaceAll("refs/heads/", "").split(":");
      if (to && !to.startsWith("refs/"))
        emit({ kind: "move-branch", branch: to, to: remote === "." ? from : `${remote}/${from}` });
    }
  },
  worktree: ({ args, scope, emit }) => {
    const { operands, has, get } = parseOptions(args, "b= B= f|force reason=");
    const [verb, folder = UNKNOWN, start] = operands;
    if (verb === "remove" && has("force")) emit({ kind: "discard", what: "git worktree remove --force" });
    if (verb !== "add") return;
    const path = resolve(scope.cwd, folder);
    const reset = get("B");
    if (reset) emit({ kind: "move-branch", branch: reset, to: start ?? "HEAD" });
    scope.shared.folders.add(path);
    emit({ kind: "new-worktree", path, branch: get("b") ?? reset ?? start ?? UNKNOWN });
  },
  "init clone": ({ name, args, scope, emit }) => {
    const { operands } = parseOptions(args, "b|branch|initial-branch= depth= o|origin= c|config= template= filter=");
    const cloned = name === "clone" ? operands.shift()?.replace(/^.*[/:](?=.)|(\.git)?\/?$/g, "") : ".";
    const dir = resolve(scope.cwd, operands[0] ?? cloned ?? UNKNOWN);
    if (kindOf(scope, `${dir}/.git`)) return;
    scope.shared.folders.add(dir);
    emit({ kind: "new-repository", dir });
  },
});

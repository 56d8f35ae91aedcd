import { isKnown, UNKNOWN } from "../effects.ts";
import { hasGlob, kindOf, resolve } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import { byName, type Call, type Program, type Scope } from "../scope.ts";
import { currentBranch, fetchedFrom } from "./queries.ts";
import { moveWork, restore } from "./restore.ts";

const SWITCH_OPTIONS = "orphan= f|force discard-changes d|detach t|track? conflict=";
const BRANCH_OPTIONS =
  "d|delete m|M|move c|C|copy f|force r|remotes l|list u|set-upstream-to= contains= merged= sort= format=";
const CLONE_OPTIONS = "b|branch|initial-branch= depth= o|origin= c|config= template= filter=";

const REMOTE_PREFIX = /^[^/]+\//;
const MAGIC_PATHSPEC_OR_FOLDER = /^:|\/$/;
const LISTS_FILES = /--name-only|ls-files/;
const EXTENSION = /\.[a-z]+$/;
const REF_OTHER_THAN_BRANCH = /^refs\/(?!heads\/)/;
const AROUND_REPOSITORY_NAME = /^.*[/:](?=.)|(\.git)?\/?$/g;

function switchTo({ emit, scope }: Call, given: Options): void {
  const [target] = given.operands;
  const overwritten = given.get("force-create");
  const created = given.get("create") ?? given.get("orphan") ?? overwritten;
  scope.shared.movesTree = true;
  if (given.has("force", "discard-changes")) emit({ kind: "discard", what: "a forced switch" });
  if (overwritten) emit({ kind: "move-branch", branch: overwritten, to: target ?? "HEAD" });
  const existing = given.has("track") ? target?.replace(REMOTE_PREFIX, "") : target;
  const branch = created ?? (given.has("detach") ? UNKNOWN : existing);
  if (branch && branch !== "HEAD") emit({ kind: "switch", branch, create: created !== undefined });
}

/** Git is asked only about a word that could be a file, counting a deleted one, which has an extension. */
function isPath(scope: Scope, word: string): boolean {
  if (hasGlob(word) || MAGIC_PATHSPEC_OR_FOLDER.test(word)) return true;
  if (!isKnown(word) && LISTS_FILES.test(scope.shared.text)) return true;
  if (!kindOf(scope, word) && !EXTENSION.test(word)) return false;
  return !isKnown(scope.cwd + word) || !scope.shared.host.isRevision(scope.cwd, word);
}

const checkout: Program = (call) => {
  const given = parseOptions(call.args, `b|create= B|force-create= ${SWITCH_OPTIONS} no-overlay pathspec-from-file=`);
  const revisions = countRevisions(given, call.scope);
  const paths = given.has("pathspec-from-file") ? [UNKNOWN] : given.operands.slice(revisions);
  if (paths.length === 0 || given.has("create", "force-create")) return switchTo(call, given);
  const source = revisions > 0 ? given.operands[0] : undefined;
  return restore(call, paths, { source, index: revisions > 0, removes: given.has("no-overlay") });
};

/** How many of checkout's operands come before the paths. */
function countRevisions({ operands, dashes, has }: Options, scope: Scope): number {
  if (has("pathspec-from-file")) return operands.length;
  if (dashes !== undefined) return dashes;
  return operands[0] && isPath(scope, operands[0]) ? 0 : 1;
}

const branch: Program = ({ args, scope, emit }) => {
  const { operands, has } = parseOptions(args, BRANCH_OPTIONS);
  const [first = "HEAD", second] = operands;
  if (has("show-current")) return { stdout: () => currentBranch(scope) };
  if (has("remotes", "list") || operands.length === 0) return {};
  if (has("delete", "D")) {
    for (const name of operands) emit({ kind: "delete-branch", branch: name, mergedOnly: !has("D", "force") });
  } else if (has("move", "copy")) {
    const oldName = second ? first : "HEAD";
    const newName = second || first;
    if (has("move")) emit({ kind: "move-branch", branch: oldName, to: UNKNOWN });
    emit({ kind: "move-branch", branch: newName, to: oldName });
  } else if (has("force")) {
    emit({ kind: "move-branch", branch: first, to: second ?? "HEAD" });
  }
  return {};
};

const tag: Program = ({ args, emit }) => {
  const [name] = parseOptions(args, "m|message= F|file= u=").operands;
  if (name) emit({ kind: "tag", name });
};

const reset: Program = ({ args, scope, emit }) => {
  const { operands, dashes, has } = parseOptions(args, "hard soft mixed merge keep p|patch");
  const [to = "HEAD"] = operands;
  if (has("h", "help")) return;
  if (has("hard", "merge", "keep")) scope.shared.movesTree = true;
  if (has("hard")) return emit({ kind: "discard", what: "git reset --hard" });
  if (!has("soft")) moveWork(scope, "unstaged");
  const onlyUnstages = operands.length > 1 || dashes === 0 || has("patch") || isPath(scope, to);
  if (!onlyUnstages && to !== "HEAD" && to !== "@") emit({ kind: "move-branch", branch: "HEAD", to });
};

const updateRef: Program = ({ args, emit }) => {
  const { operands, has } = parseOptions(args, "m= d stdin");
  const [ref = "", to = UNKNOWN] = operands;
  if (has("stdin")) return emit({ kind: "unclear", what: "it moves branches named on its input" });
  if (REF_OTHER_THAN_BRANCH.test(ref)) return;
  emit(has("d") ? { kind: "delete-branch", branch: ref } : { kind: "move-branch", branch: ref, to });
};

const symbolicRef: Program = ({ args, scope, emit }) => {
  const [ref, target] = parseOptions(args, "m=").operands;
  if (ref === "HEAD" && target) emit({ kind: "switch", branch: target, create: false });
  else if (ref?.startsWith("refs/heads/") && target) emit({ kind: "move-branch", branch: ref, to: target });
  return ref === "HEAD" ? { stdout: () => currentBranch(scope) } : {};
};

const fetch: Program = ({ args, scope, emit }) => {
  const { operands, has } = parseOptions(args, "depth= j|jobs= dry-run");
  const [remote, ...refspecs] = operands;
  if (has("dry-run")) return;
  scope.shared.fetched.set(scope.cwd, fetchedFrom(remote, refspecs));
  for (const spec of refspecs) {
    const [theirs = "", ours] = spec.replace(/^\+/, "").replaceAll("refs/heads/", "").split(":");
    if (!ours || ours.startsWith("refs/")) continue;
    emit({ kind: "move-branch", branch: ours, to: remote === "." ? theirs : `${remote}/${theirs}` });
  }
};

const worktree: Program = ({ args, scope, emit }) => {
  const { operands, has, get } = parseOptions(args, "b= B= f|force reason=");
  const [verb, folder = UNKNOWN, start] = operands;
  if (verb === "remove" && has("force")) emit({ kind: "discard", what: "git worktree remove --force" });
  if (verb !== "add") return;
  const path = resolve(scope.cwd, folder);
  const overwritten = get("B");
  if (overwritten) emit({ kind: "move-branch", branch: overwritten, to: start ?? "HEAD" });
  scope.shared.folders.add(path);
  emit({ kind: "new-worktree", path, branch: get("b") ?? overwritten ?? start ?? UNKNOWN });
};

function newRepository({ scope, emit }: Call, folder: string): void {
  const dir = resolve(scope.cwd, folder);
  if (kindOf(scope, `${dir}/.git`)) return;
  scope.shared.folders.add(dir);
  emit({ kind: "new-repository", dir });
}

export const BRANCHES = byName<Program>({
  checkout,
  switch: (call) => switchTo(call, parseOptions(call.args, `c|create= C|force-create= ${SWITCH_OPTIONS}`)),
  branch,
  tag,
  reset,
  "update-ref": updateRef,
  "symbolic-ref": symbolicRef,
  fetch,
  worktree,
  init: (call) => newRepository(call, parseOptions(call.args, CLONE_OPTIONS).operands[0] ?? "."),
  clone: (call) => {
    const [address, folder] = parseOptions(call.args, CLONE_OPTIONS).operands;
    newRepository(call, folder ?? address?.replace(AROUND_REPOSITORY_NAME, "") ?? UNKNOWN);
  },
});

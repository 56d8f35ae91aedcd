import { UNKNOWN } from "../effects.ts";
import { resolve } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import { byName, type Call, fork, type Program, type Scope } from "../scope.ts";
import { EXCLUDING, fetchedFrom, pathspecs } from "./queries.ts";

/** These only steer a merge, rebase or replay that was judged when it began. */
const STEERING = ["continue", "skip", "abort", "quit", "edit-todo", "show-current-patch"];
const STEERING_OPTIONS = STEERING.join(" ");
const MERGE_OPTIONS = `${STEERING_OPTIONS} m|message= F|file= s|strategy= X|strategy-option= S|gpg-sign? into-name= depth=`;
const REBASE_OPTIONS = `${STEERING_OPTIONS} onto= x|exec= s|strategy= X|strategy-option= S|gpg-sign? root`;
const COMMIT_OPTIONS =
  "m|message= F|file= C|reuse-message= c|reedit-message= t|template= author= date= fixup= squash= trailer= cleanup= " +
  "S|gpg-sign? u|untracked-files? a|all amend n|no-verify short|porcelain|dry-run";
const PUSH_OPTIONS =
  "o|push-option= recurse-submodules= repo= receive-pack|exec= n|dry-run d|delete all|branches mirror tags";

const TRUE_IN_GIT = /^(true|yes|on|1)$/i;
const EVERY_BRANCH_REFSPEC = /^\+?(:$|refs\/(heads\/)?\*)/;

/** A subcommand that makes or sends commits, unless it is a dry run or only steers. */
const subcommand =
  (spec: string, emitEffects: (call: Call, given: Options) => void): Program =>
  (call) => {
    const given = parseOptions(call.args, `${spec} no-verify verify dry-run h|help`);
    if (given.has("dry-run", "help")) return;
    if (given.has("no-verify")) call.emit({ kind: "skip-hooks", what: "--no-verify" });
    if (call.name !== "commit" && call.name !== "push") call.scope.shared.movesTree = true;
    if (!given.has(...STEERING)) emitEffects(call, given);
  };

function commit({ emit, scope }: Call, given: Options): void {
  // Read as the whole folder, since a listing would leave out deleted files.
  const specs = given.operands.map((spec) => (EXCLUDING.test(spec) ? "." : spec));
  const paths = pathspecs(scope, specs).map((path) => resolve(scope.cwd, path));
  emit({ kind: "commit", paths, all: given.has("all"), amend: given.has("amend") });
}

const withFetchHeadResolved = ({ shared, cwd }: Scope, revisions: string[]) =>
  revisions.flatMap((name) => (name === "FETCH_HEAD" ? (shared.fetched.get(cwd) ?? name) : name));

function merge({ emit, scope }: Call, { operands }: Options): void {
  emit({ kind: "integrate", via: "merge", from: withFetchHeadResolved(scope, operands) });
}

function pull({ emit }: Call, { operands: [remote, ...branches] }: Options): void {
  emit({ kind: "integrate", via: "merge", from: fetchedFrom(remote, branches) });
}

function rebase({ emit, scope, script }: Call, given: Options): void {
  const [upstream, branch] = given.operands;
  if (branch) emit({ kind: "switch", branch, create: false });
  const onto = given.get("onto") ?? upstream ?? (given.has("root") ? UNKNOWN : undefined);
  emit({ kind: "integrate", via: "rebase", from: withFetchHeadResolved(scope, onto ? [onto] : []) });
  for (const command of given.all("exec")) script(command, fork(scope));
}

const replay = ({ emit }: Call) => emit({ kind: "integrate", via: "replay", from: [] });

function subtree(call: Call, { operands: [verb, remote, branch] }: Options): void {
  if (verb === "push") call.emit({ kind: "push", remote, refspecs: [`HEAD:${branch}`] });
  else if (verb !== "split") replay(call);
}

function push({ emit, scope }: Call, { operands, has }: Options): void {
  const [remote, ...typed] = operands;
  const named = typed.length > 0 || has("tags") ? typed : configuredPush(scope, remote);
  const refspecs = named.flatMap((spec, at) => {
    if (spec === "tag") return [];
    if (has("delete")) return `:${spec}`;
    return named[at - 1] === "tag" ? `refs/tags/${spec}` : spec;
  });
  if (has("branches", "mirror") || refspecs.some((spec) => EVERY_BRANCH_REFSPEC.test(spec))) {
    emit({ kind: "push", remote, refspecs: [], every: "branch" });
    return;
  }
  if (has("tags")) emit({ kind: "push", remote, refspecs: [], every: "tag" });
  const force = has("f", "force", "force-with-lease");
  if (refspecs.length > 0 || !has("tags")) emit({ kind: "push", remote, refspecs, force });
}

/** What a push that names no ref sends, if the command itself has set that. */
function configuredPush({ shared: { settings } }: Scope, remote = "origin"): string[] {
  const remoteSetting = (key: string) => settings.get(`remote.${remote.toLowerCase()}.${key}`);
  if (TRUE_IN_GIT.test(remoteSetting("mirror") ?? "")) return [":"];
  const refspec = remoteSetting("push");
  if (refspec) return [refspec];
  const mode = settings.get("push.default");
  if (mode === "matching") return [":"];
  return mode === "upstream" ? [`HEAD:${UNKNOWN}`] : [];
}

export const HISTORY = byName<Program>({
  commit: subcommand(COMMIT_OPTIONS, commit),
  merge: subcommand(MERGE_OPTIONS, merge),
  pull: subcommand(`${MERGE_OPTIONS} r|rebase?`, pull),
  rebase: subcommand(REBASE_OPTIONS, rebase),
  "cherry-pick revert am commit-tree fast-import filter-branch filter-repo": subcommand(STEERING_OPTIONS, replay),
  "push send-pack": subcommand(PUSH_OPTIONS, push),
  subtree: subcommand("P|prefix= m|message=", subtree),
});

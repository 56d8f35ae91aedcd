import { UNKNOWN } from "../effects.ts";
import { resolve } from "../files.ts";
import { type Options, parseOptions } from "../options.ts";
import { byName, type Call, fork, type Program, type Scope } from "../scope.ts";
import { EXCLUDING, fetchedFrom, pathspecs } from "./queries.ts";

const SEQUENCER = "continue skip abort quit edit-todo show-current-patch";
const MERGING = `${SEQUENCER} m|message= F|file= s|strategy= X|strategy-option= S|gpg-sign? into-name= depth=`;

/** A subcommand that makes or sends commits, unless it is a dry run or only steers an operation already judged. */
const making =
  (spec: string, effects: (call: Call, given: Options) => void): Program =>
  (call) => {
    const given = parseOptions(call.args, `${spec} no-verify verify dry-run h|help`);
    if (given.has("dry-run", "help")) return;
    if (given.has("no-verify")) call.emit({ kind: "skip-hooks", what: "--no-verify" });
    if (call.name !== "commit" && call.name !== "push") call.scope.shared.movesTree = true;
    if (!given.has(...SEQUENCER.split(" "))) effects(call, given);
  };

const COMMIT =
  "m|message= F|file= C|reuse-message= c|reedit-message= t|template= author= date= fixup= squash= trailer= cleanup= " +
  "S|gpg-sign? u|untracked-files? a|all amend n|no-verify short|porcelain|dry-run";

/** What a push that names no ref sends, if the command itself has set that. */
function configuredPush({ shared: { settings } }: Scope, remote = "origin"): string[] {
  const of = (key: string) => settings.get(`remote.${remote.toLowerCase()}.${key}`);
  const mode = settings.get("push.default");
  if (/^(true|yes|on|1)$/i.test(of("mirror") ?? "")) return [":"];
  const refspec = of("push") ?? (mode === "matching" ? ":" : mode === "upstream" ? `HEAD:${UNKNOWN}` : undefined);
  return refspec ? [refspec] : [];
}

const revisions = ({ shared, cwd }: Scope, names: string[]) =>
  names.flatMap((name) => (name === "FETCH_HEAD" && shared.fetched.get(cwd)) || name);

const push = making(
  "o|push-option= recurse-submodules= repo= receive-pack|exec= n|dry-run d|delete all|branches mirror tags",
  ({ emit, scope }, given) => {
    const [remote, ...typed] = given.operands;
    const named = typed.length > 0 || given.has("tags") ? typed : configuredPush(scope, remote);
    const refspecs = named.flatMap((spec, at) => {
      if (spec === "tag") return [];
      return given.has("delete") ? `:${spec}` : named[at - 1] === "tag" ? `refs/tags/${spec}` : spec;
    });
    if (given.has("branches", "mirror") || refspecs.some((spec) => /^\+?(:$|refs\/(heads\/)?\*)/.test(spec))) {
      return emit({ kind: "push", remote, refspecs: [], every: "branch" });
    }
    if (given.has("tags")) emit({ kind: "push", remote, refspecs: [], every: "tag" });
    const force = given.has("f", "force", "force-with-lease");
    if (refspecs.length > 0 || !given.has("tags")) emit({ kind: "push", remote, refspecs, force });
  },
);

export const HISTORY = byName<Program>({
  commit: making(COMMIT, ({ emit, scope }, given) => {
    // Read as the whole folder, since a listing would leave out deleted files.
    const specs = given.operands.map((spec) => (EXCLUDING.test(spec) ? "." : spec));
    const paths = pathspecs(scope, specs).map((path) => resolve(scope.cwd, path));
    emit({ kind: "commit", paths, all: given.has("all"), amend: given.has("amend") });
  }),
  merge: making(MERGING, ({ emit, scope }, { operands }) =>
    emit({ kind: "integrate", via: "merge", from: revisions(scope, operands) }),
  ),
  pull: making(`${MERGING} r|rebase?`, ({ emit }, { operands: [remote, ...branches] }) => {
    emit({ kind: "integrate", via: "merge", from: fetchedFrom(remote, branches) });
  }),
  rebase: making(`${SEQUENCER} onto= x|exec= s|strategy= X|strategy-option= S|gpg-sign? root`, (call, given) => {
    const [upstream = given.has("root") ? UNKNOWN : undefined, branch] = given.operands;
    if (branch) call.emit({ kind: "switch", branch, create: false });
    const onto = given.get("onto") ?? upstream;
    call.emit({ kind: "integrate", via: "rebase", from: revisions(call.scope, onto ? [onto] : []) });
    for (const command of given.all("exec")) call.script(command, fork(call.scope));
  }),
  "cherry-pick revert am commit-tree fast-import filter-branch filter-repo": making(SEQUENCER, ({ emit }) =>
    emit({ kind: "integrate", via: "replay", from: [] }),
  ),
  "push send-pack": push,
  subtree: making("P|prefix= m|message=", ({ emit }, { operands: [verb, remote, branch] }) => {
    if (verb === "push") emit({ kind: "push", remote, refspecs: [`HEAD:${branch}`] });
    else if (verb !== "split") emit({ kind: "integrate", via: "replay", from: [] });
  }),
});

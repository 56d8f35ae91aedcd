import { extname } from "node:path";
import { forkPoint, remoteDefaultBranch } from "../git/base.ts";
import type { Repository } from "../git/locate.ts";
import { operationInProgress, resolveCommit } from "../git/refs.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { ignoredAmong } from "../git/status.ts";
import { overlay, readFromTree, storeText } from "../git/trees.ts";
import { awaitsPerson, readClaim } from "../ledger/claims.ts";
import { sourceLines } from "../proof/edits.ts";
import { isTestFile } from "../ticket/config/paths.ts";
import { hasPass } from "../ticket/state.ts";
import { once } from "../util/once.ts";
import { isScaffold, reviewStanding } from "../workspace/content.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { RuleFacts } from "./rules/rule.ts";
import { isKnown } from "./shell/effects.ts";

export const gitList = (repo: Repository, ...args: string[]): string[] =>
  splitNul(tryGit(repo, args, { env: { GIT_LITERAL_PATHSPECS: "1" } }) ?? "");

const gitLines = (repo: Repository, ...args: string[]) => (tryGit(repo, args) ?? "").split("\n").filter(Boolean);

/** `written` holds the paths that the call writes, so that git is asked about all of them at once. */
export function factsOf(workspace: Workspace, written: string[] = []): RuleFacts {
  const { repo, branch, state, config } = workspace;
  // A name with no extension may be a folder about to be made, which a pattern such as `dist/` would cover.
  const probes = (path: string) => (extname(path) ? [path] : [path, `${path}/_`]);
  const ignored = once(() => new Set(ignoredAmong(repo, written.flatMap(probes))));
  const tracked = once(() => new Set(gitList(repo, "ls-files", "-z")));
  const conflicted = once(() => {
    // A conflict stays open to edits after `git add`, until the operation ends.
    const entries = gitList(
      repo,
      "ls-files",
      "-z",
      "--unmerged",
      ...(operationInProgress(repo) ? ["--resolve-undo"] : []),
    );
    return new Set(entries.map((entry) => entry.slice(entry.indexOf("\t") + 1)));
  });
  const remotes = once(() => gitLines(repo, "remote"));
  const commitOf = (revision: string) => (isKnown(revision) ? resolveCommit(repo, revision) : undefined);

  function branchOf(revision: string) {
    const tracking = /^(?:HEAD)?(.*)@\{u(?:pstream)?\}$/.exec(revision);
    if (tracking) return { name: tracking[1] || (branch ?? ""), remote: true };
    const short = revision.replace(/^(refs\/)?(heads|remotes)\//, "");
    const remote = short.includes("/") ? remotes().find((name) => short.startsWith(`${name}/`)) : undefined;
    if (!remote) return { name: short, remote: false };
    const name = short.slice(remote.length + 1).replace(/^refs\/heads\//, "");
    return { name: name === "HEAD" ? (remoteDefaultBranch(repo) ?? name) : name, remote: true };
  }
  const protectedRefs = once(() =>
    gitLines(repo, "for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes")
      .map((ref) => ({ ref, ...branchOf(ref) }))
      .filter(({ name }) => workspace.isProtected(name)),
  );
  const refs = (wanted: (ref: { name: string; remote: boolean }) => boolean) =>
    protectedRefs()
      .filter(wanted)
      .map(({ ref }) => ref);

  return {
    ...{ branch, state, config, paused: workspace.paused, bootstrap: workspace.worktreeState.bootstrap, branchOf },
    unattended: Boolean(repo.env.PAWL_UNATTENDED),
    awaitsPerson: () => state !== undefined && awaitsPerson(state, readClaim(repo, state.id)),
    kindOf: (path) => workspace.kindOf(path),
    isProtected: (name) => workspace.isProtected(name),
    isIgnored: (path) => probes(path).some((probe) => ignored().has(probe)),
    isTracked: (path) => tracked().has(path),
    isConflicted: (path) => conflicted().has(path),
    textIn: (tree, path) => readFromTree(repo, tree, path)?.toString(),
    sourceLinesWith: (tree, path, text) => {
      const change = { path, mode: "100644", object: storeText(repo, text) };
      return sourceLines(workspace, tree, overlay(repo, workspace.fingerprint(), [change]));
    },
    isMidOperation: () => operationInProgress(repo) !== undefined,
    hasPassingRun: () => state !== undefined && hasPass(state, workspace.fingerprint()),
    hasCommittedTests: () =>
      gitList(repo, "ls-tree", "-r", "-z", "--name-only", "HEAD").some((path) => isTestFile(path, config)),
    isScaffold: (revision) =>
      workspace.worktreeState.scaffold !== undefined && isScaffold(workspace, revision && (commitOf(revision) ?? "")),
    hasUnpushedParent: () =>
      Boolean(state?.stack?.below.length) &&
      gitLines(repo, "rev-list", "-1", forkPoint(workspace.repo, workspace.ticket), "--not", "--remotes").length > 0,
    outgoing: (revision) => {
      const commit = commitOf(revision);
      const log = ["log", "-z", "--format=", "--name-only", "--no-renames", "--cc"];
      return commit ? gitList(repo, ...log, commit, "--not", ...refs(({ remote }) => remote)) : [];
    },
    isRelease: (revision, target) => {
      const commit = commitOf(revision);
      const beyond = (known: string[]) =>
        gitLines(repo, "rev-list", "-1", "--no-merges", `${commit}`, "--not", ...known).length > 0;
      return (
        commit !== undefined &&
        beyond(refs(({ name, remote }) => remote && name === target)) &&
        !beyond(refs(({ name, remote }) => remote || name !== target))
      );
    },
    standing: (revision) => {
      const commit = commitOf(revision);
      return commit ? reviewStanding(workspace, commit, commit) : "changed";
    },
  };
}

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

const UPSTREAM_OF = /^(?:HEAD)?(.*)@\{u(?:pstream)?\}$/;
const REF_PREFIX = /^(refs\/)?(heads|remotes)\//;

/** A name with no extension may be a folder about to be made, which a pattern such as `dist/` would cover. */
const namesToCheck = (path: string) => (extname(path) ? [path] : [path, `${path}/_`]);

const commitOf = (repo: Repository, revision: string) =>
  isKnown(revision) ? resolveCommit(repo, revision) : undefined;

/** `written` holds the paths that the call writes, so that git is asked about all of them at once. */
export function factsOf(workspace: Workspace, written: string[] = []): RuleFacts {
  const { repo, branch, state, config } = workspace;
  return {
    branch,
    state,
    config,
    paused: workspace.paused,
    bootstrap: workspace.worktreeState.bootstrap,
    unattended: Boolean(repo.env.PAWL_UNATTENDED),
    awaitsPerson: () => state !== undefined && awaitsPerson(state, readClaim(repo, state.id)),
    hasPassingRun: () => state !== undefined && hasPass(state, workspace.fingerprint()),
    isMidOperation: () => operationInProgress(repo) !== undefined,
    isScaffold: (revision) => {
      if (workspace.worktreeState.scaffold === undefined) return false;
      return isScaffold(workspace, revision && (commitOf(repo, revision) ?? ""));
    },
    ...fileFacts(workspace, written),
    ...branchFacts(workspace),
  };
}

function fileFacts(workspace: Workspace, written: string[]) {
  const { repo, config } = workspace;
  const ignored = once(() => new Set(ignoredAmong(repo, written.flatMap(namesToCheck))));
  const tracked = once(() => new Set(gitList(repo, "ls-files", "-z")));
  const conflicted = once(() => {
    // A conflict stays open to edits after `git add`, until the operation ends.
    const resolvedToo = operationInProgress(repo) ? ["--resolve-undo"] : [];
    const entries = gitList(repo, "ls-files", "-z", "--unmerged", ...resolvedToo);
    return new Set(entries.map((entry) => entry.slice(entry.indexOf("\t") + 1)));
  });
  return {
    kindOf: (path) => workspace.kindOf(path),
    isIgnored: (path) => namesToCheck(path).some((name) => ignored().has(name)),
    isTracked: (path) => tracked().has(path),
    isConflicted: (path) => conflicted().has(path),
    textIn: (tree, path) => readFromTree(repo, tree, path)?.toString(),
    sourceLinesWith: (tree, path, text) => {
      const change = { path, mode: "100644", object: storeText(repo, text) };
      return sourceLines(workspace, tree, overlay(repo, workspace.fingerprint(), [change]));
    },
    hasCommittedTests: () =>
      gitList(repo, "ls-tree", "-r", "-z", "--name-only", "HEAD").some((path) => isTestFile(path, config)),
  } satisfies Partial<RuleFacts>;
}

function branchFacts(workspace: Workspace) {
  const { repo, branch, state } = workspace;
  const remotes = once(() => gitLines(repo, "remote"));

  function branchOf(revision: string) {
    const tracking = UPSTREAM_OF.exec(revision);
    if (tracking) return { name: tracking[1] || (branch ?? ""), remote: true };
    const short = revision.replace(REF_PREFIX, "");
    const remote = short.includes("/") ? remotes().find((name) => short.startsWith(`${name}/`)) : undefined;
    if (!remote) return { name: short, remote: false };
    const name = short.slice(remote.length + 1).replace(/^refs\/heads\//, "");
    return { name: name === "HEAD" ? (remoteDefaultBranch(repo) ?? name) : name, remote: true };
  }

  const protectedBranches = once(() =>
    gitLines(repo, "for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes")
      .map((ref) => ({ ref, ...branchOf(ref) }))
      .filter(({ name }) => workspace.isProtected(name)),
  );
  const protectedRefs = (isWanted: (branch: { name: string; remote: boolean }) => boolean) =>
    protectedBranches()
      .filter(isWanted)
      .map(({ ref }) => ref);

  return {
    branchOf,
    isProtected: (name) => workspace.isProtected(name),
    hasUnpushedParent: () => {
      if (!state?.stack?.below.length) return false;
      return gitLines(repo, "rev-list", "-1", forkPoint(repo, state), "--not", "--remotes").length > 0;
    },
    outgoing: (revision) => {
      const commit = commitOf(repo, revision);
      if (!commit) return [];
      const pushed = protectedRefs(({ remote }) => remote);
      return gitList(repo, "log", "-z", "--format=", "--name-only", "--no-renames", "--cc", commit, "--not", ...pushed);
    },
    isRelease: (revision, target) => {
      const commit = commitOf(repo, revision);
      if (!commit) return false;
      const goesBeyond = (refs: string[]) =>
        gitLines(repo, "rev-list", "-1", "--no-merges", commit, "--not", ...refs).length > 0;
      const remoteTarget = protectedRefs(({ name, remote }) => remote && name === target);
      const allButLocalTarget = protectedRefs(({ name, remote }) => remote || name !== target);
      return goesBeyond(remoteTarget) && !goesBeyond(allButLocalTarget);
    },
    standing: (revision) => {
      const commit = commitOf(repo, revision);
      return commit ? reviewStanding(workspace, commit, commit) : "changed";
    },
  } satisfies Partial<RuleFacts>;
}

import { branchExists, resolveCommit } from "../git/refs.ts";
import { tryGit } from "../git/run.ts";
import { once } from "../util/once.ts";
import type { Scan } from "../util/secrets/report.ts";
import type { Action, PushAction } from "./rules/action.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import { type TouchedWorktree, viewOf } from "./worktrees.ts";

type Push = Extract<Effect, { kind: "push" }>;

/** `branch` is the one whose ticket decides, which need not be the one checked out. */
export type ActionOnBranch = { action: Action; branch: string | undefined };

/** As `git rev-list` names them. */
const EVERY = new Map([
  ["every branch", "--branches"],
  ["every tag", "--tags"],
]);

export function pushOf(
  worktree: TouchedWorktree,
  via: PushAction["via"],
  source: string,
  target: string,
  force = false,
): ActionOnBranch {
  const branch =
    source !== worktree.branch && isKnown(source) && branchExists(worktree.repo, source) ? source : worktree.branch;
  const pending = worktree.commits.filter((commit) => commit.branch === branch).map(({ action }) => action);
  const secrets = once(() => scanPushed(worktree, branch, EVERY.get(source) ?? (via === "tag" ? target : source)));
  return { branch, action: { kind: "push", via, source, target, force, pending, secrets } };
}

async function scanPushed(worktree: TouchedWorktree, branch: string | undefined, revision: string): Promise<Scan> {
  const { scanOutgoing } = await import("../workspace/outgoing.ts");
  const view = await viewOf(worktree, branch);
  // A branch or a tag that the same call makes is not there yet, and most often starts at HEAD.
  const pushed = [...EVERY.values()].includes(revision)
    ? revision
    : (isKnown(revision) && resolveCommit(worktree.repo, revision)) || resolveCommit(worktree.repo, "HEAD");
  return pushed && view && "workspace" in view ? scanOutgoing(view.workspace, pushed) : { found: [], unscanned: [] };
}

/** One action for each ref that a push would change. */
export function pushActions({ refspecs, every, force }: Push, worktree: TouchedWorktree): ActionOnBranch[] {
  const { repo, branch } = worktree;
  if (every) return [pushOf(worktree, every === "tag" ? "tag" : "every-branch", `every ${every}`, "")];
  if (refspecs.length === 0) {
    const mode = tryGit(repo, ["config", "push.default"]);
    if (mode === "matching")
      return pushActions({ kind: "push", dir: repo.root, after: [], refspecs, every: "branch" }, worktree);
    const target = branch && tryGit(repo, ["for-each-ref", "--format=%(push:lstrip=3)", `refs/heads/${branch}`]);
    return [pushOf(worktree, "branch", branch ?? "HEAD", target || (branch ?? "HEAD"), force)];
  }
  const named = (ref: string) =>
    ref === "HEAD" || ref === "@" ? (branch ?? "HEAD") : ref.replace(/^(refs\/)?heads\//, "");
  return refspecs.map((refspec) => {
    const [source = "", target = source] = refspec.replace(/^\+/, "").split(":").map(named);
    if (!isKnown(target))
      return { branch, action: { kind: "unclear", what: "what it pushes is only known once it runs" } };
    if (isTag(worktree, target) && !refspec.includes("heads/"))
      return pushOf(worktree, "tag", `the tag ${target}`, target);
    if (!source) return { branch, action: { kind: "delete-branch", branch: target, remote: true } };
    return pushOf(worktree, "branch", source, target, force || refspec.startsWith("+"));
  });
}

function isTag({ repo, tags, branch }: TouchedWorktree, name: string): boolean {
  if (name.startsWith("refs/tags/")) return true;
  if (name === branch || branchExists(repo, name)) return false;
  return tags.includes(name) || /^v?\d+\.\d/.test(name) || resolveCommit(repo, `refs/tags/${name}`) !== undefined;
}

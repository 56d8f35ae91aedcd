import type { Repository } from "../git/locate.ts";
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

type Pushed = Pick<PushAction, "via" | "source" | "target"> & {
  force?: boolean | undefined;
  /** The option with which `git rev-list` names all that is pushed, if that is more than one ref. */
  every?: "--branches" | "--tags";
};

const VERSION_NUMBER = /^v?\d+\.\d/;
const BRANCH_PREFIX = /^(refs\/)?heads\//;

export function pushOf(worktree: TouchedWorktree, pushed: Pushed): ActionOnBranch {
  const { via, source, target, force = false } = pushed;
  const isOtherBranch = source !== worktree.branch && isKnown(source) && branchExists(worktree.repo, source);
  const branch = isOtherBranch ? source : worktree.branch;
  const pending = worktree.commits.filter((commit) => commit.branch === branch).map(({ action }) => action);
  const secrets = once(() => scanPushed(worktree, branch, pushed));
  return { branch, action: { kind: "push", via, source, target, force, pending, secrets } };
}

function commitPushed(repo: Repository, { via, source, target }: Pushed): string | undefined {
  const revision = via === "tag" ? target : source;
  const commit = isKnown(revision) ? resolveCommit(repo, revision) : undefined;
  // A branch or a tag that the same call makes is not there yet, and most often starts at HEAD.
  return commit ?? resolveCommit(repo, "HEAD");
}

async function scanPushed(worktree: TouchedWorktree, branch: string | undefined, pushed: Pushed): Promise<Scan> {
  const { scanOutgoing } = await import("../workspace/outgoing.ts");
  const view = await viewOf(worktree, branch);
  const revision = pushed.every ?? commitPushed(worktree.repo, pushed);
  if (!revision || !view || "error" in view) return { found: [], unscanned: [] };
  return scanOutgoing(view.workspace, revision);
}

const EVERY: Record<"branch" | "tag", Pushed> = {
  branch: { via: "every-branch", source: "every branch", target: "", every: "--branches" },
  tag: { via: "tag", source: "every tag", target: "", every: "--tags" },
};

/** One action for each ref that a push would change. */
export function pushActions({ refspecs, every, force }: Push, worktree: TouchedWorktree): ActionOnBranch[] {
  if (every) return [pushOf(worktree, EVERY[every])];
  if (refspecs.length === 0) return [pushOf(worktree, pushedByDefault(worktree, force))];
  return refspecs.map((refspec) => refspecAction(refspec, worktree, force));
}

function pushedByDefault({ repo, branch }: TouchedWorktree, force: boolean | undefined): Pushed {
  if (tryGit(repo, ["config", "push.default"]) === "matching") return EVERY.branch;
  const source = branch ?? "HEAD";
  const configured = branch && tryGit(repo, ["for-each-ref", "--format=%(push:lstrip=3)", `refs/heads/${branch}`]);
  return { via: "branch", source, target: configured || source, force };
}

function refspecAction(refspec: string, worktree: TouchedWorktree, force: boolean | undefined): ActionOnBranch {
  const { branch } = worktree;
  const named = (ref: string) => (ref === "HEAD" || ref === "@" ? (branch ?? "HEAD") : ref.replace(BRANCH_PREFIX, ""));
  const [source = "", target = source] = refspec.replace(/^\+/, "").split(":").map(named);
  if (!isKnown(target))
    return { branch, action: { kind: "unclear", what: "what it pushes is only known once it runs" } };
  if (isTag(worktree, target) && !refspec.includes("heads/"))
    return pushOf(worktree, { via: "tag", source: `the tag ${target}`, target });
  if (!source) return { branch, action: { kind: "delete-branch", branch: target, remote: true } };
  return pushOf(worktree, { via: "branch", source, target, force: force || refspec.startsWith("+") });
}

function isTag({ repo, tags, branch }: TouchedWorktree, name: string): boolean {
  if (name.startsWith("refs/tags/")) return true;
  if (name === branch || branchExists(repo, name)) return false;
  return tags.includes(name) || VERSION_NUMBER.test(name) || resolveCommit(repo, `refs/tags/${name}`) !== undefined;
}

import { isAbsolute } from "node:path";
import { locateRepository, type Repository } from "../git/locate.ts";
import { currentBranch } from "../git/refs.ts";
import { PawlError } from "../util/errors.ts";
import { workspaceOn } from "../workspace/open.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { CallEffects } from "./call-effects.ts";
import { contains } from "./disk.ts";
import { factsOf } from "./facts.ts";
import type { Action, CommitAction } from "./rules/action.ts";
import type { RuleFacts } from "./rules/rule.ts";
import type { PawlCall } from "./shell/effects.ts";

export type Staging = { paths: string[]; trackedOnly: boolean; force?: boolean };

/** A worktree, and what the call has done in it so far. */
export interface TouchedWorktree {
  repo: Repository;
  root: string;
  /** False if the call has yet to make it. `repo` is then the worktree that it is made from. */
  exists: boolean;
  branch: string | undefined;
  previousBranch?: string;
  written: string[];
  /** Folders that a formatter or an archive went over: the first file of code there, and the `pawl` calls before. */
  sweeps: { first(): string | undefined; after: readonly PawlCall[] }[];
  staged: Staging[];
  commits: { branch: string | undefined; action: CommitAction }[];
  tags: string[];
  views: Map<string | undefined, BranchView | undefined>;
}

/** A worktree with one branch checked out. `error` is why Pawl, though switched on, cannot read it. */
export type BranchView = { repo: Repository } & ({ workspace: Workspace; facts: RuleFacts } | { error: PawlError });

/** Resolves the repository for each action, since one call can touch several. */
export class TouchedWorktrees {
  private readonly existing = new Map<string, TouchedWorktree>();
  private readonly planned = new Map<string, TouchedWorktree | undefined>();
  readonly env: NodeJS.ProcessEnv;

  constructor(env: NodeJS.ProcessEnv) {
    this.env = env;
  }

  /** `path` is a real path. */
  at(path: string): TouchedWorktree | undefined {
    if (!isAbsolute(path)) return undefined;
    for (const [root, worktree] of this.planned) if (contains(root, path)) return worktree;
    const repo = locateRepository(path, this.env);
    if (!repo) return undefined;
    const worktree = this.existing.get(repo.root) ?? untouched(repo, repo.root, currentBranch(repo));
    this.existing.set(repo.root, worktree);
    return worktree;
  }

  /** A worktree of `repo` that the call makes at `root`, or without `repo` a new repository. */
  plan(root: string, repo?: Repository, branch?: string): void {
    this.planned.set(root, repo && untouched(repo, root, branch));
  }
}

function untouched(repo: Repository, root: string, branch: string | undefined): TouchedWorktree {
  return {
    repo,
    root,
    exists: root === repo.root,
    branch,
    written: [],
    sweeps: [],
    staged: [],
    commits: [],
    tags: [],
    views: new Map(),
  };
}

/** Undefined where Pawl is off. */
export async function viewOf(worktree: TouchedWorktree, branch = worktree.branch): Promise<BranchView | undefined> {
  const { repo, views } = worktree;
  if (views.has(branch)) return views.get(branch);
  try {
    const workspace = await workspaceOn(repo, branch);
    views.set(branch, workspace && { repo, workspace, facts: factsOf(workspace, worktree.written) });
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    views.set(branch, { repo, error });
  }
  return views.get(branch);
}

export type PlacedAction = { action: Action; view: BranchView };

/** What placing one effect needs to know of the whole call. */
export interface CallContext {
  worktrees: TouchedWorktrees;
  /** Where the conversation works: it answers for whatever has no repository of its own. */
  home(): Promise<BranchView | undefined>;
  controlsOutside(): string[];
  call: CallEffects;
}

import { isAbsolute } from "node:path";
import { locateRepository, type Repository } from "../git/locate.ts";
import { currentBranch } from "../git/refs.ts";
import { PawlError } from "../util/errors.ts";
import { workspaceOn } from "../workspace/open.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { outsideControls } from "./controls.ts";
import { within } from "./disk.ts";
import { factsOf } from "./facts.ts";
import type { CallEffects } from "./reading.ts";
import type { Action, CommitAction } from "./rules/action.ts";
import type { RuleFacts } from "./rules/rule.ts";
import type { PawlCall } from "./shell/effects.ts";

/** A worktree, and what the call has done in it so far. */
export interface TouchedWorktree {
  repo: Repository;
  /** Not the repository's own root for a worktree that the call has yet to make. */
  root: string;
  branch: string | undefined;
  previousBranch?: string;
  written: string[];
  /** Folders that a formatter or an archive went over: the first file of code there, and the `pawl` calls before. */
  sweeps: { first(): string | undefined; after: readonly PawlCall[] }[];
  staged: { paths: string[]; trackedOnly: boolean; force?: boolean }[];
  commits: { branch: string | undefined; action: CommitAction }[];
  tags: string[];
  views: Map<string | undefined, BranchView | undefined>;
}

/** A site with one branch checked out. `error` is why Pawl, though switched on, cannot read it. */
export type BranchView = { repo: Repository } & ({ workspace: Workspace; facts: RuleFacts } | { error: PawlError });

/** Resolves the repository for each action, since one call can touch several. */
export class TouchedWorktrees {
  private readonly known: TouchedWorktree[] = [];
  private readonly planned = new Map<string, TouchedWorktree | undefined>();
  readonly env: NodeJS.ProcessEnv;

  constructor(env: NodeJS.ProcessEnv) {
    this.env = env;
  }

  /** `path` is a real path. */
  at(path: string): TouchedWorktree | undefined {
    if (!isAbsolute(path)) return undefined;
    for (const [root, site] of this.planned) if (within(root, path) !== undefined) return site;
    const repo = locateRepository(path, this.env);
    if (!repo) return undefined;
    const site = this.known.find(({ root }) => root === repo.root) ?? siteOf(repo, repo.root, currentBranch(repo));
    if (!this.known.includes(site)) this.known.push(site);
    return site;
  }

  /** A worktree of `repo` that the call makes at `root`, or without `repo` a new repository. */
  plan(root: string, repo?: Repository, branch?: string): void {
    this.planned.set(root, repo && siteOf(repo, root, branch));
  }
}

function siteOf(repo: Repository, root: string, branch: string | undefined): TouchedWorktree {
  return { repo, root, branch, written: [], sweeps: [], staged: [], commits: [], tags: [], views: new Map() };
}

/** Undefined where Pawl is off. */
export async function viewOf(site: TouchedWorktree, branch = site.branch): Promise<BranchView | undefined> {
  const { repo, views } = site;
  if (views.has(branch)) return views.get(branch);
  try {
    const workspace = await workspaceOn(repo, branch);
    views.set(branch, workspace && { repo, workspace, facts: factsOf(workspace, site.written) });
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    views.set(branch, { repo, error });
  }
  return views.get(branch);
}

export type PlacedAction = { action: Action; view: BranchView };

export interface CallContext {
  sites: TouchedWorktrees;
  /** Where the conversation works: it answers for whatever has no repository of its own. */
  home(): Promise<BranchView | undefined>;
  isControlOutside(): ReturnType<typeof outsideControls>;
  reading: CallEffects;
}

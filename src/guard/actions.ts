import { tryGit } from "../git/run.ts";
import { startingFolder } from "../host/conventions/environment.ts";
import { ticketIdOn } from "../ledger/layout.ts";
import { exhaustion } from "../ticket/state.ts";
import { once } from "../util/once.ts";
import { listSome } from "../util/text.ts";
import type { CallEffects } from "./call-effects.ts";
import { commitAction } from "./commit-actions.ts";
import { controlsOutside, isHookEntry } from "./controls.ts";
import { destinationOf, list, onDisk } from "./disk.ts";
import { workLostTo } from "./lost-work.ts";
import { type ActionOnBranch, pushActions, pushOf } from "./push-actions.ts";
import type { Action, CommitAction } from "./rules/action.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import { sweepingStage } from "./stage-actions.ts";
import {
  type BranchView,
  type CallContext,
  type PlacedAction,
  type TouchedWorktree,
  type TouchedWorktrees,
  viewOf,
} from "./worktrees.ts";
import { writeActions } from "./write-actions.ts";

/** Every effect but a write happens in the repository that holds its `dir`. */
type RepositoryEffect = Exclude<Effect, { kind: "write" }>;
type BranchEffect = Extract<Effect, { kind: "move-branch" | "delete-branch" }>;

const CHANGES_HISTORY: Effect["kind"][] = [
  "commit",
  "integrate",
  "push",
  "pull-request",
  "move-branch",
  "delete-branch",
];

/** To a later push, a moved branch is a commit of unknown content. */
const REWRITE: CommitAction = {
  kind: "commit",
  via: "replay",
  from: [],
  afterTests: false,
  files: () => undefined,
  written: () => undefined,
};

async function viewAt(path: string | undefined, worktrees: TouchedWorktrees): Promise<BranchView | undefined> {
  const worktree = path ? worktrees.at(destinationOf(path)) : undefined;
  return worktree && viewOf(worktree);
}

/** The worktree that holds `path`, or if Pawl is off there, the one in which the client was started. */
export async function homeView(path: string, worktrees: TouchedWorktrees): Promise<BranchView | undefined> {
  return (await viewAt(path, worktrees)) ?? viewAt(startingFolder(worktrees.env), worktrees);
}

/** Places each effect of a call in its repository, following the branches that the call switches to. */
export async function actionsOf(call: CallEffects, cwd: string, worktrees: TouchedWorktrees): Promise<PlacedAction[]> {
  const context: CallContext = {
    call,
    worktrees,
    home: once(() => homeView(cwd, worktrees)),
    controlsOutside: once(() => controlsOutside(worktrees.env)),
  };
  const placed: PlacedAction[][] = [];
  for (const effect of call.effects) {
    placed.push(effect.kind === "write" ? await writeActions(effect, context) : await place(effect, context));
  }
  if (call.removals?.length) {
    const { removalActions } = await import("./removals.ts");
    placed.push(await removalActions(call.removals, worktrees));
  }
  // A program whose effects are unknown is no rule's business, until the budget is spent.
  const view = call.opaque ? await context.home() : undefined;
  if (view && "facts" in view && exhaustion(view.facts.state))
    placed.push([{ action: { kind: "run-program", what: "its effects are unknown" }, view }]);
  return placed.flat();
}

async function place(effect: RepositoryEffect, { worktrees, home }: CallContext): Promise<PlacedAction[]> {
  const atHome = async (action: Action) => {
    const view = await home();
    return view ? [{ action, view }] : [];
  };
  switch (effect.kind) {
    case "execute":
      return isHookEntry(effect.path) ? atHome({ kind: "run-hook", what: effect.path }) : [];
    case "tamper":
    case "impersonate":
    case "past-limit":
      return atHome(effect);
  }
  if (!isKnown(effect.dir)) {
    if (effect.kind === "pawl" || "what" in effect) return atHome(effect);
    if (!CHANGES_HISTORY.includes(effect.kind)) return [];
    return atHome({ kind: "unclear", what: "its folder is only known once it runs" });
  }

  const dir = onDisk(effect.dir);
  if (effect.kind === "new-repository") {
    if (list(dir).length === 0) worktrees.plan(dir);
    return [];
  }
  const worktree = worktrees.at(dir);
  return worktree ? placeIn(worktree, effect, worktrees) : [];
}

async function placeIn(worktree: TouchedWorktree, effect: RepositoryEffect, worktrees: TouchedWorktrees) {
  const placed = await sweepingStage(effect, worktree);
  // These are no actions in themselves, but change how later ones are judged.
  switch (effect.kind) {
    case "stage":
      worktree.staged.push(effect);
      return placed;
    case "tag":
      worktree.tags.push(effect.name);
      return placed;
    case "switch": {
      const branch = branchNamed(effect.branch, worktree);
      worktree.previousBranch = worktree.branch;
      worktree.branch = branch;
      return placed;
    }
    case "new-worktree":
      if (isKnown(effect.path))
        worktrees.plan(onDisk(effect.path), worktree.repo, branchNamed(effect.branch, worktree));
      return placed;
  }
  const view = await viewOf(worktree);
  if (!view) return [];
  for (const { action, branch } of actionsIn(worktree, effect, view))
    placed.push({ action, view: (await viewOf(worktree, branch)) ?? view });
  return placed;
}

function branchNamed(name: string, worktree: TouchedWorktree): string | undefined {
  if (name === "HEAD" || name === "@") return worktree.branch;
  if (name === "-" || name === "@{-1}")
    return worktree.previousBranch ?? tryGit(worktree.repo, ["rev-parse", "--abbrev-ref", "@{-1}"]);
  return isKnown(name) ? name.replace(/^refs\/heads\//, "") : undefined;
}

function actionsIn(worktree: TouchedWorktree, effect: RepositoryEffect, view: BranchView): ActionOnBranch[] {
  const here = (action: Action) => [{ action, branch: worktree.branch }];
  switch (effect.kind) {
    case "commit":
    case "integrate": {
      if ("error" in view) return here({ kind: "unclear", what: "a commit" });
      const action = commitAction(effect, worktree, view.facts);
      const spelledOut = (revision: string) => (revision === "-" ? (branchNamed("-", worktree) ?? "-") : revision);
      worktree.commits.push({ branch: worktree.branch, action });
      return here({ ...action, from: action.from.map(spelledOut) });
    }
    case "move-branch":
    case "delete-branch":
      return branchActions(effect, worktree);
    case "discard": {
      if (!effect.only) {
        worktree.commits.push({ branch: worktree.branch, action: REWRITE });
        return here(effect);
      }
      const lost = workLostTo(effect.only, worktree, onDisk(effect.dir));
      return lost.length > 0 ? here({ kind: "discard", what: `${effect.what} (changed: ${listSome(lost)})` }) : [];
    }
    case "push":
      return pushActions(effect, worktree);
    case "pull-request": {
      if (effect.verb === "merge") return here({ kind: "merge-pull-request" });
      const withoutOwner = effect.head?.replace(/^.*:/, "");
      const head = branchNamed(withoutOwner ?? "HEAD", worktree) ?? "HEAD";
      return [pushOf(worktree, { via: "pull-request", source: head, target: effect.base ?? head })];
    }
    default:
      return effect.kind === "pawl" || "what" in effect ? here(effect) : [];
  }
}

function branchActions(effect: BranchEffect, worktree: TouchedWorktree): ActionOnBranch[] {
  const branch = branchNamed(effect.branch, worktree);
  if (effect.kind === "move-branch") worktree.commits.push({ branch, action: REWRITE });
  if (!isKnown(effect.branch)) {
    if (effect.kind === "delete-branch" && effect.mergedOnly) return [];
    return [{ action: { kind: "unclear", what: "the branch is only known once it runs" }, branch: worktree.branch }];
  }
  if (!branch) return [];
  const deletesTicketsBranch = effect.kind === "delete-branch" && ticketIdOn(worktree.repo, branch);
  return [{ action: { ...effect, branch }, branch: deletesTicketsBranch ? branch : worktree.branch }];
}

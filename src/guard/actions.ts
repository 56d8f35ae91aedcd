import { tryGit } from "../git/run.ts";
import { startingFolder } from "../host/conventions/environment.ts";
import { ticketIdOn } from "../ledger/layout.ts";
import { exhaustion } from "../ticket/state.ts";
import { once } from "../util/once.ts";
import { listSome } from "../util/text.ts";
import { commitAction } from "./commit-actions.ts";
import { isHookEntry, outsideControls } from "./controls.ts";
import { destinationOf, list } from "./disk.ts";
import { workLostTo } from "./lost-work.ts";
import { type Pushed, pushActions, pushOf } from "./push-actions.ts";
import { type CallEffects, fromShell } from "./reading.ts";
import type { Action, CommitAction } from "./rules/action.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import type { CallContext, PlacedAction } from "./sites.ts";
import { type BranchView, type TouchedWorktree, type TouchedWorktrees, viewOf } from "./sites.ts";
import { sweepingStage } from "./stage-actions.ts";
import { writeActions } from "./write-actions.ts";

type Act = Exclude<Effect, { kind: "write" }>;

/** Places each effect of a call in its repository, following the branches that the call switches to. */
export async function actionsOf(reading: CallEffects, cwd: string, sites: TouchedWorktrees): Promise<PlacedAction[]> {
  const { env } = sites;
  const viewAt = async (dir: string | undefined) => {
    const site = dir && sites.at(destinationOf(dir));
    return site ? viewOf(site) : undefined;
  };
  const home = once(async () => (await viewAt(cwd)) ?? viewAt(startingFolder(env)));
  const setting = { sites, home, reading, isControlOutside: once(() => outsideControls(env)) };
  const located: PlacedAction[][] = [];
  for (const effect of reading.effects) {
    located.push(effect.kind === "write" ? await writeActions(effect, setting) : await locate(effect, setting));
  }
  if (reading.removals?.length)
    located.push(await (await import("./removals.ts")).removalActions(reading.removals, sites));
  // A program whose effects are unknown is no rule's business, until the budget is spent.
  const view = reading.opaque ? await home() : undefined;
  if (view && "facts" in view && exhaustion(view.facts.state))
    located.push([{ action: { kind: "run-program", what: "its effects are unknown" }, view }]);
  return located.flat();
}

async function locate(effect: Act, { sites, home }: CallContext): Promise<PlacedAction[]> {
  const atHome = async (action: Action) => {
    const view = await home();
    return view ? [{ action, view }] : [];
  };
  switch (effect.kind) {
    case "execute":
      return isHookEntry(effect.path, isKnown(effect.path)) ? atHome({ kind: "run-hook", what: effect.path }) : [];
    case "tamper":
    case "impersonate":
    case "past-limit":
      return atHome(effect);
  }
  if (!isKnown(effect.dir)) {
    if (effect.kind === "pawl" || "what" in effect) return atHome(effect);
    const matters = /^(commit|integrate|push|pull-request|move-branch|delete-branch)$/.test(effect.kind);
    return matters ? atHome({ kind: "unclear", what: "its folder is only known once it runs" }) : [];
  }

  const dir = destinationOf(fromShell(effect.dir));
  if (effect.kind === "new-repository" && list(dir).length === 0) sites.plan(dir);
  const site = sites.at(dir);
  if (!site) return [];
  const located: PlacedAction[] = await sweepingStage(effect, site);
  if (track(effect, site, sites)) return located;
  const view = await viewOf(site);
  if (!view) return [];
  for (const { action, branch } of act(effect, site, view))
    located.push({ action, view: (await viewOf(site, branch)) ?? view });
  return located;
}

/** Notes the effects that are no action in themselves, but change how later ones are judged. */
function track(effect: Act, site: TouchedWorktree, sites: TouchedWorktrees): boolean {
  if (effect.kind === "stage") site.staged.push(effect);
  else if (effect.kind === "tag") site.tags.push(effect.name);
  else if (effect.kind === "switch")
    [site.branch, site.previousBranch] = [branchNamed(effect.branch, site), site.branch];
  else if (effect.kind === "new-worktree" && isKnown(effect.path)) {
    sites.plan(destinationOf(fromShell(effect.path)), site.repo, branchNamed(effect.branch, site));
  } else return effect.kind === "new-repository";
  return true;
}

function branchNamed(name: string, site: TouchedWorktree): string | undefined {
  if (name === "HEAD" || name === "@") return site.branch;
  if (name !== "-" && name !== "@{-1}") return isKnown(name) ? name.replace(/^refs\/heads\//, "") : undefined;
  return site.previousBranch ?? tryGit(site.repo, ["rev-parse", "--abbrev-ref", "@{-1}"]);
}

function act(effect: Act, site: TouchedWorktree, view: BranchView): Pushed[] {
  const here = (action: Action) => [{ action, branch: site.branch }];
  switch (effect.kind) {
    case "commit":
    case "integrate": {
      if ("error" in view) return here({ kind: "unclear", what: "a commit" });
      const action = commitAction(effect, site, view.facts);
      const from = action.from.map((revision) => (revision === "-" ? (branchNamed("-", site) ?? "-") : revision));
      site.commits.push({ branch: site.branch, action });
      return here({ ...action, from });
    }
    case "move-branch":
    case "delete-branch": {
      const branch = branchNamed(effect.branch, site);
      if (effect.kind === "move-branch") site.commits.push({ branch, action: REWRITE });
      if (effect.kind === "delete-branch" && effect.mergedOnly && !isKnown(effect.branch)) return [];
      if (!isKnown(effect.branch)) return here({ kind: "unclear", what: "the branch is only known once it runs" });
      if (!branch) return [];
      const isTickets = effect.kind === "delete-branch" && ticketIdOn(site.repo, branch);
      return [{ action: { ...effect, branch }, branch: isTickets ? branch : site.branch }];
    }
    case "discard": {
      if (!effect.only) {
        site.commits.push({ branch: site.branch, action: REWRITE });
        return here(effect);
      }
      const lost = workLostTo(effect.only, site, destinationOf(fromShell(effect.dir)));
      return lost.length > 0 ? here({ kind: "discard", what: `${effect.what} (changed: ${listSome(lost)})` }) : [];
    }
    case "push":
      return pushActions(effect, site);
    case "pull-request": {
      if (effect.verb === "merge") return here({ kind: "merge-pull-request" });
      const head = branchNamed(effect.head?.replace(/^.*:/, "") ?? "HEAD", site) ?? "HEAD";
      return [pushOf(site, "pull-request", head, effect.base ?? head)];
    }
    default:
      return effect.kind === "pawl" || "what" in effect ? here(effect) : [];
  }
}

/** To a later push, a moved branch is a commit of unknown content. */
const REWRITE: CommitAction = {
  ...{ kind: "commit", via: "replay", from: [], afterTests: false },
  ...{ files: () => undefined, written: () => undefined },
};

import { dirname, extname, join } from "node:path";
import { isCode } from "../ticket/config/paths.ts";
import { currentStep } from "../ticket/state.ts";
import { once } from "../util/once.ts";
import { withReplacements } from "./call-effects.ts";
import { isControlInside, reachesControl, UNLISTED_CONTROLS } from "./controls.ts";
import { contains, deletedOnDisk, destinationOf, isAtOrBelow, kindOf, list, onDisk, read, within } from "./disk.ts";
import { gitList } from "./facts.ts";
import type { WriteAction } from "./rules/action.ts";
import { type Effect, isKnown, type PawlCall, UNKNOWN } from "./shell/effects.ts";
import type { ToolCall } from "./tool-call.ts";
import type { CallContext, PlacedAction } from "./worktrees.ts";
import { type BranchView, type TouchedWorktree, type TouchedWorktrees, viewOf } from "./worktrees.ts";

type WriteEffect = Extract<Effect, { kind: "write" }>;

/** How many effects after a write its file may be deleted, and still count as scratch. */
const SCRATCH_LIFE = 20;

/** One write of the shell or a tool, as an action for each file that it reaches in a repository where Pawl is on. */
export async function writeActions(write: WriteEffect, context: CallContext): Promise<PlacedAction[]> {
  const { worktrees, call } = context;
  const { how, content = UNKNOWN } = write;
  const deletes = how === "delete";
  const real = deletes ? deletedOnDisk(write.path) : onDisk(write.path);
  const creates = !kindOf(real);
  if (deletes && creates) return [];
  if (how === "sweep") return sweepActions(write, real, worktrees);
  const action = { kind: "write", how, content, texts: once(() => textsOf(write, real, call.call)) } as const;

  const home = await context.home();
  if (home) {
    const state = join(home.repo.commonDir, "pawl");
    if (deletes && contains(real, state)) return [{ view: home, action: { ...action, path: state, target: "own" } }];
    if (contains(state, real)) return [{ view: home, action: { ...action, path: real, target: "own" } }];
    if (reachesControl(context.controlsOutside(), real, deletes))
      return [{ view: home, action: { ...action, path: real, target: "controls", content: "" } }];
  }
  const deleted = deletes ? await ticketsWorktreeAt(real, worktrees) : undefined;
  if (deleted) return [{ view: deleted, action: { kind: "discard", what: "deleting a ticket's worktree" } }];

  const worktree = worktrees.at(deletes ? dirname(real) : real);
  const view = worktree && (await viewOf(worktree));
  const path = worktree && within(worktree.root, real);
  if (!worktree || !view || path === undefined) return [];
  const unlocked = creates && isScratch(write, call.effects) ? "all" : unlockedBy(write.after, view);
  const placed: PlacedAction[] = [];
  for (const file of filesAt(worktree, path, real, how)) {
    const target = targetOf(file, view);
    if (!target) continue;
    if (target !== "own" && !file.startsWith(".git/")) worktree.written.push(file);
    placed.push({ view, action: { ...action, path: file, target, unlocked, creates } });
  }
  return placed;
}

function textsOf({ how, content = UNKNOWN }: WriteEffect, real: string, call: ToolCall) {
  if (how === "touch") return undefined;
  const before = read(real) ?? "";
  let after = content;
  if (call.kind === "edit") after = withReplacements(before, call.replacements);
  else if (how === "append") after = before + content;
  return isKnown(after) ? { before, after } : undefined;
}

/** The linked worktree whose root is `real`, if a ticket is open in it. */
async function ticketsWorktreeAt(real: string, worktrees: TouchedWorktrees): Promise<BranchView | undefined> {
  if (kindOf(join(real, ".git")) !== "file" || isLink(real)) return undefined;
  const worktree = worktrees.at(real);
  const view = worktree && (await viewOf(worktree));
  return view && "facts" in view && view.facts.state ? view : undefined;
}

const isLink = (real: string) => destinationOf(real) !== real;

/**
 * A formatter or an archive let loose on a folder. Out of turn that is a write of the code there. In a step it most
 * likely changes only what the step has, so it is left to the tree comparison.
 */
async function sweepActions(
  { extensions, after }: WriteEffect,
  real: string,
  worktrees: TouchedWorktrees,
): Promise<PlacedAction[]> {
  const worktree = worktrees.at(real);
  const view = worktree && (await viewOf(worktree));
  const folder = worktree && within(worktree.root, real);
  if (!worktree || !view || folder === undefined || "error" in view) return [];
  const { facts } = view;
  const isSwept = (path: string) =>
    isCode(facts.kindOf(path)) &&
    targetOf(path, view) !== "controls" &&
    (extensions?.includes(extname(path).slice(1)) ?? true);
  const first = once(() => filesAt(worktree, folder, real, "sweep").find(isSwept));
  worktree.sweeps.push({ first, after });
  const path = facts.state?.phase === "implementing" || unlockedBy(after, view) ? undefined : first();
  if (!path) return [];
  worktree.written.push(path);
  const action = { kind: "write", path, target: facts.kindOf(path), how: "sweep", content: "" } as const;
  return [{ view, action: { ...action, texts: () => undefined } }];
}

/** The call soon removes the file again, as in `jq … > a.tmp && mv a.tmp a`, with no test run or commit between. */
function isScratch(write: WriteEffect, effects: Effect[]): boolean {
  const at = effects.indexOf(write);
  for (const later of effects.slice(at + 1, at + SCRATCH_LIFE)) {
    if (later.kind === "write" && later.path === write.path && later.how === "delete") return true;
    if (later.kind !== "write" && later.kind !== "execute") return false;
  }
  return false;
}

function filesAt({ repo }: TouchedWorktree, path: string, real: string, how: WriteEffect["how"]): string[] {
  if (how === "restore" || kindOf(real) !== "folder" || isLink(real)) return [path];
  const unlisted = UNLISTED_CONTROLS.filter((file) => isAtOrBelow(path, file) && kindOf(join(repo.root, file)));
  if (isAtOrBelow(".git", path)) return [...unlisted, path, ...list(real).map((name) => `${path}/${name}`)];
  const listed = gitList(repo, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", path || ".");
  return [...new Set([...unlisted, ...listed])];
}

export function targetOf(path: string, view: BranchView): WriteAction["target"] | undefined {
  if (isControlInside(view.repo, path)) return "controls";
  const kind = "facts" in view ? view.facts.kindOf(path) : "source";
  // The rest of git's folder, such as a stale index.lock, is git's business.
  return path.toLowerCase().startsWith(".git/") && kind !== "own" ? undefined : kind;
}

/** `pawl quick "x" && sed -i …` is judged as it will be once the first half has run. */
function unlockedBy(calls: readonly PawlCall[], view: BranchView): WriteAction["unlocked"] {
  const call = calls.findLast(({ dir }) => isKnown(dir) && contains(view.repo.root, onDisk(dir)));
  const unlocks = call?.traits.unlocks;
  if (unlocks === "everything") return "all";
  if (unlocks === "tests") return "tests";
  const state = "facts" in view ? view.facts.state : undefined;
  if (unlocks !== "first-step" || state?.phase !== "planned") return undefined;
  return currentStep(state)?.mode === "test-first" ? "tests" : "all";
}

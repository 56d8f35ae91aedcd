import { basename, dirname, extname, join } from "node:path";
import { isCode } from "../ticket/config/paths.ts";
import { currentStep } from "../ticket/state.ts";
import { once } from "../util/once.ts";
import { isControlInside, UNLISTED } from "./controls.ts";
import { destinationOf, kindOf, list, read, within } from "./disk.ts";
import { gitList } from "./facts.ts";
import { fromShell } from "./reading.ts";
import type { WriteAction } from "./rules/action.ts";
import { type Effect, isKnown, type PawlCall, UNKNOWN } from "./shell/effects.ts";
import type { CallContext, PlacedAction } from "./sites.ts";
import { type BranchView, type TouchedWorktree, type TouchedWorktrees, viewOf } from "./sites.ts";

type Write = Extract<Effect, { kind: "write" }>;

/** One write of the shell or a tool, as an action for each file that it reaches in a repository where Pawl is on. */
export async function writeActions(
  write: Write,
  { sites, home, isControlOutside, reading }: CallContext,
): Promise<PlacedAction[]> {
  const { how, content = UNKNOWN } = write;
  const given = fromShell(write.path);
  // Deleting a link leaves its target alone.
  const real = how === "delete" ? join(destinationOf(dirname(given)), basename(given)) : destinationOf(given);
  if (how === "delete" && !kindOf(real)) return [];
  if (how === "sweep") return sweepActions(write, real, sites);

  const texts = once(() => {
    const before = read(real) ?? "";
    const after = reading.after?.(before) ?? (how === "append" ? before + content : content);
    return isKnown(after) && how !== "touch" ? { before, after } : undefined;
  });
  const action = (path: string, target: WriteAction["target"]): WriteAction => ({
    kind: "write",
    path,
    target,
    how,
    content,
    texts,
  });

  const base = await home();
  const state = base && join(base.repo.commonDir, "pawl");
  if (base && state && how === "delete" && within(real, state) !== undefined)
    return [{ view: base, action: action(state, "own") }];
  if (base && state && within(state, real) !== undefined) return [{ view: base, action: action(real, "own") }];
  if (base && isControlOutside()(real, how === "delete"))
    return [{ view: base, action: { ...action(real, "controls"), content: "" } }];

  const whole =
    how === "delete" && kindOf(join(real, ".git")) === "file" && destinationOf(real) === real && sites.at(real);
  const doomed = whole && (await viewOf(whole));
  if (doomed && "facts" in doomed && doomed.facts.state)
    return [{ view: doomed, action: { kind: "discard", what: "deleting a ticket's worktree" } }];

  const site = sites.at(how === "delete" ? dirname(real) : real);
  const view = site && (await viewOf(site));
  const path = site && within(site.root, real);
  if (!site || !view || path === undefined) return [];
  const unlocked = !kindOf(real) && isScratch(write, reading.effects) ? "all" : unlockedBy(write.after, view);
  return filesAt(site, path, real, how).flatMap((file) => {
    const target = targetOf(file, view);
    if (target && target !== "own" && !file.startsWith(".git/")) site.written.push(file);
    return target ? [{ view, action: { ...action(file, target), unlocked, creates: !kindOf(real) } }] : [];
  });
}

/**
 * A formatter or an archive let loose on a folder. Out of turn that is a write of the code there. In a step it most
 * likely changes only what the step has, so it is left to the tree comparison.
 */
async function sweepActions(
  { extensions, after }: Write,
  real: string,
  sites: TouchedWorktrees,
): Promise<PlacedAction[]> {
  const site = sites.at(real);
  const view = site && (await viewOf(site));
  const folder = site && within(site.root, real);
  if (!site || !view || folder === undefined || "error" in view) return [];
  const { facts } = view;
  const isSwept = (path: string) =>
    isCode(facts.kindOf(path)) &&
    targetOf(path, view) !== "controls" &&
    (extensions?.includes(extname(path).slice(1)) ?? true);
  const first = once(() => filesAt(site, folder, real, "sweep").find(isSwept));
  site.sweeps.push({ first, after });
  const path = facts.state?.phase === "implementing" || unlockedBy(after, view) ? undefined : first();
  if (!path) return [];
  site.written.push(path);
  const action = { kind: "write", path, target: facts.kindOf(path), how: "sweep", content: "" } as const;
  return [{ view, action: { ...action, texts: () => undefined } }];
}

/** The call soon removes the file again, as in `jq … > a.tmp && mv a.tmp a`, with no test run or commit between. */
function isScratch(write: Write, effects: Effect[]): boolean {
  const at = effects.indexOf(write);
  const end = effects
    .slice(at + 1, at + 20)
    .find((effect) =>
      effect.kind === "write" ? effect.path === write.path && effect.how === "delete" : effect.kind !== "execute",
    );
  return end?.kind === "write";
}

function filesAt({ repo }: TouchedWorktree, path: string, real: string, how: Write["how"]): string[] {
  if (how === "restore" || kindOf(real) !== "folder" || destinationOf(real) !== real) return [path];
  const unlisted = UNLISTED.filter(
    (file) => `${file}/`.startsWith(path && `${path}/`) && kindOf(join(repo.root, file)),
  );
  if (/^\.git(\/|$)/.test(path)) return [...unlisted, path, ...list(real).map((name) => `${path}/${name}`)];
  const listed = gitList(repo, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", path || ".");
  return [...new Set([...unlisted, ...listed])];
}

export function targetOf(path: string, view: BranchView): WriteAction["target"] | undefined {
  if (isControlInside(view.repo, path)) return "controls";
  const kind = "facts" in view ? view.facts.kindOf(path) : "source";
  // The rest of git's folder, such as a stale index.lock, is git's business.
  return /^\.git\//i.test(path) && kind !== "own" ? undefined : kind;
}

/** `pawl quick "x" && sed -i …` is judged as it will be once the first half has run. */
function unlockedBy(calls: readonly PawlCall[], view: BranchView): WriteAction["unlocked"] {
  const call = calls.findLast(
    ({ dir }) => isKnown(dir) && within(view.repo.root, destinationOf(fromShell(dir))) !== undefined,
  );
  const unlocks = call?.traits.unlocks;
  if (unlocks === "everything") return "all";
  if (unlocks === "tests") return "tests";
  const state = "facts" in view ? view.facts.state : undefined;
  if (unlocks !== "first-step" || state?.phase !== "planned") return undefined;
  return currentStep(state)?.mode === "test-first" ? "tests" : "all";
}

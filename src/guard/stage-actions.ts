import { byFolder, readChanges, untrackedFolders } from "../workspace/files/persons-files.ts";
import { destinationOf, kindOf, within } from "./disk.ts";
import { fromShell } from "./reading.ts";
import type { Action } from "./rules/action.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import { type TouchedWorktree, viewOf } from "./sites.ts";

/** Staging a file by name gives it to the ticket. `git add -A` and `git commit -a` would take it with nobody choosing. */
export async function sweepingStage(effect: Effect, site: TouchedWorktree) {
  if (effect.kind !== "stage" && effect.kind !== "commit") return [];
  const given = effect.kind === "commit" && effect.all ? [site.root] : effect.paths;
  const folders = given
    .filter(isKnown)
    .map((path) => destinationOf(fromShell(path)))
    .flatMap((real) => (kindOf(real) === "folder" ? (within(site.root, real) ?? []) : []))
    .map((folder) => folder && `${folder}/`);
  const matched = (effect.kind === "stage" ? (effect.matched ?? []) : []).flatMap(
    (path) => within(site.root, destinationOf(fromShell(path))) ?? [],
  );
  const view = folders.length + matched.length > 0 && site.root === site.repo.root ? await viewOf(site) : undefined;
  if (!view || "error" in view || !view.workspace.work) return [];

  const { workspace } = view;
  const takesUntracked = effect.kind === "stage" && !effect.trackedOnly;
  const files = () => {
    // Naming a folder that is the person's as a whole is a choice too.
    const sweeps = folders.filter((folder) => !untrackedFolders(workspace).some((whole) => folder.startsWith(whole)));
    const isSwept = (path: string) =>
      sweeps.some((folder) => path.startsWith(folder)) || matched.some((each) => `${path}/`.startsWith(`${each}/`));
    const swept = readChanges(workspace).leftAlone.filter(
      ({ path, untracked }) => (takesUntracked || !untracked) && isSwept(path),
    );
    return byFolder(
      workspace,
      swept.map(({ path }) => path),
    );
  };
  return [{ view, action: { kind: "stage-folder", files } satisfies Action }];
}

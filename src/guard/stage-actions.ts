import { byFolder, readChanges, untrackedFolders } from "../workspace/files/persons-files.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { isAtOrBelow, kindOf, onDisk, within } from "./disk.ts";
import { type Effect, isKnown } from "./shell/effects.ts";
import { type PlacedAction, type TouchedWorktree, viewOf } from "./worktrees.ts";

/** What a command stages without naming each file. Paths are relative to the worktree. */
type Sweep = { folders: string[]; matched: string[]; takesUntracked: boolean };

/** Staging a file by name gives it to the ticket. `git add -A` and `git commit -a` would take it with nobody choosing. */
export async function sweepingStage(effect: Effect, worktree: TouchedWorktree): Promise<PlacedAction[]> {
  if ((effect.kind !== "stage" && effect.kind !== "commit") || !worktree.exists) return [];
  const inside = (real: string) => within(worktree.root, real) ?? [];
  const given = effect.kind === "commit" && effect.all ? [worktree.root] : effect.paths;
  const folders = given
    .filter(isKnown)
    .map(onDisk)
    .filter((real) => kindOf(real) === "folder")
    .flatMap(inside);
  const matched = effect.kind === "stage" && effect.matched ? effect.matched.map(onDisk).flatMap(inside) : [];
  if (folders.length === 0 && matched.length === 0) return [];

  const view = await viewOf(worktree);
  if (!view || "error" in view || !view.workspace.work) return [];
  const takesUntracked = effect.kind === "stage" && !effect.trackedOnly;
  const files = () => leftAloneIn({ folders, matched, takesUntracked }, view.workspace);
  return [{ view, action: { kind: "stage-folder", files } }];
}

function leftAloneIn({ folders, matched, takesUntracked }: Sweep, workspace: Workspace): string[] {
  // Naming a folder that is the person's as a whole is a choice too.
  const isChosen = (folder: string) => untrackedFolders(workspace).some((whole) => `${folder}/`.startsWith(whole));
  const swept = [...folders.filter((folder) => !isChosen(folder)), ...matched.filter((path) => path !== "")];
  const paths = readChanges(workspace)
    .leftAlone.filter(({ untracked }) => takesUntracked || !untracked)
    .map(({ path }) => path)
    .filter((path) => swept.some((place) => isAtOrBelow(place, path)));
  return byFolder(workspace, paths);
}

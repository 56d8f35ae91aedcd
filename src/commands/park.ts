import type { Repository } from "../git/locate.ts";
import { headCommit } from "../git/refs.ts";
import { hasTree } from "../git/trees.ts";
import { logOfTicket } from "../ledger/logs.ts";
import { parkedPaths } from "../ledger/parked.ts";
import { editsBetween, withSourceOf } from "../proof/edits.ts";
import { isCode } from "../ticket/config/paths.ts";
import { OPEN_PHASES } from "../ticket/gates.ts";
import type { Parked } from "../ticket/state.ts";
import { isBeforeRed } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import { listSome, shellQuote } from "../util/text.ts";
import type { FileChange } from "../workspace/files/changes.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { followBase } from "./cycle/follow-base.ts";
import { type Copy, copyTrees, copyWorkingFiles, readCopy, removeCopy } from "./cycle/parked/copy.ts";
import { filesUnder, isLink, modeExecutableAs, obstacleTo, putFile, removeFile } from "./cycle/parked/files.ts";
import { putBack } from "./cycle/parked/put-back.ts";
import { requirePhase, type Session } from "./session.ts";

/** Before red it takes the step's source changes and leaves its tests; otherwise all uncommitted code. */
export function park(session: Session): void {
  const { workspace } = session;
  const { repo } = workspace;
  requirePhase(session, ...OPEN_PHASES);
  followBase(workspace);
  const state = workspace.ticket;
  const tree = workspace.fingerprint();
  const withoutSource = state.cycle && isBeforeRed(state) ? withSourceOf(workspace, tree, state.cycle.start) : tree;
  const from = withoutSource === tree ? headCommit(repo) : withoutSource;
  const undoing = workspace.changes(tree, from).filter(({ kind }) => isCode(kind));
  if (undoing.length === 0) throw new OutOfTurn(workspace, "there is no changed code to set aside.");
  requireUndoable(repo, undoing);

  const paths = undoing.map(({ path }) => path);
  const copy = copyWorkingFiles(repo, state.id, undoing);
  // No working file changes until the copy and its record are on the disk.
  workspace.record({ type: "parked", parked: [...state.parked, { from, paths, copy: copy.name }] });
  undo(repo, copy, paths);
  if (isBeforeRed(state) && state.cycle?.red) workspace.record({ type: "red-withdrawn" });
  session.say(`Set aside: ${listSome(paths)}. \`pawl unpark\` brings it back.`);
}

function requireUndoable({ root }: Repository, undoing: FileChange[]): void {
  const paths = new Set(undoing.map(({ path }) => path));
  for (const { path, mode, status } of undoing) {
    // Only a submodule is a folder on the disk and a single entry in a fingerprint.
    const isNewSubmodule = status !== "added" && obstacleTo(root, path) === path;
    if (mode === "160000" || isNewSubmodule) {
      const next = `if it is only out of date, run \`git submodule update -- ${shellQuote(path)}\`. Otherwise ask the person to commit it or put it back.`;
      throw new Refusal(`${path} is a submodule at another commit, and cannot be set aside.`, next);
    }
    const obstacle = status !== "deleted" && obstacleTo(root, path);
    const others = obstacle ? filesUnder(root, obstacle).filter((each) => !paths.has(each)) : [];
    if (others.length > 0) {
      const reason = `${path} cannot be put back as it was without deleting ${listSome(others)}.`;
      throw new Refusal(reason, "move that elsewhere, then run `pawl park` again.");
    }
  }
}

/** A private file stays private while its earlier version stands in for it. */
function undo({ root }: Repository, copy: Copy, paths: string[]): void {
  // First, since a file may take the place of a folder.
  for (const path of paths) if (!copy.before.has(path)) removeFile(root, path);
  for (const before of copy.before.values()) {
    const work = copy.work.get(before.path);
    putFile(before, root, { mode: work && !isLink(work) ? modeExecutableAs(work, before) : undefined });
  }
}

/** Brings back the `wanted` files of what `owner` parked last, and gives all that it still has parked. */
export function bringBack(
  { workspace, say }: Session,
  wanted: (path: string) => boolean,
  owner = workspace.ticket,
): string[] {
  const { repo } = workspace;
  const last = owner.parked.at(-1) as Parked;
  const { from } = last;
  const copy =
    "copy" in last ? readCopy(repo, owner.id, last.copy) : copyTrees(repo, owner.id, from, last.tree, last.paths);
  const paths = last.paths.filter(wanted);
  const stubs = owner.id === workspace.state?.id ? stubsSince(workspace, from) : [];
  // Deletions first, since a file may take the place of a folder.
  const isDeletion = (path: string) => !copy.work.has(path);
  const inOrder = [...paths.filter(isDeletion), ...paths.filter((path) => !isDeletion(path))];
  const warnings = inOrder.flatMap((path) => putBack(repo, copy, path, stubs.includes(path)) ?? []);

  // The copy goes last, so that a full disk or an interruption leaves the work parked.
  const left = last.paths.filter((path) => !wanted(path));
  const parked = [...owner.parked.slice(0, -1), ...(left.length > 0 ? [{ from, paths: left, copy: copy.name }] : [])];
  logOfTicket(repo, owner.id).append([{ type: "parked", parked }]);
  workspace.reload();
  if (left.length === 0) removeCopy(repo, owner.id, copy.name);
  const found = paths.filter((path) => copy.work.has(path) || copy.before.has(path));
  say([`Brought back: ${listSome(found) || "nothing"}.`, ...warnings].join("\n"));
  return parkedPaths({ ...owner, parked });
}

/** Source that has had nothing but a stub since `from`. Merging would keep the stub beside the real thing. */
function stubsSince(workspace: Workspace, from: string): string[] {
  const { start, red } = workspace.ticket.cycle ?? {};
  if (!start || !red || !hasTree(workspace.repo, from)) return [];
  const source = (one: string, other: string) => editsBetween(workspace, one, other).source;
  const realWork = [...source(from, start), ...source(red.tree, workspace.fingerprint())];
  return source(start, red.tree).filter((path) => !realWork.includes(path));
}

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { stage } from "../../git/status.ts";
import { hasTree, listTree } from "../../git/trees.ts";
import { isChatter } from "../../ticket/config/tool-files.ts";
import type { TicketId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import { ticketStart } from "../../workspace/content.ts";
import { byFolder, notePersonsFiles, pathsLeftAlone, readChanges } from "../../workspace/files/persons-files.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";

/** Call on the ticket's branch, before the ticket writes anything. What a bootstrap has built goes to the ticket. */
export function noteFilesBefore(workspace: Workspace, id: TicketId): void {
  const { repo } = workspace;
  const scaffold = scaffoldTree(workspace);
  const built = new Set(scaffold && hasTree(repo, scaffold) ? listTree(repo, scaffold).map(({ path }) => path) : []);
  notePersonsFiles(workspace, id, (path) => !built.has(path));
}

function scaffoldTree(workspace: Workspace) {
  const { state, worktreeState } = workspace;
  if (state) return undefined;
  return worktreeState.bootstrap ? workspace.fingerprint() : worktreeState.scaffold;
}

/** A quick ticket that changes nothing was opened for the typo that had just been fixed, if only one file can be meant. */
export function takeLatestProse({ workspace, say }: Session): void {
  const { repo } = workspace;
  const { leftAlone } = readChanges(workspace);
  const [edited, ...others] = leftAlone.filter(({ untracked }) => !untracked);
  if (!edited || edited.isDeleted || others.length > 0) return;
  if (workspace.changes(ticketStart(workspace), workspace.fingerprint()).length > 0) return;
  const modified = (path: string) => lstatSync(join(repo.root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (leftAlone.some(({ path }) => !isChatter(path) && modified(path) > modified(edited.path))) return;
  stage(repo, [edited.path]);
  say(`The earlier edit to ${edited.path} is the only change, so it is taken.`);
}

/** Undefined if nothing is left alone but what tools keep for themselves. */
export function describeLeftAlone(workspace: Workspace): string | undefined {
  const paths = pathsLeftAlone(workspace).filter((path) => !isChatter(path));
  if (paths.length === 0) return undefined;
  const names = listSome(byFolder(workspace, paths), 8);
  return `Left alone, and in no commit: ${names}. If one belongs to this ticket, \`git add <file>\` includes it.`;
}

export function sayLeftAlone({ workspace, say }: Pick<Session, "workspace" | "say">): void {
  const text = describeLeftAlone(workspace);
  if (text) say(text);
}

/** Call after a step's commit. The list is never cut short, so that no file enters the history unnamed. */
export function sayNewFiles({ workspace, say }: Pick<Session, "workspace" | "say">): void {
  const added = workspace.changes("HEAD^", "HEAD").filter(({ status }) => status === "added");
  if (added.length > 0) say(`New in this commit: ${added.map(({ path }) => path).join(", ")}.`);
}

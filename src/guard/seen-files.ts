// The uncommitted files that are already accounted for, so that each change is reported once.

import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { signature } from "../git/fingerprint.ts";
import type { DirtyFile } from "../git/status.ts";
import type { Stored } from "../ledger/formats.ts";
import { worktreeFolder } from "../ledger/layout.ts";
import { records } from "../ledger/records.ts";
import { isToolRecord } from "../ticket/config/tool-files.ts";
import { readIfPresent, writeAtomically } from "../util/files.ts";
import { readChanges } from "../workspace/files/persons-files.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** The signature of each file. */
export type SeenFiles = Stored<"seenFiles">;

/** Stands for the signature of a file that is left alone, like an ignored one. */
export const UNWATCHED = "unwatched";

const signaturesOf = ({ repo }: Workspace, paths: string[]): SeenFiles =>
  Object.fromEntries(paths.map((path) => [path, signature(repo, path)]));

/** Each line holds a `SeenFiles`, and later ones win. */
export function readSeen({ repo }: Workspace): SeenFiles {
  const { file, format } = records.seenFiles(repo);
  const lines = readIfPresent(file)?.split("\n") ?? [];
  return Object.fromEntries(lines.flatMap((line) => Object.entries(format.parse(line) ?? {})));
}

/** Only appends, since replacing a file costs 2 ms on ext4. */
export function rememberEdits(workspace: Workspace, paths: string[]): void {
  const { file, format } = records.seenFiles(workspace.repo);
  mkdirSync(worktreeFolder(workspace.repo), { recursive: true });
  appendFileSync(file, `\n${format.stringify(signaturesOf(workspace, paths))}`);
}

/** Gives a test of whether a file was still unchanged after the last tool call. With no record yet, none passes. */
export function changedSinceLastCall(workspace: Workspace): (path: string) => boolean {
  if (!existsSync(records.seenFiles(workspace.repo).file)) return () => false;
  const seen = readSeen(workspace);
  return (path) => !Object.hasOwn(seen, path);
}

/** Accounts for everything that is uncommitted now. Called with each prompt, so that the person's edits are theirs. */
export function rememberChanges(workspace: Workspace): SeenFiles {
  const { files, leftAlone } = readChanges(workspace);
  // With no work under way every untracked file is left alone, and new source must still be noticed.
  const isWatched = ({ path, untracked }: DirtyFile) => !untracked || (!workspace.work && !isToolRecord(path));
  const watched = [...files, ...leftAlone.filter(isWatched)].map(({ path }) => path);
  const seen = {
    ...Object.fromEntries(leftAlone.map(({ path }) => [path, UNWATCHED])),
    ...signaturesOf(workspace, watched),
  };
  const { file, format } = records.seenFiles(workspace.repo);
  const text = format.stringify(seen);
  if (readIfPresent(file) !== text) writeAtomically(file, text);
  return seen;
}

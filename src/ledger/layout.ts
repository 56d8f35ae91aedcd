import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { mainCheckout, type Repository } from "../git/locate.ts";
import { listFolder, readIfPresent, writeAtomically } from "../util/files.ts";
import { isTicketId, type TicketId } from "../util/ids.ts";

/** Shared by all worktrees. */
export const stateFolder = (repo: Repository, ...inside: string[]): string => join(repo.commonDir, "pawl", ...inside);

/** This worktree's own; it goes when the worktree does. */
export const worktreeFolder = (repo: Repository, ...inside: string[]): string =>
  join(repo.gitDir, "pawl", "desk", ...inside);

/** The git folder of each worktree, the main checkout first. */
export function allGitDirs({ commonDir }: Repository): string[] {
  const linked = join(commonDir, "worktrees");
  return [commonDir, ...listFolder(linked).map((name) => join(linked, name))];
}

export const ticketFolder = (repo: Repository, id: TicketId, ...inside: string[]): string =>
  stateFolder(repo, "tickets", id, ...inside);

export const ticketLog = (repo: Repository, id: TicketId): string => ticketFolder(repo, id, "events.jsonl");

export const worktreeLog = (repo: Repository): string => worktreeFolder(repo, "events.jsonl");

export const storedTicketIds = (repo: Repository): TicketId[] =>
  listFolder(stateFolder(repo, "tickets")).filter(isTicketId);

/** Holds a folder for each ticket that has parked work, and in that one for each time. */
export const parkedFolder = (repo: Repository, ...inside: string[]): string => stateFolder(repo, "parked", ...inside);

export const localMarker = (repo: Repository): string => stateFolder(repo, "local");

/** After `pawl init --local`, the checkout that holds the config. */
export function localHome(repo: Repository): string | undefined {
  const home = readIfPresent(localMarker(repo));
  if (!home) return home;
  return existsSync(home) ? home : mainCheckout(repo);
}

/** Marks the name of whatever a repair has set aside. */
export const DAMAGED_MARK = ".damaged-";

/** The branches that have a ticket. */
export const boundBranches = (repo: Repository): string[] =>
  listFolder(stateFolder(repo, "branches")).map(decodeURIComponent);

const branchFile = (repo: Repository, branch: string) => stateFolder(repo, "branches", encodeURIComponent(branch));

/** Not checked here: a damaged name finds no log, which is reported as damage. */
export const ticketIdOn = (repo: Repository, branch: string): TicketId | undefined =>
  readIfPresent(branchFile(repo, branch)) as TicketId | undefined;

export const bindBranch = (repo: Repository, branch: string, id: TicketId): void =>
  writeAtomically(branchFile(repo, branch), id);

export const unbindBranch = (repo: Repository, branch: string): void =>
  rmSync(branchFile(repo, branch), { force: true });

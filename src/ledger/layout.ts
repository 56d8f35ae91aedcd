import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { mainCheckout, type Repository } from "../git/locate.ts";
import { listFolder, readIfPresent, writeAtomically } from "../util/files.ts";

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

export const ticketFolder = (repo: Repository, id: string, ...inside: string[]): string =>
  stateFolder(repo, "tickets", id, ...inside);

export const ticketLog = (repo: Repository, id: string): string => ticketFolder(repo, id, "events.jsonl");

export const worktreeLog = (repo: Repository): string => worktreeFolder(repo, "events.jsonl");

export const storedTicketIds = (repo: Repository): string[] => listFolder(stateFolder(repo, "tickets"));

/** Holds a folder for each ticket that has parked work, and in that one for each time. */
export const parkedFolder = (repo: Repository, ...inside: string[]): string => stateFolder(repo, "parked", ...inside);

export const localMarker = (repo: Repository): string => stateFolder(repo, "local");

/** After `pawl init --local`, the checkout that holds the config. */
export function localHome(repo: Repository): string | undefined {
  const home = readIfPresent(localMarker(repo));
  return home && (existsSync(home) ? home : mainCheckout(repo));
}

const branchFile = (repo: Repository, branch: string) => stateFolder(repo, "branches", encodeURIComponent(branch));

export const ticketIdOn = (repo: Repository, branch: string): string | undefined =>
  readIfPresent(branchFile(repo, branch));

export const bindBranch = (repo: Repository, branch: string, id: string): void =>
  writeAtomically(branchFile(repo, branch), id);

export const unbindBranch = (repo: Repository, branch: string): void =>
  rmSync(branchFile(repo, branch), { force: true });

/** What a sandboxed `pawl claim` leaves for the next hook to do. */
export const vacatingNote = (repo: Repository): string => worktreeFolder(repo, "vacating");

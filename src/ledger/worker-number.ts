import { existsSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import { allGitDirs } from "./layout.ts";
import { records } from "./records.ts";

export function workerNumber(repo: Repository): number | undefined {
  const note = records.workerNumber(repo);
  // Every tool call asks, and most worktrees have none. Looking is cheaper than failing to read.
  return existsSync(note.file) ? note.read() : undefined;
}

/** Everything that Pawl runs in a worker's worktree gets its number. */
export function withWorkerNumber(repo: Repository): Repository {
  const number = workerNumber(repo);
  return number === undefined ? repo : { ...repo, env: { ...repo.env, PAWL_WORKER: `${number}` } };
}

/** The lowest number that no other worktree has. It lasts as long as the worktree, whose set-up may have stored it. */
export function assignWorkerNumber(repo: Repository): void {
  if (workerNumber(repo) !== undefined) return;
  const taken = new Set(allGitDirs(repo).map((gitDir) => workerNumber({ ...repo, gitDir })));
  let number = 1;
  while (taken.has(number)) number++;
  records.workerNumber(repo).write(number);
}

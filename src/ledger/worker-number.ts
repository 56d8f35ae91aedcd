import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { listFolder, readNote, writeNote } from "../util/files.ts";
import { worktreeFolder } from "./layout.ts";

const numberFile = (repo: Repository) => worktreeFolder(repo, "worker");

export const workerNumber = (repo: Repository): number | undefined =>
  existsSync(numberFile(repo)) ? readNote<number>(numberFile(repo)) : undefined;

/** Everything that Pawl runs in a worker's worktree gets its number. */
export function withWorkerNumber(repo: Repository): Repository {
  const number = workerNumber(repo);
  return number === undefined ? repo : { ...repo, env: { ...repo.env, PAWL_WORKER: `${number}` } };
}

/** The lowest number that no other worktree has. It lasts as long as the worktree, whose set-up may have stored it. */
export function assignWorkerNumber(repo: Repository): void {
  if (workerNumber(repo) !== undefined) return;
  const linked = join(repo.commonDir, "worktrees");
  const gitDirs = [repo.commonDir, ...listFolder(linked).map((name) => join(linked, name))];
  const taken = new Set(gitDirs.map((gitDir) => workerNumber({ ...repo, gitDir })));
  let number = 1;
  while (taken.has(number)) number++;
  writeNote(numberFile(repo), number);
}

import { rmSync } from "node:fs";
import { signature } from "../git/fingerprint.ts";
import type { Repository } from "../git/locate.ts";
import { currentBranch, headCommit } from "../git/refs.ts";
import { git, tryGit } from "../git/run.ts";
import { readStatus } from "../git/status.ts";
import { closedFolder } from "../host/client/sandbox.ts";
import { records } from "../ledger/records.ts";
import type { CommitId } from "../util/ids.ts";
import { resetPaths, worktreesOn } from "./worktrees.ts";

/** Git's own switch would go to where the branch is now, and the new worktree may have moved it. */
const detachAt = (old: Repository, commit: CommitId) => git(old, ["update-ref", "--no-deref", "--", "HEAD", commit]);

function clear(old: Repository, paths: string[], base: string): void {
  resetPaths(old, paths);
  if (old.gitDir === old.commonDir) tryGit(old, ["switch", "--quiet", "--", base]);
}

/**
 * Takes `old` off its branch and clears `paths`, which have been copied to `successor`. A sandbox closes one worker's worktree
 * to the next, so there it is left to the hook that follows this command.
 */
export function vacate(old: Repository, successor: Repository, paths: string[], base: string): void {
  const commit = headCommit(old);
  if (!closedFolder(old)) {
    detachAt(old, commit);
    clear(old, paths, base);
    return;
  }
  const copied = Object.fromEntries(paths.map((path) => [path, signature(old, path)]));
  const others = (records.vacating(successor).read() ?? []).filter(({ root }) => root !== old.root);
  records.vacating(successor).write([...others, { root: old.root, commit, base, copied }]);
}

/** Does what `vacate` left. A file that has changed since it was copied stays. */
export function finishVacating(successor: Repository): void {
  const pending = records.vacating(successor).read() ?? [];
  rmSync(records.vacating(successor).file, { force: true });
  const branch = currentBranch(successor);
  for (const old of branch ? worktreesOn(successor, branch) : []) {
    const note = pending.find(({ root }) => root === old.root);
    if (!note) continue;
    detachAt(old, note.commit);
    const dirty = readStatus(old).files.map(({ path }) => path);
    const unchanged = dirty.filter((path) => note.copied[path] === signature(old, path));
    clear(old, unchanged, note.base);
  }
}

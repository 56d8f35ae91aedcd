import type { Repository } from "./locate.ts";
import { snapshotEnv } from "./objects.ts";
import { git, outputLines, tryGit } from "./run.ts";
import { diffTrees, entryAt, treeOf } from "./trees.ts";

const MOST_PATHS = 20;
const MOST_COMMITS_TRIED = 20;
const FIRST_WORD_OF_LINE = /^\w+/gm;

/** A branch's work. `isMarker` tells a file, such as a ticket's review.md, that can reach another branch only with it. */
export type BranchWork = { tip: string; isMarker: (path: string) => boolean };

/** Whether `work` has reached the commit `target`, by a merge, a squash or a rebase. */
export function hasLanded(repo: Repository, { tip, isMarker }: BranchWork, target: string): boolean {
  // The work of a deleted branch may have been pruned.
  const fork = tryGit(repo, ["merge-base", tip, target]);
  if (fork === tip) return true;
  if (!fork || fork === target) return false;

  const changes = diffTrees(repo, fork, tip);
  const markers = changes.filter(({ path, status }) => status === "added" && isMarker(path));
  if (markers.length > 0 && markers.every(({ path }) => entryAt(repo, target, path) !== "absent")) return true;

  // Later commits may have changed the work again, so each commit that touches its files is a candidate.
  const paths = changes.slice(0, MOST_PATHS).map(({ path }) => `:(literal)${path}`);
  const range = [`${fork}..${target}`, "--", ...paths];
  return addsNothingToAny(repo, tip, range) || hasSamePatches(repo, fork, tip, range);
}

/** Whether merging `other` into `commit` would change nothing. */
export function alreadyHolds(repo: Repository, commit: string, other: string): boolean {
  const merged = tryGit(repo, ["merge-tree", "--write-tree", commit, other], { env: snapshotEnv(repo) });
  return merged === treeOf(repo, commit);
}

function addsNothingToAny(repo: Repository, tip: string, range: string[]): boolean {
  const commits = outputLines(git(repo, ["rev-list", "--first-parent", "--reverse", ...range]));
  return commits.slice(0, MOST_COMMITS_TRIED).some((commit) => alreadyHolds(repo, commit, tip));
}

/** Finds work that was squashed or rebased next to a change that it would conflict with. */
function hasSamePatches(repo: Repository, fork: string, tip: string, range: string[]): boolean {
  const eachCommit = ["log", "--no-merges", "--full-diff", "--format=commit %H"];
  const landed = patchIds(repo, eachCommit, range);
  if (landed.length === 0) return false;
  const areAllIn = (ids: string[]) => ids.length > 0 && ids.every((id) => landed.includes(id));
  return (
    areAllIn(patchIds(repo, ["diff"], [fork, tip, "--"])) ||
    areAllIn(patchIds(repo, eachCommit, [`${fork}..${tip}`, "--"]))
  );
}

/** With no context lines, so that a change is recognised on any base. */
function patchIds(repo: Repository, command: string[], range: string[]): string[] {
  const input = `${git(repo, [...command, "-U0", "--no-color", "--no-ext-diff", ...range])}\n`;
  return git(repo, ["patch-id", "--stable"], { input }).match(FIRST_WORD_OF_LINE) ?? [];
}

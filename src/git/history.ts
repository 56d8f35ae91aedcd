import { type Adoption, adoptionTrailer, readAdoption, readStepClaim, type StepClaim } from "../ticket/trailers.ts";
import { Refusal } from "../util/errors.ts";
import type { CommitId, ContentId, TreeId } from "../util/ids.ts";
import { oneLine } from "../util/text.ts";
import { baseTips, requireMergeBase } from "./base.ts";
import type { Repository } from "./locate.ts";
import { snapshotEnv } from "./objects.ts";
import { headCommit, isAncestor } from "./refs.ts";
import { git, spawnGit, splitNul, tryGit } from "./run.ts";
import { diffTrees, withFilesFrom } from "./trees.ts";

type Commit = { id: CommitId; parents: CommitId[]; message: string };

/** Commits of the branch's own line, oldest first, and the content that they began with. */
type CommitRange = {
  commits: Commit[];
  /** A commit or a tree. What the base brought in along the way is already in it, so it is not these commits' change. */
  start: ContentId;
  /** Files in which a merge of the base conflicted. */
  resolved: string[];
};

/** What a step's trailers claim, and the commits since the step before. `commit` is the last, which has the trailers. */
export type BranchStep = StepClaim & CommitRange & { commit: CommitId; subject: string };

export type Branch = {
  /** A colleague's commits, from before the branch was adopted. */
  adopted: Commit[];
  steps: BranchStep[];
  /** What follows the last step. */
  rest: CommitRange;
};

/** Reads the steps between `base` and `tip` from git alone. Nothing here checks what they claim. */
export function readBranch(repo: Repository, base: string, tip = "HEAD"): Branch {
  return readLine(repo, base, ownLine(repo, base, tip), tip);
}

/** The commits that the first step will be read as the end of, in a branch that was adopted at `adopted`. */
export function rangeAfterAdoption(repo: Repository, base: string, adopted: CommitId): CommitRange {
  const next = { id: headCommit(repo), parents: [], message: adoptionTrailer(adoptionAt(repo, adopted)) };
  return readLine(repo, base, [...ownLine(repo, base, "HEAD"), next], "HEAD").rest;
}

const endsStep = ({ message }: Commit) => readStepClaim(message) !== undefined;

function readLine(repo: Repository, base: string, line: Commit[], tip: string): Branch {
  const steps: BranchStep[] = [];
  let commits: Commit[] = [];
  const adopted = beforeAdoption(line);
  let previous = adopted.at(-1)?.id;
  for (const commit of line.slice(adopted.length)) {
    commits.push(commit);
    const claim = readStepClaim(commit.message);
    if (!claim) continue;
    const subject = commit.message.split("\n")[0] ?? "";
    steps.push({ ...claim, ...commitRange(repo, base, previous, commits, commit.id), commit: commit.id, subject });
    previous = commit.id;
    commits = [];
  }
  return { adopted, steps, rest: commitRange(repo, base, previous, commits, tip) };
}

const filesChangedBy = (repo: Repository, commits: Commit[]): string[] =>
  commits
    .flatMap(({ id, parents }) => (parents.length === 1 ? diffTrees(repo, `${id}^`, id) : []))
    .map(({ path }) => path);

/** Files that the branch's own commits have changed since its last step, merges aside. */
export function committedSinceLastStep(repo: Repository, base: string): string[] {
  const line = ownLine(repo, base, "HEAD");
  const sinceLastStep = line.slice(line.findLastIndex(endsStep) + 1);
  return [...new Set(filesChangedBy(repo, sinceLastStep))];
}

/**
 * The colleague's commits end at the one that the adoption names, by id or else by subject, or else before the one
 * that carries it. Only an adoption up to the first step counts, so none can take a step out of sight.
 */
function beforeAdoption(line: Commit[]): Commit[] {
  const firstStep = line.findIndex(endsStep);
  const early = firstStep < 0 ? line : line.slice(0, firstStep + 1);
  const adoptions = early.map(({ message }) => readAdoption(message));
  const adoption = adoptions.find((each) => each !== undefined);
  if (!adoption) return [];

  const before = line.slice(0, adoptions.indexOf(adoption));
  const hasSubject = ({ message }: Commit) => oneLine(message.split("\n\n")[0] ?? "") === adoption.subject;
  const last = before.find(({ id }) => id === adoption.commit) ?? before.findLast(hasSubject);
  return last ? before.slice(0, before.indexOf(last) + 1) : before;
}

const LOG_COMMITS = ["log", "-z", "--topo-order", "--no-show-signature", "--format=%H %P%n%B"];

const parseCommits = (log: string): Commit[] =>
  splitNul(log).map((record) => {
    const [ids = "", ...message] = record.split("\n");
    const [id, ...parents] = ids.trim().split(" ") as [CommitId, ...CommitId[]];
    return { id, parents, message: message.join("\n") };
  });

/** Oldest first, with those that merges brought in. Empty if an end of `range` is gone. */
export const readCommits = (repo: Repository, range: string): Commit[] =>
  parseCommits(tryGit(repo, [...LOG_COMMITS, "--reverse", range, "--"]) ?? "");

/** Follows the parent that is not the base's, which in GitHub's test merge is the second. */
function ownLine(repo: Repository, base: string, tip: string): Commit[] {
  const all = parseCommits(git(repo, [...LOG_COMMITS, tip, "--not", ...baseTips(repo, base), "--"]));
  const byId = new Map(all.map((commit) => [commit.id, commit]));
  const ownParent = ({ parents }: Commit) => parents.map((id) => byId.get(id)).find((parent) => parent !== undefined);
  const line: Commit[] = [];
  for (let commit = all[0]; commit; commit = ownParent(commit)) line.push(commit);
  return line.reverse();
}

function commitRange(
  repo: Repository,
  base: string,
  previous: CommitId | undefined,
  commits: Commit[],
  end: string,
): CommitRange {
  const taken = requireMergeBase(repo, base, end);
  if (!previous || isAncestor(repo, taken, previous)) return { commits, start: previous ?? taken, resolved: [] };

  const merge = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", previous, taken];
  const { status, stdout } = spawnGit(repo, merge, { env: snapshotEnv(repo) });
  const [merged, ...resolved] = splitNul(stdout.toString());
  if (!merged || (status !== 0 && status !== 1))
    throw new Refusal("reading a branch with merges needs git 2.38 or later.", "upgrade git, or rebase the branch.");

  // A conflict is taken as its author resolved it, unless that would bring in the range's own work too.
  const lastMerge = commits.findLastIndex(({ parents }) => parents.length > 1);
  const edited = filesChangedBy(repo, commits.slice(0, lastMerge));
  const asResolved = withFilesFrom(repo, merged as TreeId, commits[lastMerge]?.id ?? end, (path) =>
    resolved.includes(path),
  );
  const start = withFilesFrom(repo, asResolved, previous, (path) => resolved.includes(path) && edited.includes(path));
  return { commits, start, resolved };
}

/** `commit` is the last of a colleague's work. */
export const adoptionAt = (repo: Repository, commit: CommitId): Adoption => ({
  commit,
  subject: oneLine(git(repo, ["log", "-1", "--no-show-signature", "--format=%s", commit])),
});

import { readTrailers, type StepClaim, trailerValues } from "../ticket/trailers.ts";
import { Refusal } from "../util/errors.ts";
import type { CommitId, ContentId, TreeId } from "../util/ids.ts";
import { oneLine } from "../util/text.ts";
import { baseTips, requireMergeBase } from "./base.ts";
import type { Repository } from "./locate.ts";
import { snapshotEnv } from "./objects.ts";
import { headCommit, isAncestor } from "./refs.ts";
import { git, spawnGit, splitNul } from "./run.ts";
import { borrow, diffTrees } from "./trees.ts";

type Commit = { id: CommitId; parents: CommitId[]; message: string };

/** Commits of the branch's own line, oldest first, and the content that they began with. */
type CommitRange = {
  commits: Commit[];
  /** A commit or a tree. What the base brought in along the way is already in it, so it is not the stretch's change. */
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

/** What the next commit will be read as the end of, if its message has `trailers`. */
export function pendingStep(repo: Repository, base: string, trailers: string): CommitRange {
  const next = { id: headCommit(repo), parents: [], message: trailers };
  return readLine(repo, base, [...ownLine(repo, base, "HEAD"), next], "HEAD").rest;
}

function readLine(repo: Repository, base: string, line: Commit[], tip: string): Branch {
  const steps: BranchStep[] = [];
  let commits: Commit[] = [];
  const adopted = beforeAdoption(line);
  let previous = adopted.at(-1)?.id;
  for (const commit of line.slice(adopted.length)) {
    commits.push(commit);
    const claim = readTrailers(commit.message);
    if (!claim) continue;
    const subject = commit.message.split("\n")[0] ?? "";
    steps.push({ ...claim, ...commitRange(repo, base, previous, commits, commit.id), commit: commit.id, subject });
    [previous, commits] = [commit.id, []];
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
  return [...new Set(filesChangedBy(repo, line.slice(line.findLastIndex(({ message }) => readTrailers(message)) + 1)))];
}

/**
 * `Pawl-Adopted: <commit> <subject>` names the colleague's last commit. Once a rebase has changed its id, the subject
 * finds it, or else it is the one before the trailer. Only a trailer up to the first step counts, so none can take a step out of sight.
 */
function beforeAdoption(line: Commit[]): Commit[] {
  const firstStep = line.findIndex(({ message }) => readTrailers(message));
  const early = firstStep < 0 ? line : line.slice(0, firstStep + 1);
  const marked = early.findIndex(({ message }) => trailerValues(message, "Pawl-Adopted").length > 0);
  if (marked < 0) return [];
  const [named, ...words] = trailerValues(line[marked]?.message ?? "", "Pawl-Adopted")[0]?.split(" ") ?? [];
  const before = line.slice(0, marked);
  const byId = before.findIndex(({ id }) => id === named);
  const hasSubject = ({ message }: Commit) => oneLine(message.split("\n\n")[0] ?? "") === words.join(" ");
  const last = byId < 0 ? before.findLastIndex(hasSubject) : byId;
  return line.slice(0, last < 0 ? marked : last + 1);
}

/** Follows the parent that is not the base's, which in GitHub's test merge is the second. */
function ownLine(repo: Repository, base: string, tip: string): Commit[] {
  const log = ["log", "-z", "--topo-order", "--no-show-signature", "--format=%H %P%n%B"];
  const all = splitNul(git(repo, [...log, tip, "--not", ...baseTips(repo, base), "--"])).map((record) => {
    const [ids = "", ...message] = record.split("\n");
    const [id, ...parents] = ids.trim().split(" ") as [CommitId, ...CommitId[]];
    return { id, parents, message: message.join("\n") };
  });
  const byId = new Map(all.map((commit) => [commit.id, commit]));
  const line: Commit[] = [];
  for (let at = all[0]; at; at = at.parents.flatMap((id) => byId.get(id) ?? [])[0]) line.push(at);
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

  // A conflict is taken as its author resolved it, unless that would bring in the stretch's own work too.
  const lastMerge = commits.findLastIndex(({ parents }) => parents.length > 1);
  const edited = filesChangedBy(repo, commits.slice(0, lastMerge));
  const asResolved = borrow(repo, merged as TreeId, commits[lastMerge]?.id ?? end, (path) => resolved.includes(path));
  const start = borrow(repo, asResolved, previous, (path) => resolved.includes(path) && edited.includes(path));
  return { commits, start, resolved };
}

/** Names the last commit of a colleague's work. */
export const adoptionTrailer = (repo: Repository, commit: string): string =>
  `Pawl-Adopted: ${oneLine(git(repo, ["log", "-1", "--no-show-signature", "--format=%H %s", commit]))}`;

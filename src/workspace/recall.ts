import { forkPoint } from "../git/base.ts";
import { git } from "../git/run.ts";
import { readFromTree } from "../git/trees.ts";
import { type RecordedReview, readReview } from "../ticket/documents/read-review.ts";
import type { Review } from "../ticket/state.ts";
import type { CommitId, TicketId } from "../util/ids.ts";
import type { Workspace } from "./workspace.ts";

export type Recalled = {
  review: Review;
  /** The commit that recorded the last round. Absent if none has yet. */
  commit: CommitId | undefined;
};

/**
 * What counts against a ticket, from every version of its review.md since `fork`; never a pass. Each round is read as
 * it was first committed, so editing or deleting the file later sheds nothing.
 */
export function recallReview(
  workspace: Workspace,
  id: TicketId,
  fork: CommitId,
  working?: string,
): Recalled | undefined {
  const { repo } = workspace;
  const path = workspace.documentPath("review.md", id);
  const textAt = (commit: CommitId) => readFromTree(repo, commit, path)?.toString();
  const commits = git(repo, ["rev-list", "--reverse", `${fork}..HEAD`, "--", `:(literal)${path}`]).split(
    "\n",
  ) as CommitId[];
  const versions = [
    ...commits.filter(Boolean).map((commit) => ({ commit, text: textAt(commit) })),
    { commit: undefined, text: working === textAt(fork) ? undefined : working },
  ];
  const rounds = new Map<number, RecordedReview & { commit: CommitId | undefined }>();
  for (const { commit, text } of versions) {
    const read = text === undefined ? undefined : readReview(text);
    // A waived round is not counted, so the next has the same number.
    if (read && (rounds.get(read.round)?.passed ?? true)) rounds.set(read.round, { ...read, commit });
  }
  const latest = rounds.get(Math.max(...rounds.keys()));
  if (!latest) return undefined;

  const { round: number, verdicts, findings, commit } = latest;
  const reviewers = Object.keys(verdicts);
  const failedRounds = number - [...rounds.values()].filter(({ passed }) => passed).length;
  // Pinned on the fork, so that the next round reads the whole change.
  const last = { number, reviewers, verdicts, launches: {}, tree: fork, mergeBase: fork, diff: "" };
  return { commit, review: { rounds: number, failedRounds, strict: reviewers.includes("critic"), findings, last } };
}

/** A round that failed in another clone, or whose record was lost here, still stands. */
export function hasUnknownReview(workspace: Workspace, text: string | undefined): boolean {
  const { id, review } = workspace.ticket;
  const written = text === undefined ? undefined : readReview(text);
  if (!written || written.passed || written.round <= review.rounds) return false;
  return recallReview(workspace, id, forkPoint(workspace.repo, workspace.ticket), text) !== undefined;
}

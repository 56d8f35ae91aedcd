import { forkPoint } from "../git/base.ts";
import type { Review, Round, TrackedFinding } from "../ticket/state.ts";
import type { RecordedRound } from "../ticket/trailers.ts";
import type { CommitId } from "../util/ids.ts";
import { type RecordEntry, readBranchRecord, readOwnRecord } from "./branch-record.ts";
import type { Workspace } from "./workspace.ts";

export type RecalledReview = {
  review: Review;
  /** The commit that recorded the last round. Absent if none has yet. */
  commit: CommitId | undefined;
};

type CommittedRound = RecordedRound & { commit: CommitId | undefined };

/** In order of number. A failed round stands as it was first recorded, whatever a later commit says of it. */
export function roundsIn(record: RecordEntry[]): CommittedRound[] {
  const byNumber = new Map<number, CommittedRound>();
  for (const { rounds, commit } of record) {
    for (const round of rounds) {
      const known = byNumber.get(round.number);
      // A pass counts only in its own clone, so another clone may have failed a round of the same number.
      if (!known || known.passed) byNumber.set(round.number, { ...round, commit });
    }
  }
  return [...byNumber.values()].sort((one, other) => one.number - other.number);
}

/** Each finding, as the last round that names it left it. */
export function findingsIn(rounds: RecordedRound[]): TrackedFinding[] {
  const byId = new Map<string, TrackedFinding>();
  for (const finding of rounds.flatMap(({ findings }) => findings)) {
    byId.set(finding.id, { ...finding, round: byId.get(finding.id)?.round ?? finding.round });
  }
  return [...byId.values()];
}

/** What counts against a ticket in its branch's record. It is never a pass. */
export function recallReview(record: RecordEntry[], fork: CommitId): RecalledReview | undefined {
  const rounds = roundsIn(record);
  const latest = rounds.at(-1);
  if (!latest) return undefined;

  const last = unpinnedRound(latest, fork);
  const review = {
    rounds: latest.number,
    failedRounds: latest.number - rounds.filter(({ passed }) => passed).length,
    strict: last.reviewers.includes("critic"),
    findings: findingsIn(rounds),
    last,
  };
  return { review, commit: latest.commit };
}

/** It has seen no more than the fork, so the next round reads the whole change. */
function unpinnedRound({ number, verdicts }: RecordedRound, fork: CommitId): Round {
  const entries = Object.entries(verdicts).map(([name, verdict]) => [name, { verdict, criteria: {}, findings: [] }]);
  return {
    number,
    reviewers: Object.keys(verdicts),
    verdicts: Object.fromEntries(entries),
    launches: {},
    tree: fork,
    mergeBase: fork,
    diff: "",
  };
}

/** A round that failed in another clone, or whose record was lost here, still stands. */
export function hasUnknownReview(workspace: Workspace): boolean {
  const { repo, ticket } = workspace;
  const endsInUnknownFailure = (record: RecordEntry[]) => {
    const latest = roundsIn(record).at(-1);
    return latest !== undefined && !latest.passed && latest.number > ticket.review.rounds;
  };
  if (!endsInUnknownFailure(readOwnRecord(workspace))) return false;
  // After a rebase, the ticket's recorded merge-base lets in commits that `pawl attach` would not read.
  return endsInUnknownFailure(readBranchRecord(workspace, ticket.id, forkPoint(repo, ticket)));
}

// What this clone knows of its ticket, and the branch does not say yet. The next commit carries it as trailers.

import { renderExemptions } from "../ticket/documents/exemptions.ts";
import { latestExemptions, reasonForLostTests, unprovable } from "../ticket/exemptions.ts";
import { THE_PERSON } from "../ticket/findings.ts";
import { awaitedReviewers, hasFailed } from "../ticket/fold-review.ts";
import type { Review, TrackedFinding } from "../ticket/state.ts";
import type { RecordedRound, TicketRecord } from "../ticket/trailers.ts";
import { redact } from "../util/secrets/scan.ts";
import { type RecordEntry, readOwnRecord } from "./branch-record.ts";
import { writeTicketDocument } from "./documents.ts";
import { exemptionsIn } from "./exemptions.ts";
import { findingsIn, roundsIn } from "./recall.ts";
import type { Workspace } from "./workspace.ts";

type Unrecorded = {
  record: TicketRecord;
  /** It holds a failure or an exemption, which is worth a commit even if no file has changed. */
  needsCommit: boolean;
  /** The whole list, if exemptions.md is out of date. */
  exemptionsToWrite?: string[] | undefined;
};

/** It is worked out from the branch each time, so what a refused commit or a rewritten history left out is made good. */
async function findUnrecorded(workspace: Workspace): Promise<Unrecorded> {
  const { ticket, worktreeState } = workspace;
  const own = await Promise.all(unprovable(ticket, worktreeState).map(redact));
  if (own.length === 0 && ticket.review.rounds === 0)
    return { record: { rounds: [], exemptions: [] }, needsCommit: false };

  const entries = readOwnRecord(workspace);
  const committed = entries.filter(({ commit }) => commit);
  const inTrailers = entries.filter(({ source }) => source === "trailers");
  const known = exemptionsIn(entries);
  const all = latestExemptions([...known, ...own]);
  const notIn = (some: RecordEntry[]) => without(all, exemptionsIn(some));

  const round = await unrecordedRound(ticket.review, committed, inTrailers);
  const reason = reasonIn(inTrailers) ? undefined : (reasonForLostTests(ticket) ?? reasonIn(entries));
  const hasNewExemptions = notIn(committed).length > 0;
  // A file that release 0.1.0 left stays as it is while it holds the only copy of an exemption.
  const holdsOnlyCopy = without(known, [...exemptionsIn(committed), ...own]).length > 0;
  return {
    record: {
      rounds: round ? [round] : [],
      exemptions: notIn(inTrailers),
      reasonForLostTests: reason && (await redact(reason)),
    },
    needsCommit: hasNewExemptions || (round !== undefined && ticket.review.failedRounds > 0),
    exemptionsToWrite: hasNewExemptions && !holdsOnlyCopy ? all : undefined,
  };
}

/** As `findUnrecorded`, and brings exemptions.md up to date for the commit that follows. Most tickets never need one. */
export async function prepareRecord(workspace: Workspace): Promise<Unrecorded> {
  const unrecorded = await findUnrecorded(workspace);
  const { exemptionsToWrite } = unrecorded;
  if (exemptionsToWrite) writeTicketDocument(workspace, "exemptions.md", renderExemptions(exemptionsToWrite));
  return unrecorded;
}

const without = (items: string[], others: string[]) => items.filter((item) => !others.includes(item));

const reasonIn = (entries: RecordEntry[]) => entries.find((entry) => entry.reasonForLostTests)?.reasonForLostTests;

async function unrecordedRound(
  review: Review,
  committed: RecordEntry[],
  inTrailers: RecordEntry[],
): Promise<RecordedRound | undefined> {
  const number = review.rounds;
  const passed = hasLastRoundPassed(review);
  const recorded = roundsIn(committed).find((round) => round.number === number);
  const contradictsPass = recorded?.passed && !passed;
  if (number === 0 || (recorded && !contradictsPass)) return undefined;

  const known = findingsIn(roundsIn(inTrailers).filter((round) => round.number < number));
  const isKnown = ({ id, status }: TrackedFinding) => known.some((each) => each.id === id && each.status === status);
  const findings = await Promise.all(review.findings.filter((finding) => !isKnown(finding)).map(redactFinding));
  const verdicts = Object.entries(review.last?.verdicts ?? {}).map(([reviewer, { verdict }]) => [reviewer, verdict]);
  return { number, passed, verdicts: Object.fromEntries(verdicts), findings };
}

/** `review.pass` cannot tell, since any later change voids it. A failed round leaves findings for the next to close. */
function hasLastRoundPassed({ rounds, failedRounds, last, findings }: Review): boolean {
  if (failedRounds === 0) return true;
  if (last && awaitedReviewers(last).length > 0) return false;
  const statuses = findings
    .filter(({ round, severity }) => round === rounds && severity === "important")
    .filter(({ reviewers }) => reviewers.some((name) => name !== THE_PERSON))
    .map(({ status }) => status);
  const wasDismissedSince = last !== undefined && hasFailed(last) && statuses.includes("dismissed");
  return !statuses.includes("open") && !wasDismissedSince;
}

const redactFinding = async (finding: TrackedFinding): Promise<TrackedFinding> => ({
  ...finding,
  summary: await redact(finding.summary),
  file: finding.file && (await redact(finding.file)),
  why: finding.why && (await redact(finding.why)),
});

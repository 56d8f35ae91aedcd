import { existsSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import type { SendBacks } from "../ticket/send-backs.ts";
import type { Round, TicketState } from "../ticket/state.ts";
import { digest } from "../util/digest.ts";
import { readNote, writeNote } from "../util/files.ts";
import { stateFolder } from "./layout.ts";

/** A subagent that runs as a reviewer. Without `launch`, nothing that it says counts. */
export type ReviewerAgent = { root: string; ticket: string; launch?: string | undefined; sentBack?: SendBacks };

const noteOn = (repo: Repository, key: string) => stateFolder(repo, "reviewers", digest(key));

export const readAgent = (repo: Repository, id: string) => readNote<ReviewerAgent>(noteOn(repo, id));

export const saveAgent = (repo: Repository, id: string, agent: ReviewerAgent): void =>
  writeNote(noteOn(repo, id), agent);

export const launchesOf = (round: Round | undefined, reviewer: string): string[] =>
  round?.launches[reviewer]?.map((at) => `${reviewer} ${round.tree} ${at}`) ?? [];

/** Pairs a starting subagent with a launch that got Pawl's brief. One that was resumed, or started another way, gets none. */
export function enrol(repo: Repository, ticket: TicketState, id: string, reviewer: string): void {
  const isFree = (launch: string) => !existsSync(noteOn(repo, launch));
  const launch = readAgent(repo, id) ? undefined : launchesOf(ticket.review.open, reviewer).findLast(isFree);
  if (launch) writeNote(noteOn(repo, launch), id);
  saveAgent(repo, id, { root: repo.root, ticket: ticket.id, launch });
}

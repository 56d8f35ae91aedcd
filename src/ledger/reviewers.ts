import { existsSync } from "node:fs";
import type { Repository } from "../git/locate.ts";
import type { Round, TicketState } from "../ticket/state.ts";
import type { Stored } from "./formats.ts";
import { records } from "./records.ts";

export type ReviewerAgent = Stored<"reviewer">;

export const readAgent = (repo: Repository, id: string) => records.reviewer(repo, id).read();

export const saveAgent = (repo: Repository, id: string, agent: ReviewerAgent): void =>
  records.reviewer(repo, id).write(agent);

export const launchesOf = (round: Round | undefined, reviewer: string): string[] =>
  round?.launches[reviewer]?.map((at) => `${reviewer} ${round.tree} ${at}`) ?? [];

/** Pairs a starting subagent with a launch that got Pawl's brief. One that was resumed, or started another way, gets none. */
export function enrol(repo: Repository, ticket: TicketState, id: string, reviewer: string): void {
  const isFree = (launch: string) => !existsSync(records.agentOfLaunch(repo, launch).file);
  const launch = readAgent(repo, id) ? undefined : launchesOf(ticket.review.open, reviewer).findLast(isFree);
  if (launch) records.agentOfLaunch(repo, launch).write(id);
  saveAgent(repo, id, { root: repo.root, ticket: ticket.id, launch });
}

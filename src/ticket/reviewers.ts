// Who reviews a round, and how far each has got.

import { agentType } from "../host/conventions/agent-types.ts";
import type { Config } from "./config/config.ts";
import { checkersOf } from "./findings.ts";
import { awaitedReviewers, hasFailed } from "./fold-review.ts";
import type { Blocker } from "./gates.ts";
import { describeMove } from "./move-wording.ts";
import type { Round, TicketState } from "./state.ts";
import { isExternal, openFindings } from "./state.ts";

export const externalReviewer = (index: number): string => `external-${index + 1}`;

/** `isUnchanged`: a ticket to harden has changed no file yet, so only the critic has anything to read. */
export function reviewersFor(
  state: TicketState,
  config: Config,
  { strict, isUnchanged }: { strict: boolean; isUnchanged: boolean },
): string[] {
  const reviewers: string[] = [];
  if (!isUnchanged) reviewers.push("code-reviewer");
  if (!isUnchanged && state.lane !== "quick") reviewers.push("security-reviewer");
  if (strict) reviewers.push("critic");

  const withOpenFindings = openFindings(state)
    .flatMap(checkersOf)
    .filter((name) => !isExternal(name));
  const external = config.review.external.map((_, index) => externalReviewer(index));
  return [...new Set([...reviewers, ...withOpenFindings, ...external])];
}

/** The subagents that have yet to give a verdict, by how they stand at the time `now`. */
export type AwaitedAgents = { unstarted: string[]; running: string[]; stalled: string[] };

export function awaitedAgents(round: Round, config: Config, now: number): AwaitedAgents {
  const agents: AwaitedAgents = { unstarted: [], running: [], stalled: [] };
  for (const name of awaitedReviewers(round).filter((each) => !isExternal(each))) {
    const started = round.launches[name]?.at(-1);
    if (!started) agents.unstarted.push(name);
    else if (now - Date.parse(started) > config.review.timeout * 1000) agents.stalled.push(name);
    else agents.running.push(name);
  }
  return agents;
}

/** A fail stands without the others' verdicts, but those are worth waiting for while they can still come. */
export function verdictsBlocker(round: Round, agents: AwaitedAgents, isCurrent: boolean): Blocker | undefined {
  const isFailed = hasFailed(round);
  if (isFailed && !isCurrent) return undefined;
  const awaited = isFailed ? agents.running : awaitedReviewers(round);
  if (awaited.length === 0) return undefined;
  return {
    rule: "verdicts",
    reason: `no verdict has come from ${awaited.join(", ")} (phase: reviewing).`,
    next: howToGetVerdicts(isFailed ? { ...agents, unstarted: [], stalled: [] } : agents),
  };
}

function howToGetVerdicts({ unstarted, stalled, running }: AwaitedAgents): string {
  const named = (reviewers: string[]) => reviewers.map(agentType).join(" and ");
  if (unstarted.length > 0)
    return `start ${named(unstarted)} with the Agent tool, then run \`pawl review finish --wait\`.`;
  if (stalled.length > 0) {
    return `${named(stalled)} stalled: stop it and start it once more, then run \`pawl review finish --wait\`. The other verdicts are kept.`;
  }
  if (running.length > 0) return describeMove({ by: "agent", task: "await-reviewers", reviewers: running });
  return "fix the `review.external` command, then run `pawl review finish`.";
}

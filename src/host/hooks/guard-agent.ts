import { join, sep } from "node:path";
import { requireApproval, sessionFor } from "../../commands/session.ts";
import { realPath } from "../../git/locate.ts";
import { overspending } from "../../guard/rules/no-overspending.ts";
import { readAgent } from "../../ledger/reviewers.ts";
import type { Round } from "../../ticket/state.ts";
import { PawlError, signpost } from "../../util/errors.ts";
import { writeAtomically } from "../../util/files.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { OutOfTurn, withNextMove, wordNext, wordRemedy } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Handler, permission, replaceInput } from "../client/answers.ts";
import { agentType, reviewerNamed } from "../conventions/agent-types.ts";
import { startingFolder } from "../conventions/environment.ts";
import { agentCallOf } from "./tool-calls.ts";

const ATTEMPTS = 2;

/** Keeps the author away from the reviewers: Pawl writes their prompt, and nobody messages them. */
export const guardAgent: Handler = async (payload, cwd, env) => {
  const call = agentCallOf(payload);
  if (!call) return undefined;
  if (call.kind === "malformed") {
    const { refuseMalformed } = await import("./malformed-call.ts");
    return refuseMalformed(call, { cwd, env });
  }
  const reviewer = call.kind === "launch" ? reviewerNamed(call.type) : undefined;
  try {
    const workspace = await openWorkspace(cwd, env);
    if (!workspace) return undefined;
    if (call.kind === "message") return await guardMessage(workspace, call.recipients);
    const spent = workspace.paused ? undefined : overspending(workspace.state);
    if (spent) return permission("deny", signpost(`${spent.reason}.`, await wordRemedy(workspace, spent.next)));
    return reviewer ? await launch(workspace, reviewer, call.inBackground).catch(withNextMove) : undefined;
  } catch (error) {
    if (!(error instanceof PawlError)) throw error;
    const mayConcernReview = call.kind === "message" || reviewer !== undefined;
    return mayConcernReview ? permission("deny", String(error)) : undefined;
  }
};

async function guardMessage(workspace: Workspace, recipients: string[]) {
  if (!recipients.some((id) => readAgent(workspace.repo, id))) return undefined;
  return permission("deny", signpost("a reviewer takes no messages from the author.", await wordNext(workspace)));
}

function requireRoundFor(workspace: Workspace, reviewer: string): Round {
  const { review, phase } = workspace.ticket;
  const round = review.open;
  const refusal = (reason: string) => new OutOfTurn(workspace, `${reason} (phase: ${phase}).`);
  if (!round) throw refusal("no round of review is open");
  if (!round.reviewers.includes(reviewer)) throw refusal(`${reviewer} is not part of this round`);
  if (round.verdicts[reviewer]) throw refusal(`${reviewer} has given its verdict for this round, and it stands`);
  if (round.tree !== workspace.fingerprint()) throw refusal("the files changed after the review began");
  return round;
}

async function launch(workspace: Workspace, reviewer: string, inBackground: unknown) {
  const round = requireRoundFor(workspace, reviewer);
  const attempts = round.launches[reviewer]?.length ?? 0;
  if (attempts >= ATTEMPTS) {
    const request = { subject: `retry:${round.tree}:${reviewer}:${attempts}`, what: `starting ${reviewer} once more` };
    const reason = `${reviewer} has been started ${attempts} times without a verdict.`;
    requireApproval(sessionFor(workspace, "review start"), request, reason);
  }

  const { writeBrief } = await import("../../commands/reviewing/brief.ts");
  const prompt = writeBrief(workspace, round, reviewer, makeReadableFolder(workspace)).text;
  workspace.record({ type: "reviewer-launched", round: round.number, reviewer });
  // The model, the name and the isolation are dropped with the prompt: each would be a way to steer.
  return replaceInput({
    subagent_type: agentType(reviewer),
    description: `Review ${workspace.ticket.id}`,
    prompt,
    run_in_background: inBackground,
  });
}

/** A client started in a subfolder needs permission to read above it. */
function makeReadableFolder({ repo }: Workspace): string | undefined {
  const started = realPath(startingFolder(repo.env) ?? repo.root);
  if (!started.startsWith(repo.root + sep)) return undefined;
  writeAtomically(join(started, ".pawl", ".gitignore"), "*\n");
  return join(started, ".pawl");
}

import { join, sep } from "node:path";
import { requireApproval, sessionFor } from "../../commands/session.ts";
import { realPath } from "../../git/locate.ts";
import { overspending } from "../../guard/rules/no-overspending.ts";
import { readAgent } from "../../ledger/reviewers.ts";
import { PawlError, signpost } from "../../util/errors.ts";
import { writeAtomically } from "../../util/files.ts";
import { openWorkspace } from "../../workspace/open.ts";
import { OutOfTurn, withNextMove, wordNext, wordRemedy } from "../../workspace/situation.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Handler, permission } from "../client/payload.ts";
import { reviewerNamed } from "../conventions/agent-types.ts";

const ATTEMPTS = 2;

/** Keeps the author away from the reviewers: Pawl writes their prompt, and nobody messages them. */
export const guardAgent: Handler = async ({ tool_name, tool_input = {} }, cwd, env) => {
  const reviewer = reviewerNamed(tool_input.subagent_type);
  const isAboutReview = tool_name === "SendMessage" || reviewer;
  try {
    const workspace = await openWorkspace(cwd, env);
    if (!workspace) return undefined;
    const spent = tool_name !== "SendMessage" && !workspace.paused && overspending(workspace.state);
    if (spent) return permission("deny", signpost(`${spent.reason}.`, await wordRemedy(workspace, spent.next)));
    if (!isAboutReview) return undefined;
    if (reviewer) return await launch(workspace, reviewer, tool_input, env).catch(withNextMove);
    const recipients = [tool_input.to, tool_input.recipient].map((name) => String(name).trim().toLowerCase());
    if (!recipients.some((id) => readAgent(workspace.repo, id))) return undefined;
    return permission("deny", signpost("a reviewer takes no messages from the author.", await wordNext(workspace)));
  } catch (error) {
    if (error instanceof PawlError) return isAboutReview ? permission("deny", String(error)) : undefined;
    throw error;
  }
};

async function launch(workspace: Workspace, reviewer: string, input: Record<string, unknown>, env: NodeJS.ProcessEnv) {
  const state = workspace.ticket;
  const round = state.review.open;
  const refusal = (reason: string) => new OutOfTurn(workspace, `${reason} (phase: ${state.phase}).`);
  if (!round) throw refusal("no round of review is open");
  if (!round.reviewers.includes(reviewer)) throw refusal(`${reviewer} is not part of this round`);
  if (round.verdicts[reviewer]) throw refusal(`${reviewer} has given its verdict for this round, and it stands`);
  if (round.tree !== workspace.fingerprint()) throw refusal("the files changed after the review began");
  const attempts = round.launches[reviewer]?.length ?? 0;
  if (attempts >= ATTEMPTS) {
    const request = { subject: `retry:${round.tree}:${reviewer}:${attempts}`, what: `starting ${reviewer} once more` };
    requireApproval(
      sessionFor(workspace, "review start"),
      request,
      `${reviewer} has been started ${attempts} times without a verdict.`,
    );
  }

  const { writeBrief } = await import("../../commands/reviewing/brief.ts");
  const prompt = writeBrief(workspace, round, reviewer, readableFolder(workspace, env)).text;
  workspace.record({ type: "reviewer-launched", round: round.number, reviewer });
  // The model, the name and the isolation are dropped with the prompt: each would be a way to steer.
  const updatedInput = {
    subagent_type: `pawl:${reviewer}`,
    description: `Review ${state.id}`,
    prompt,
    run_in_background: input.run_in_background,
  };
  return { hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput } };
}

/** A client started in a subfolder needs permission to read above it. */
function readableFolder({ repo }: Workspace, env: NodeJS.ProcessEnv): string | undefined {
  const started = realPath(env.CLAUDE_PROJECT_DIR ?? repo.root);
  if (!started.startsWith(repo.root + sep)) return undefined;
  writeAtomically(join(started, ".pawl", ".gitignore"), "*\n");
  return join(started, ".pawl");
}

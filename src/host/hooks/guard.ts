import { having, type Judgement, judge, message, printable } from "../../guard/judge.ts";
import { noteCall } from "../../guard/sightings.ts";
import { hasOverride } from "../../ticket/oversight.ts";
import { digest } from "../../util/digest.ts";
import { describeUnscanned, type Scan } from "../../util/secrets/report.ts";
import { listSome } from "../../util/text.ts";
import { noteAgentsWrite } from "../../workspace/files/persons-files.ts";
import { noteClaimant } from "../../workspace/worker.ts";
import { actorOf, type Handler, permission } from "../client/payload.ts";

/** Answers PreToolUse. An allowed call gets no decision, which leaves the user's own permission rules in force. */
export const guard: Handler = async (payload, cwd, env) => {
  const { judgements, reading, sites } = await judge(payload, cwd, env);
  const refused = having("deny", judgements);
  if (refused.length > 0 && !(await isOverridden(refused))) return permission("deny", await message(refused));

  for (const { action, view } of judgements) {
    if (action.kind === "pawl" && action.traits.takesClaim) noteClaimant(view.repo, payload);
    if (action.kind === "write" && action.target === "free" && "workspace" in view)
      noteAgentsWrite(view.workspace, action.path);
  }
  await noteCall(actorOf(payload), reading, judgements, sites);
  const questions = having("ask", judgements);
  const question = questions.length > 0 ? permission("ask", await message(questions)) : undefined;
  const unscanned = await unscannedBy(judgements);
  return unscanned ? { ...question, systemMessage: `pawl: ${unscanned}` } : question;
};

/** A file that the secret scan could not read stops nothing, but the person is told. */
async function unscannedBy(judgements: Judgement[]): Promise<string | undefined> {
  const unscanned: Scan["unscanned"] = [];
  for (const { action, verdict } of judgements) {
    if (!("secrets" in action) || !verdict.trace.includes("no-secrets")) continue;
    unscanned.push(...((await action.secrets?.())?.unscanned ?? []));
  }
  return describeUnscanned({ found: [], unscanned });
}

/** Uses up the person's override for exactly these actions, or else logs the refusal so that they can give one. */
async function isOverridden(refused: Judgement[]): Promise<boolean> {
  const [first] = refused;
  if (!first || "error" in first.view) return false;
  // The person types these themselves. Logging the agent's `pawl override` would displace the refusal that it is about.
  if (refused.some(({ action, verdict }) => action.kind === "pawl" && verdict.rule === "no-self-approval"))
    return false;
  const { workspace } = first.view;
  const key = digest([
    ...new Set(refused.map(({ view, verdict, summary }) => `${view.repo.root} ${verdict.rule} ${summary}`)),
  ]);
  if (hasOverride(workspace.oversight, key)) {
    workspace.recordOversight({ type: "override-used", key });
    return true;
  }
  const action = await printable(listSome([...new Set(refused.map(({ summary }) => summary))]));
  workspace.recordOversight({ type: "refused", key, rule: first.verdict.rule ?? "", action });
  return false;
}

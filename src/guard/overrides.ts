import { hasOverride } from "../ticket/oversight.ts";
import { digest } from "../util/digest.ts";
import { listSome } from "../util/text.ts";
import type { Judgement } from "./judge.ts";
import { printable } from "./wording.ts";

/** The person types these themselves. Logging the agent's `pawl override` would displace the refusal that it is about. */
const isPersonsCommand = ({ action, verdict }: Judgement) =>
  action.kind === "pawl" && verdict.rule === "no-self-approval";

/** Uses up the person's override for exactly these actions, or else logs the refusal so that they can give one. */
export async function recordRefusal(refused: Judgement[]): Promise<"overridden" | "stands"> {
  const [first] = refused;
  if (!first || "error" in first.view || refused.some(isPersonsCommand)) return "stands";
  const { workspace } = first.view;
  const identities = refused.map(({ view, verdict, summary }) => `${view.repo.root} ${verdict.rule} ${summary}`);
  const key = digest([...new Set(identities)]);
  if (hasOverride(workspace.oversight, key)) {
    workspace.recordOversight({ type: "override-used", key });
    return "overridden";
  }
  const summaries = new Set(refused.map(({ summary }) => summary));
  const action = await printable(listSome([...summaries]));
  workspace.recordOversight({ type: "refused", key, rule: first.verdict.rule ?? "", action });
  return "stands";
}

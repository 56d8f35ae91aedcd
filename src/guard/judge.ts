import type { Payload } from "../host/client/payload.ts";
import type { Next } from "../ticket/move-wording.ts";
import { describeMove } from "../ticket/move-wording.ts";
import { signpost } from "../util/errors.ts";
import { explainFailure } from "../util/failure.ts";
import { redact } from "../util/secrets/scan.ts";
import { wordRemedy } from "../workspace/situation.ts";
import { actionsOf } from "./actions.ts";
import { readTool } from "./reading.ts";
import { type Action, describe } from "./rules/action.ts";
import { decide, type GuardVerdict } from "./rules/engine.ts";
import { noSelfApproval } from "./rules/no-self-approval.ts";
import { noTampering } from "./rules/no-tampering.ts";
import { deny } from "./rules/rule.ts";
import { UNKNOWN } from "./shell/effects.ts";
import type { BranchView, PlacedAction } from "./sites.ts";
import { TouchedWorktrees } from "./sites.ts";

export type Judgement = PlacedAction & { verdict: GuardVerdict; summary: string };

/** The verdict on each action of a tool call. Nothing is recorded. */
export async function judge(call: Payload, cwd: string, env: NodeJS.ProcessEnv) {
  const reading = await readTool(call, cwd, env);
  const sites = new TouchedWorktrees(env);
  const judgements: Judgement[] = [];
  for (const { action, view } of await actionsOf(reading, cwd, sites)) {
    const summary = describe(action, "facts" in view ? view.facts.branch : undefined);
    const verdict =
      "error" in view
        ? failClosed(action, view.error)
        : await decide(action, { ...view.facts, agent: call.agent_type }).catch((error) => failClosed(action, error));
    judgements.push({ action, view, verdict, summary });
  }
  return { judgements, reading, sites };
}

/** With no facts to go on, only `pawl` itself and the repair of the config get by. */
function failClosed(action: Action, thrown: unknown): GuardVerdict {
  const error = explainFailure(thrown);
  if (!error) throw thrown;
  const objection = noSelfApproval(action) ?? noTampering(action, {});
  if (!objection && action.kind === "pawl") return { decision: "allow", trace: [] };
  const refusal = deny(
    `${error.message} Until that is mended, nothing can be written, committed or pushed`,
    error.next,
  );
  return { ...(objection ?? refusal), rule: "fail-closed", trace: [] };
}

export const having = (decision: GuardVerdict["decision"], judgements: Judgement[]): Judgement[] =>
  judgements.filter(({ verdict }) => verdict.decision === decision);

export const printable = (text: string): Promise<string> => redact(text.replaceAll(UNKNOWN, "…"));

/** A refusal gives its first reason. A question gives them all, since one yes answers every one. */
export async function message([first, ...rest]: Judgement[]): Promise<string> {
  if (!first || first.verdict.decision === "allow") return "";
  const { verdict, view } = first;
  const others =
    verdict.decision === "ask" ? rest.flatMap((each) => ("reason" in each.verdict ? each.verdict.reason : [])) : [];
  const phase = "facts" in view ? (view.facts.state?.phase ?? "idle") : undefined;
  const reason = [...new Set([verdict.reason, ...others])].join("; and ") + (phase ? ` (phase: ${phase}).` : ".");
  return printable(signpost(reason, await remedyFor(verdict.next, view)));
}

/** With no ticket, a remedy of the rule's own is followed by the ways to open one. */
async function remedyFor(next: Next, view: BranchView): Promise<string> {
  if ("error" in view) return typeof next === "string" ? next : next(view.error.next);
  if (typeof next !== "string" || view.workspace.state) return wordRemedy(view.workspace, next);
  return `${next} To start work: ${describeMove({ by: "agent", task: "start-work" })}`;
}

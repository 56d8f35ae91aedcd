import { explainFailure } from "../util/failure.ts";
import { actionsOf } from "./actions.ts";
import { type CallEffects, effectsOf } from "./call-effects.ts";
import { type Action, describe } from "./rules/action.ts";
import { decide, type GuardVerdict } from "./rules/engine.ts";
import { noSelfApproval } from "./rules/no-self-approval.ts";
import { noTampering } from "./rules/no-tampering.ts";
import { deny } from "./rules/rule.ts";
import type { CallOrigin, ToolCall } from "./tool-call.ts";
import { type PlacedAction, TouchedWorktrees } from "./worktrees.ts";

export type Judgement = PlacedAction & { verdict: GuardVerdict; summary: string };

export type JudgedCall = { judgements: Judgement[]; effects: CallEffects; worktrees: TouchedWorktrees };

/** The verdict on each action of a tool call. Nothing is recorded. */
export async function judge(call: ToolCall, origin: CallOrigin): Promise<JudgedCall> {
  const effects = await effectsOf(call, origin);
  const worktrees = new TouchedWorktrees(origin.env);
  const judgements: Judgement[] = [];
  for (const { action, view } of await actionsOf(effects, origin.cwd, worktrees)) {
    const summary = describe(action, "facts" in view ? view.facts.branch : undefined);
    const verdict = await verdictOn({ action, view }, origin);
    judgements.push({ action, view, verdict, summary });
  }
  return { judgements, effects, worktrees };
}

async function verdictOn({ action, view }: PlacedAction, { isTestWriter }: CallOrigin): Promise<GuardVerdict> {
  if ("error" in view) return failClosed(action, view.error);
  try {
    return await decide(action, { ...view.facts, isTestWriter });
  } catch (error) {
    return failClosed(action, error);
  }
}

/** With no facts to go on, only `pawl` itself and the repair of the config get by. */
function failClosed(action: Action, thrown: unknown): GuardVerdict {
  const error = explainFailure(thrown);
  if (!error) throw thrown;
  const objection = noSelfApproval(action) ?? noTampering(action, {});
  if (!objection && action.kind === "pawl") return { decision: "allow", trace: [] };
  const reason = `${error.message} Until that is fixed, nothing can be written, committed or pushed`;
  return { ...(objection ?? deny(reason, error.next)), rule: "fail-closed", trace: [] };
}

export const withDecision = (decision: GuardVerdict["decision"], judgements: Judgement[]): Judgement[] =>
  judgements.filter(({ verdict }) => verdict.decision === decision);

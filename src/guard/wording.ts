import { describeMove, type Next } from "../ticket/move-wording.ts";
import { signpost } from "../util/errors.ts";
import { redact } from "../util/secrets/scan.ts";
import { wordRemedy } from "../workspace/situation.ts";
import type { Judgement } from "./judge.ts";
import { UNKNOWN } from "./shell/effects.ts";
import type { BranchView } from "./worktrees.ts";

export const printable = (text: string): Promise<string> => redact(text.replaceAll(UNKNOWN, "…"));

const reasonsOf = (judgements: Judgement[]) =>
  judgements.flatMap(({ verdict }) => (verdict.decision === "allow" ? [] : [verdict.reason]));

/** A refusal gives its first reason. A question gives them all, since one yes answers every one. */
export async function wordJudgements(judgements: Judgement[]): Promise<string> {
  const [first] = judgements;
  if (!first || first.verdict.decision === "allow") return "";
  const { verdict, view } = first;
  const reasons = new Set(verdict.decision === "ask" ? reasonsOf(judgements) : [verdict.reason]);
  const phase = "facts" in view ? ` (phase: ${view.facts.state?.phase ?? "idle"})` : "";
  return printable(signpost(`${[...reasons].join("; and ")}${phase}.`, await remedyFor(verdict.next, view)));
}

/** With no ticket, a remedy of the rule's own is followed by the ways to open one. */
async function remedyFor(next: Next, view: BranchView): Promise<string> {
  if ("error" in view) return typeof next === "string" ? next : next(view.error.next);
  if (typeof next !== "string" || view.workspace.state) return wordRemedy(view.workspace, next);
  return `${next} To start work: ${describeMove({ by: "agent", task: "start-work" })}`;
}

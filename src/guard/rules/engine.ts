import type { Action } from "./action.ts";
import { noChangingFrozenTests } from "./no-changing-frozen-tests.ts";
import { noChangingProtectedBranches } from "./no-changing-protected-branches.ts";
import { noCodeByTestWriter } from "./no-code-by-test-writer.ts";
import { noDiscardingWork } from "./no-discarding-work.ts";
import { noForgingState } from "./no-forging-state.ts";
import { noOverspending } from "./no-overspending.ts";
import { noSecrets } from "./no-secrets.ts";
import { noSelfApproval } from "./no-self-approval.ts";
import { noShippingUnattended } from "./no-shipping-unattended.ts";
import { noShippingWithoutTicket } from "./no-shipping-without-ticket.ts";
import { noSkippingHooks } from "./no-skipping-hooks.ts";
import { noSourceBeforeRed } from "./no-source-before-red.ts";
import { noSweepingUpFiles } from "./no-sweeping-up-files.ts";
import { noTampering } from "./no-tampering.ts";
import { noUnreadableCommands } from "./no-unreadable-commands.ts";
import { noUnreviewedPushes } from "./no-unreviewed-pushes.ts";
import { noUntestedCommits } from "./no-untested-commits.ts";
import { noWritingOutOfTurn } from "./no-writing-out-of-turn.ts";
import type { Objection, Rule, RuleFacts } from "./rule.ts";

/** These hold even in a pause, or the agent could use one to forge evidence or to extend it. */
const ALWAYS: Record<string, Rule> = { "no-forging-state": noForgingState, "no-self-approval": noSelfApproval };

/** In order: the first rule with something to say decides. */
const RULES: Record<string, Rule> = {
  "no-skipping-hooks": noSkippingHooks,
  "no-shipping-unattended": noShippingUnattended,
  ...ALWAYS,
  "no-secrets": noSecrets,
  "no-tampering": noTampering,
  "no-discarding-work": noDiscardingWork,
  "no-sweeping-up-files": noSweepingUpFiles,
  "no-overspending": noOverspending,
  "no-unreadable-commands": noUnreadableCommands,
  "no-writing-out-of-turn": noWritingOutOfTurn,
  "no-code-by-test-writer": noCodeByTestWriter,
  "no-source-before-red": noSourceBeforeRed,
  "no-changing-frozen-tests": noChangingFrozenTests,
  "no-changing-protected-branches": noChangingProtectedBranches,
  "no-shipping-without-ticket": noShippingWithoutTicket,
  "no-untested-commits": noUntestedCommits,
  "no-unreviewed-pushes": noUnreviewedPushes,
};

/** `trace` lists the rules that were consulted and let the action by. */
export type GuardVerdict = { trace: string[] } & (
  | (Objection & { rule: string })
  | { decision: "allow"; rule?: string }
);

export async function decide(action: Action, facts: RuleFacts): Promise<GuardVerdict> {
  const trace: string[] = [];
  for (const [rule, apply] of Object.entries(facts.paused ? ALWAYS : RULES)) {
    const ruling = await apply(action, facts);
    if (ruling) return { ...ruling, rule, trace };
    trace.push(rule);
  }
  return { decision: "allow", trace };
}

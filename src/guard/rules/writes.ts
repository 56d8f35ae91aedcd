import { mayHoldInlineTests, splitInlineTests } from "../../proof/inline-tests.ts";
import { isCode } from "../../ticket/config/paths.ts";
import type { Action, WriteAction } from "./action.ts";
import type { RuleFacts } from "./rule.ts";

/** A write that the phase and the cycle have a say in. */
export function isGated(action: Action, { state, bootstrap }: RuleFacts): action is WriteAction {
  if (action.kind !== "write" || action.how === "restore") return false;
  if (action.target === "controls" || !isCode(action.target)) return false;
  if (action.unlocked === "all" || (action.unlocked === "tests" && action.target !== "source")) return false;
  return state ? state.lane !== "spike" : !bootstrap;
}

/** Asked only of a write about to be refused, since it starts git. Deleting a stray file restores HEAD. */
export const isExcused = ({ path, how }: WriteAction, facts: RuleFacts): boolean =>
  facts.isIgnored(path) || facts.isConflicted(path) || (how === "delete" && !facts.isTracked(path));

export function changesOnlyInlineTests({ path, target, texts }: WriteAction): boolean {
  const known = target === "source" && mayHoldInlineTests(path) ? texts() : undefined;
  if (!known) return false;
  const before = splitInlineTests(path, known.before);
  const after = splitInlineTests(path, known.after);
  return before.code === after.code && before.tests !== after.tests;
}

import { keepsInlineTests } from "../../proof/inline-tests.ts";
import { stepNumber } from "../../ticket/state.ts";
import { deny, type Rule } from "./rule.ts";
import { changesOnlyInlineTests, isGated } from "./writes.ts";

export const noChangingFrozenTests: Rule = (action, facts) => {
  const { state } = facts;
  if (state?.cycle?.name !== "red" || !state.cycle.red || !isGated(action, facts) || action.unlocked) return undefined;
  if (action.creates || (action.target !== "test" && !changesOnlyInlineTests(action))) return undefined;
  const frozen = facts.textIn(state.cycle.red.tree, action.path);
  if (frozen === undefined || frozen === action.texts()?.after || facts.isConflicted(action.path)) return undefined;
  if (action.target === "source" && keepsInlineTests(action.path, frozen, action.texts()?.after ?? ""))
    return undefined;
  return deny(
    `${action.path} holds tests, and they are frozen until step ${stepNumber(state)} of ${state.id} is green`,
    'make the failing test pass by changing the source. If the test itself is wrong, run `pawl step retest --why "<reason>"`.',
  );
};

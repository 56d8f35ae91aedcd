import { missingTestsApproval } from "../../ticket/approvals.ts";
import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import { stepNumber } from "../../ticket/state.ts";
import { deny, type Rule } from "./rule.ts";
import { changesOnlyInlineTests, isExcused, isGated } from "./writes.ts";

export const noSourceBeforeRed: Rule = (action, facts) => {
  const { state } = facts;
  if (!state?.cycle || !isGated(action, facts) || action.target !== "source") return undefined;
  const { name, start } = state.cycle;
  if (name === "green" || (name === "red" && !missingTestsApproval(state))) return undefined;
  if (changesOnlyInlineTests(action) || isExcused(action, facts)) return undefined;

  const step = `step ${stepNumber(state)} of ${state.id}`;
  if (name === "red") return deny(`${action.path} is source, and the tests of ${step} await approval`, NEXT_MOVE);
  if (name === "needs-test") return deny(`${action.path} is source, and ${step} has no failing test yet`, NEXT_MOVE);
  // An edit that cannot be foreseen may be the one that cuts a stub down, and `pawl test` counts again.
  const after = action.texts()?.after;
  if (after === undefined) return undefined;
  const lines = facts.sourceLinesWith(start, action.path, after);
  const limit = facts.config.limits.stubLines;
  if (lines <= limit) return undefined;
  return deny(
    `this makes ${lines} lines of source before ${step} has a failing test, and a stub may have ${limit}`,
    NEXT_MOVE,
  );
};

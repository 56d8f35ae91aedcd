import { missingPlanApproval } from "../../ticket/approvals.ts";
import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import { deny, type Rule } from "./rule.ts";
import { isExcused, isGated } from "./writes.ts";

const KINDS: Record<string, string> = {
  source: "source",
  test: "a test",
  support: "a support file",
  generated: "generated",
};

export const noWritingOutOfTurn: Rule = (action, facts) => {
  const { state } = facts;
  const isImplementing = state?.phase === "implementing" && !missingPlanApproval(state);
  if (!isGated(action, facts) || isImplementing || isExcused(action, facts)) return undefined;
  const file = `${action.path} is ${KINDS[action.target]}`;
  if (!state) return deny(`${file}, and no ticket is open here`, NEXT_MOVE);
  if (state.phase === "reviewing" || state.phase === "done") {
    const reopen = 'to change it, run `pawl amend --step "<title>"`.';
    return deny(`${file}, and every step of ${state.id} is finished`, (nextMove) => `${reopen} Otherwise: ${nextMove}`);
  }
  return deny(`${file}, and ${state.id} is not being implemented yet`, NEXT_MOVE);
};

import { missingShipApproval } from "../../ticket/approvals.ts";
import { describeMove, NEXT_MOVE } from "../../ticket/move-wording.ts";
import type { CommitAction } from "./action.ts";
import { ALLOW, deny, type Rule } from "./rule.ts";

export const noUnreviewedPushes: Rule = (action, facts) => {
  const { state } = facts;
  if (action.kind !== "push" || !state) return undefined;
  if (state.lane === "spike") return deny("nothing from a spike can be pushed", NEXT_MOVE);
  if (state.phase !== "done")
    return deny(`${state.id} has not passed review, so it cannot leave this machine`, NEXT_MOVE);
  if (facts.awaitsPerson())
    return deny(
      `${state.id} is a worker's, and the person has yet to accept it`,
      describeMove({ by: "person", request: "accept" }),
    );
  if (missingShipApproval(state)) return deny(`shipping ${state.id} awaits approval`, NEXT_MOVE);

  const holdsOnlyDocuments = (commit: CommitAction) =>
    commit.files()?.every((path) => ["own", "document"].includes(facts.kindOf(path)));
  if (!action.pending.every(holdsOnlyDocuments)) {
    return deny(
      "this command changes the branch and then pushes it, so the push cannot be checked",
      "run the push as a command of its own.",
    );
  }
  if (facts.hasUnpushedParent())
    return deny(`this would also push commits of ${state.base}, which have not shipped`, `ship ${state.base} first.`);
  const standing = facts.standing(action.source);
  if (standing === "reviewed") return ALLOW;
  if (standing === "rebased")
    return deny(`${action.source} has a new base, and no passing run on it`, "run `pawl test`, then push again.");
  return deny(`${action.source} does not hold what passed review`, "run `pawl review start`.");
};

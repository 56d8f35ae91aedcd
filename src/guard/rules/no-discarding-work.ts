import { isShipped } from "../../ticket/state.ts";
import { ask, type Rule } from "./rule.ts";

/** Things that cannot be taken back. */
export const noDiscardingWork: Rule = (action, facts) => {
  if (action.kind === "discard") {
    return ask(
      `${action.what} discards uncommitted work for good`,
      "name the files in `git restore <path>`, or use `git stash`",
    );
  }
  if (action.kind === "delete-only-copies") {
    return ask(
      `this discards uncommitted work for good, since git has no copy of ${action.what}`,
      "delete only what you made, by name",
    );
  }
  if (action.kind === "merge-pull-request") return ask("this merges a pull request", "leave the merge to them");
  if (action.kind !== "delete-branch" || facts.isProtected(action.branch)) return undefined;
  if (action.remote) return ask(`this deletes the branch ${action.branch} from the remote`);
  const { state } = facts;
  return state?.branch === action.branch && !isShipped(state) && !action.mergedOnly
    ? ask(`this deletes the branch of ${state.id}, which has not shipped`)
    : undefined;
};

import { ask, type Rule } from "../rule.ts";

/** Things that cannot be taken back. */
export const noDiscardingWork: Rule = (action, facts) => {
  if (action.kind === "discard") {
    return ask(
      `${action.what} discards uncommitted work for good`,
      "name the files in `git restore <path>`, or use `git stash`",
    );
  }
  if (action.kind === "merge-pull-request") return ask("this merges a pull request", "leave the merge to them");
  if (action.kind === "delete-branch" && !facts.isProtected(action.branch))
    return ask(`this deletes the branch ${action.branch}`);
  return undefined;
};

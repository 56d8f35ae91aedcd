import { deny, type Rule } from "./rule.ts";

export const noForgingState: Rule = (action) => {
  if (action.kind === "run-hook") {
    return deny(
      `${action.what} is one of Pawl's hooks, which only Claude Code calls`,
      "run `pawl explain '<command>'` to try a verdict.",
    );
  }
  if (action.kind !== "write" || action.target !== "own" || action.how === "restore") return undefined;
  return action.path.endsWith("review.md")
    ? deny(
        `${action.path} is written by Pawl, from what the reviewers report`,
        "run `pawl status` for the step that leads there.",
      )
    : deny(`${action.path} is Pawl's own record`, "run `pawl status`, or `pawl doctor` if the record looks wrong.");
};

import { ask, deny, type Rule } from "./rule.ts";

export const noUnreadableCommands: Rule = (action) => {
  if (action.kind === "past-limit")
    return deny(`this command is ${action.what}, so it cannot be checked`, "split it into smaller commands.");
  if (action.kind !== "unclear") return undefined;
  return ask(
    `this command may commit or push, and cannot be checked: ${action.what}`,
    "spell the git command out plainly",
  );
};

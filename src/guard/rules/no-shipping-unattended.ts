import { type Action, describe } from "./action.ts";
import { deny, type Rule } from "./rule.ts";

/** Work on another ticket would be outside the run's watch and its budget. */
function isBeyondTicket(action: Action, id: string | undefined): boolean {
  if (action.kind !== "pawl") return action.kind === "push" || action.kind === "merge-pull-request";
  const { unattended } = action.traits;
  return unattended === "own-ticket" ? id !== undefined && action.rest[0] !== id : unattended === "never";
}

/** Holds in whatever permission mode the person gave the workers of `pawl run`. */
export const noShippingUnattended: Rule = (action, { unattended, branch, state }) => {
  if (!unattended || !isBeyondTicket(action, state?.id)) return undefined;
  const next = "end your turn once your ticket has passed review. The person takes it from there.";
  return deny(`"${describe(action, branch)}" is not for a worker of \`pawl run\``, next);
};

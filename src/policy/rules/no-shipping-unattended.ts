import { describe } from "../action.ts";
import { deny, type Rule } from "../rule.ts";

/** Holds in whatever permission mode the person gave the workers of `pawl run`. */
export const noShippingUnattended: Rule = (action, { unattended, branch }) => {
  const ships =
    action.kind === "pawl"
      ? /^(ship|accept|reject|run)$/.test(action.args[0] ?? "")
      : /^(push|merge-pull-request)$/.test(action.kind);
  if (!unattended || !ships) return undefined;
  const next = "end your turn once the review has passed. The person takes it from there.";
  return deny(`"${describe(action, branch)}" is not for a worker of \`pawl run\``, next);
};

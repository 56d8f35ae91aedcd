import { deny, type Rule } from "./rule.ts";

export const noSkippingHooks: Rule = (action) =>
  action.kind === "skip-hooks"
    ? deny(
        `${action.what} would skip the project's git hooks`,
        `run the command without ${action.what}, and fix whatever the hooks report.`,
      )
    : undefined;

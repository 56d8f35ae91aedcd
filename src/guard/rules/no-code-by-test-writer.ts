import { deny, type Rule } from "./rule.ts";
import { changesOnlyInlineTests, isGated } from "./writes.ts";

export const noCodeByTestWriter: Rule = (action, facts) => {
  if (!facts.isTestWriter || !isGated(action, facts) || action.target === "test") return undefined;
  if (changesOnlyInlineTests(action) || facts.isIgnored(action.path)) return undefined;
  return deny(
    `${action.path} is not a test, and a test-writer writes only tests`,
    "run `pawl test`, and say in your report what else is needed.",
  );
};

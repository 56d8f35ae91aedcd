import { isCode } from "../../ticket/config/paths.ts";
import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import { type CommitAction, describe, type PushAction } from "./action.ts";
import { bringsNothingNew, isScaffolding } from "./commits.ts";
import { ALLOW, ask, deny, type Rule, type RuleFacts } from "./rule.ts";

/** There is no ticket, and the change is all documents, config or free paths. */
export function holdsNoCode(action: CommitAction | PushAction, facts: RuleFacts): boolean {
  const commits = action.kind === "commit" ? [action] : action.pending;
  if (facts.state || commits.some(({ via }) => via === "amend" || via === "replay")) return false;
  if (commits.some((commit) => !commit.files() && !bringsNothingNew(commit, facts))) return false;
  const files = commits.flatMap((commit) => commit.files() ?? []);
  const all = action.kind === "push" ? [...files, ...facts.outgoing(action.source)] : files;
  return all.length > 0 && !all.some((path) => isCode(facts.kindOf(path)));
}

export const noShippingWithoutTicket: Rule = (action, facts) => {
  if (action.kind === "push" && action.via === "tag" && facts.state?.lane !== "spike")
    return ask(`this publishes ${action.source}, which may start a release`);
  if (facts.state || (action.kind !== "commit" && action.kind !== "push")) return undefined;
  if (action.kind === "commit" && bringsNothingNew(action, facts)) return ALLOW;
  // Otherwise a bootstrap would last for as long as `pawl test` is not run.
  if (action.kind === "commit" && facts.bootstrap && facts.hasCommittedTests())
    return deny("the project has tests now, so the next commit needs a passing run", "run `pawl test`.");
  const what = describe(action, facts.branch);
  if (isScaffolding(action, facts))
    return action.kind === "commit" ? ALLOW : ask(`this would ${what}, with scaffolding that no one has reviewed`);
  if (holdsNoCode(action, facts)) return ask(`this would ${what} with no ticket; it holds only documents or config`);
  return deny(`this would ${what}, and no ticket is open there`, NEXT_MOVE);
};

import type { CommitAction, PushAction } from "./action.ts";
import type { RuleFacts } from "./rule.ts";

export function isUpstreamOf(branch: string | undefined, revision: string, facts: RuleFacts): boolean {
  const { name, remote } = facts.branchOf(revision);
  return remote && name === branch;
}

/** Pulls the branch's own upstream, or concludes an operation whose start was already judged. */
export function bringsNothingNew({ via, from }: CommitAction, facts: RuleFacts): boolean {
  if (via === "merge" || via === "rebase") return from.every((revision) => isUpstreamOf(facts.branch, revision, facts));
  return via !== "replay" && facts.isMidOperation();
}

export const isReleaseMerge = ({ via, from }: CommitAction, facts: RuleFacts): boolean =>
  via === "merge" && from.length > 0 && from.every((revision) => facts.isProtected(facts.branchOf(revision).name));

/** A commit or push that sets the project up: during a bootstrap, or of the very files whose passing run ended it. */
export function isScaffolding(action: CommitAction | PushAction, facts: RuleFacts): boolean {
  if (facts.bootstrap) return true;
  if (action.kind === "commit") return action.via === "commit" && facts.isScaffold() && !action.written();
  if (action.pending.length > 0) return action.pending.every((commit) => isScaffolding(commit, facts));
  return facts.isScaffold(action.source);
}

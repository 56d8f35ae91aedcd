import type { CommitAction } from "./action.ts";
import type { Facts } from "./rule.ts";

export function isUpstreamOf(branch: string | undefined, revision: string, facts: Facts): boolean {
  const { name, remote } = facts.branchOf(revision);
  return remote && name === branch;
}

/** Pulls the branch's own upstream, or concludes an operation whose start was already judged. */
export function bringsNothingNew({ via, from }: CommitAction, facts: Facts): boolean {
  if (via === "merge" || via === "rebase") return from.every((revision) => isUpstreamOf(facts.branch, revision, facts));
  return via !== "replay" && facts.isMidOperation();
}

export const isReleaseMerge = ({ via, from }: CommitAction, facts: Facts): boolean =>
  via === "merge" && from.length > 0 && from.every((revision) => facts.isProtected(facts.branchOf(revision).name));

import { isCode } from "../../config/paths.ts";
import { START_WORK } from "../../workflow/next.ts";
import { type CommitAction, describe, type PushAction } from "../action.ts";
import { bringsNothingNew } from "../commits.ts";
import { ALLOW, ask, deny, type Facts, type Rule } from "../rule.ts";

/** There is no ticket, and the change is all artifacts, config or free paths. */
export function holdsNoCode(action: CommitAction | PushAction, facts: Facts): boolean {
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
  if (action.kind === "commit" && (facts.bootstrap || bringsNothingNew(action, facts))) return ALLOW;
  const what = describe(action, facts.branch);
  if (facts.bootstrap) return ask(`this would ${what} before the gates have started`);
  if (holdsNoCode(action, facts)) return ask(`this would ${what} with no ticket; it holds only documents or config`);
  return deny(`this would ${what}, and no ticket is open there`, START_WORK);
};

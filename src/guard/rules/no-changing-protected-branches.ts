import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import { describe, type PushAction } from "./action.ts";
import { bringsNothingNew, isReleaseMerge, isScaffolding, isUpstreamOf } from "./commits.ts";
import { holdsNoCode } from "./no-shipping-without-ticket.ts";
import { ALLOW, ask, deny, type Rule, type RuleFacts, type Ruling } from "./rule.ts";

export const noChangingProtectedBranches: Rule = (action, facts) => {
  const refuse = (branch: string) =>
    deny(`${branch} is protected, so it changes only through a pull request`, NEXT_MOVE);
  switch (action.kind) {
    case "commit":
      if (!facts.branch || !facts.isProtected(facts.branch) || isScaffolding(action, facts)) return undefined;
      if (bringsNothingNew(action, facts)) return ALLOW;
      if (isReleaseMerge(action, facts)) return ask(`this is a release: it would ${describe(action, facts.branch)}`);
      return holdsNoCode(action, facts) ? undefined : refuse(facts.branch);
    case "move-branch":
      if (!facts.isProtected(action.branch) || facts.bootstrap) return undefined;
      return isUpstreamOf(action.branch, action.to, facts) ? ALLOW : refuse(action.branch);
    case "delete-branch":
      return facts.isProtected(action.branch) ? refuse(action.branch) : undefined;
    case "push":
      if (action.via === "every-branch")
        return deny("this would push every branch, protected and unreviewed ones too", NEXT_MOVE);
      if (action.via === "tag" || !facts.isProtected(action.target)) return undefined;
      return pushToProtected(action, facts, refuse(action.target));
    default:
      return undefined;
  }
};

function pushToProtected(push: PushAction, facts: RuleFacts, refusal: Ruling): Ruling {
  const { via, source, target } = push;
  if (via === "pull-request") {
    return source !== target && facts.isProtected(source)
      ? ask(`this proposes a release of ${source} to ${target}`)
      : undefined;
  }
  if (facts.state || push.force) return refusal;
  if (push.pending.some((commit) => isReleaseMerge(commit, facts)) || facts.isRelease(source, target)) {
    return ask(`this pushes a release to ${target}`);
  }
  return isScaffolding(push, facts) || holdsNoCode(push, facts) ? undefined : refusal;
}

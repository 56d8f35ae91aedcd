import { isCode } from "../../ticket/config/paths.ts";
import { NEXT_MOVE } from "../../ticket/move-wording.ts";
import { bringsNothingNew } from "./commits.ts";
import { ALLOW, deny, type Rule } from "./rule.ts";

export const noUntestedCommits: Rule = (action, facts) => {
  const { state } = facts;
  if (action.kind !== "commit" || !state) return undefined;
  const bases = [state.base, ...(state.stack?.below ?? [])];
  const takesInBase =
    action.from.length > 0 &&
    action.from.every((from) => bases.some((base) => facts.branchOf(from).name === facts.branchOf(base).name));
  if (state.lane === "spike" || takesInBase || bringsNothingNew(action, facts)) return ALLOW;
  if (action.files()?.every((path) => !isCode(facts.kindOf(path)))) return ALLOW;

  const written = action.written();
  if (written) {
    return deny(
      `this command changes ${written} and then commits, so no test run covers the commit`,
      "make the change on its own, then run `pawl test && git commit …`.",
    );
  }
  const canPass = state.cycle?.name === "red" || state.cycle?.name === "green";
  if ((canPass && action.afterTests) || facts.hasPassingRun()) return ALLOW;
  const canTest = canPass || state.phase === "reviewing" || state.phase === "done";
  const next = canTest ? "run `pawl test`, and commit once it passes." : NEXT_MOVE;
  return deny("the files as they are now have no passing test run", next);
};

import { splitInlineTests } from "../../runners/inline-tests.ts";
import { testsHold } from "../../workflow/holds.ts";
import { nextStep } from "../../workflow/next.ts";
import { stepNumber } from "../../workflow/state.ts";
import type { WriteAction } from "../action.ts";
import { deny, type Facts, type Rule } from "../rule.ts";
import { changesOnlyInlineTests, isExcused, isGated } from "../writes.ts";

export const noSourceBeforeRed: Rule = (action, facts) => {
  const { state } = facts;
  if (!state?.cycle || !isGated(action, facts) || action.target !== "source") return undefined;
  const { name, start } = state.cycle;
  if (name === "green" || (name === "red" && !testsHold(state))) return undefined;
  if (changesOnlyInlineTests(action) || isExcused(action, facts)) return undefined;

  const step = `step ${stepNumber(state)} of ${state.id}`;
  if (name === "red") return deny(`${action.path} is source, and the tests of ${step} await approval`, nextStep(state));
  if (name === "needs-test")
    return deny(`${action.path} is source, and ${step} has no failing test yet`, nextStep(state));
  const [lines, limit] = [stubLines(action, start, facts), facts.config.limits.stubLines];
  if (lines <= limit) return undefined;
  return deny(
    `this makes ${lines} lines of source before ${step} has a failing test, and a stub may have ${limit}`,
    nextStep(state),
  );
};

/** Lines of source changed since the step began, once this write is made. */
function stubLines({ path, texts }: WriteAction, start: string, facts: Facts): number {
  const after = texts()?.after;
  // An edit that cannot be foreseen may be the one that cuts a stub down, and `pawl test` counts again.
  if (after === undefined) return 0;
  const others = facts.sourceChangedSince(start).filter((change) => change.path !== path);
  const tally = new Map<string, number>();
  for (const [text, sign] of [
    [facts.textIn(start, path) ?? "", -1],
    [after, 1],
  ] as const) {
    for (const line of splitInlineTests(path, text).code.split(/\r?\n/).filter(Boolean)) {
      tally.set(line, (tally.get(line) ?? 0) + sign);
    }
  }
  return [...others.map(({ lines }) => lines), ...tally.values()].reduce((sum, lines) => sum + Math.abs(lines), 0);
}

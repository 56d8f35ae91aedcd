// What stops a command, as a value. Each function gives undefined where the command may go on.

import type { TreeId } from "../util/ids.ts";
import { listSome } from "../util/text.ts";
import type { Config } from "./config/config.ts";
import { oldFailuresNamed } from "./fold-cycle.ts";
import { failedOpenRound } from "./fold-review.ts";
import type { Next } from "./move-wording.ts";
import type { ApprovalRequest } from "./oversight.ts";
import type { Cycle, Phase, Step, TicketState } from "./state.ts";
import { describePosition, hasPass, isBeforeRed, stepNumber } from "./state.ts";

export type Blocker = {
  reason: string;
  /** By default, the ticket's next move. */
  next?: Next | undefined;
  /** The name under which the person can override it. Without one, they cannot. */
  rule?: string;
  /** What the person can approve in place of an override. */
  approval?: ApprovalRequest;
};

export const PARK_THEN_TEST =
  "run `pawl park` to set that source aside, see the test fail with `pawl test`, then `pawl unpark`.";

export const OPEN_PHASES: Phase[] = ["refined", "planned", "implementing", "reviewing", "done"];

export function phaseBlocker(state: TicketState, command: string, phases: Phase[]): Blocker | undefined {
  if (state.lane === "spike") return { reason: `\`pawl ${command}\` does not apply to a spike.` };
  if (phases.includes(state.phase)) return undefined;
  return { reason: `\`pawl ${command}\` is for ${phases.join(" or ")} (phase: ${state.phase}).` };
}

export function quickSizeBlocker({ lane, id }: TicketState, config: Config, lines: number): Blocker | undefined {
  const { quickLines } = config.limits;
  if (lane !== "quick" || lines <= quickLines) return undefined;
  return {
    rule: "quick-size",
    reason: `${lines} lines changed, and the quick lane takes ${quickLines} (limits.quickLines).`,
    next: `make it a full ticket, which keeps the work: add acceptance criteria to ${config.paths.work}/${id}/ticket.md and run \`pawl refine ${id}\`.`,
  };
}

/** An approval holds up to the next multiple of the limit. */
export function sizeBlocker({ limits: { diffLines } }: Config, lines: number): Blocker | undefined {
  if (lines <= diffLines) return undefined;
  const allowance = Math.ceil(lines / diffLines) * diffLines;
  return {
    approval: { subject: `size:${allowance}`, what: `a diff of up to ${allowance} lines` },
    reason: `the ticket changes ${lines} lines, and a reviewable one at most ${diffLines} (limits.diffLines).`,
    next: "move part of the work to another ticket, or ask the person to type /pawl:approve.",
  };
}

/** For `--covered`, given the source and the tests that the step has changed. */
export function coveredBlocker(state: TicketState, step: Step, source: string[], tests: string[]): Blocker | undefined {
  if (!isBeforeRed(state)) return { reason: "`--covered` is for a step that never went red." };
  if (source.length > 0) {
    return { reason: `\`--covered\` needs unchanged source, and ${listSome(source)} changed.`, next: PARK_THEN_TEST };
  }
  if (tests.length === 0) return { reason: "`--covered` needs a new or changed test." };

  const mustReproduce = state.definition.kind === "bug" && stepNumber(state) === 1 && !step.fixes;
  if (!mustReproduce) return undefined;
  return {
    rule: "unreproduced",
    reason: "a bug starts with a test that fails, and this one passes.",
    next: "make the test reproduce the bug, then run `pawl test`.",
  };
}

/** For a test-first step whose working files are `tree`. */
export function greenBlocker(
  state: TicketState,
  cycle: Cycle,
  tree: TreeId,
  hasCodeSinceRed: () => boolean,
): Blocker | undefined {
  const wasGreen = cycle.name === "green";
  if (wasGreen && hasPass(state, tree)) return undefined;
  const lacksOnlyRun = wasGreen || (cycle.name === "red" && hasCodeSinceRed());
  const what = wasGreen ? "the files have no passing run" : "this step is not green yet";
  return {
    rule: "evidence",
    reason: `${what} (phase: ${describePosition(state)}).`,
    next: lacksOnlyRun ? "run `pawl test`, then `pawl step done`." : undefined,
  };
}

/** For the first step, once the baseline is known. */
export function fixesBlocker(state: TicketState, planFile: string): Blocker | undefined {
  const unmatched = state.steps.find(
    ({ done, fixes }) => !done && fixes && oldFailuresNamed(state, fixes).length === 0,
  );
  if (!unmatched) return undefined;
  const failing = listSome(state.baseline?.failing ?? []) || "none";
  return {
    reason: `no failing test matches (fixes: ${unmatched.fixes}). Failing now: ${failing}.`,
    next: `correct the marker in ${planFile}, then run \`pawl plan\`.`,
  };
}

export function failedRoundBlocker({ review }: TicketState): Blocker | undefined {
  if (!failedOpenRound(review)) return undefined;
  return { reason: "a reviewer has failed the open round, and that stands.", next: "run `pawl review finish`." };
}

import type { TestRun } from "../../lab/test-run.ts";
import { editsBetween } from "../../proof/edits.ts";
import { lostTests, mayBeRenamed } from "../../proof/judge.ts";
import { type Cycle, type Proof, type Step, stepNumber, type TestRef } from "../../ticket/state.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome, oneLine } from "../../util/text.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { enforce, type Session, wasOverridden } from "../session.ts";
import { usesFastSuite } from "./assess.ts";
import { stepRunOf } from "./assessment.ts";

export type DoneOptions = { message?: string; covered?: boolean; removed?: string; screenshot?: string };

const MOST_TESTS_NAMED = 50;

/** Gives the tests that passed when the step began, and are gone or skipped in `run`. */
export function requireReasonForLostTests(
  session: Session,
  step: Step,
  { run, tree }: { run: TestRun; tree: TreeId },
  { removed }: DoneOptions,
): string[] {
  const { workspace } = session;
  if (usesFastSuite(workspace)) return [];
  const stepRun = stepRunOf(workspace, run, tree);
  const lost = lostTests(stepRun);
  const isExplainedByStep = step.mode !== "test-first" && (step.why || mayBeRenamed(stepRun));
  if (lost.length > 0 && !removed && !isExplainedByStep) {
    enforce(session, {
      rule: "lost-tests",
      reason: `these tests passed when the step began, and are now gone or skipped: ${listSome(lost)}.`,
      next: 'bring them back, or run `pawl step done --removed "<reason>"`. The reviewers are told.',
    });
  }
  return lost;
}

/** `run` is absent when no code changed. `tests` prove the step, and `lost` are gone or skipped. */
type StepEvidence = { tree: TreeId; run: TestRun | undefined; tests: TestRef[]; lost: string[] };

/** What the step proved, and all that reviewers should know about how. */
export function proofOf(
  session: Session,
  step: Step,
  { tree, run, tests, lost }: StepEvidence,
  options: DoneOptions,
): Omit<Proof, "commit"> {
  const { workspace } = session;
  const cycle = workspace.ticket.cycle as Cycle;
  return {
    number: stepNumber(workspace.ticket),
    by: provedBy(session, step, options),
    tests: tests.slice(0, MOST_TESTS_NAMED),
    weak: Boolean(run?.weakSuites.length),
    changedAfterRed: changedAfterRed(workspace, step, cycle, tree),
    lost,
    lostWhy: whyLost(session, step, options),
    retests: cycle.retests,
  };
}

function provedBy(session: Session, step: Step, { covered }: DoneOptions): Proof["by"] {
  if (wasOverridden(session, "evidence")) return "override";
  return covered ? "covered" : step.mode;
}

function whyLost(session: Session, step: Step, { removed }: DoneOptions): string | undefined {
  if (removed) return oneLine(removed);
  return wasOverridden(session, "lost-tests") ? "the person's override" : step.why;
}

/** With no red, every change to an existing test is one that reviewers should see. */
function changedAfterRed(workspace: Workspace, step: Step, cycle: Cycle, tree: TreeId): string[] {
  const red = cycle.retests.length === 0 ? cycle.red?.tree : cycle.firstRed;
  const since = red ?? (step.mode === "test-first" ? tree : cycle.start);
  const besidesSource = workspace.changes(since, tree).filter(({ kind }) => kind !== "source" && kind !== "free");
  const includingInlineTests = editsBetween(workspace, since, tree).tests;
  return [...new Set([...besidesSource.map(({ path }) => path), ...includingInlineTests])];
}

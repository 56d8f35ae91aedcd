import type { BranchStep } from "../../git/history.ts";
import { isAncestor } from "../../git/refs.ts";
import { listTree } from "../../git/trees.ts";
import { WHOLE_SUITE } from "../../lab/test-run.ts";
import { readChange } from "../../proof/change.ts";
import { editsBetween } from "../../proof/edits.ts";
import { prove } from "../../proof/prove.ts";
import { isSameStep } from "../../ticket/fold.ts";
import type { Lane, Proof, Step, TestRef, TrackedFinding } from "../../ticket/state.ts";
import { plannedStep } from "../../workspace/files/committed.ts";
import type { RecalledReview } from "../../workspace/recall.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { labOf } from "../cycle/lab.ts";
import type { Session } from "../session.ts";

/** `planned` are the steps that the ticket's documents ask for. */
export type LanePlan = { lane: Lane; planned: Step[] };

/** The step that a commit says it finished. */
function claimedStep(workspace: Workspace, claim: BranchStep, { lane, planned }: LanePlan): Step {
  const { finding, proof, subject, number } = claim;
  // A full ticket may have been promoted from the quick lane, and keeps the steps that it finished there.
  const mode = proof === "quick" && lane !== "harden" ? "quick" : "test-first";
  const unlisted: Step = { title: subject, criteria: [], mode, finding };
  if (finding) return planned.find((step) => step.finding === finding) ?? unlisted;
  const ticked = plannedStep(workspace, claim);
  if (ticked) return planned.find((step) => isSameStep(step, ticked)) ?? { ...ticked, criteria: [] };
  const numbered = planned[number - 1];
  const fits = numbered && !numbered.finding && (numbered.mode === "quick") === (proof === "quick");
  return fits ? numbered : unlisted;
}

/**
 * Runs each claimed step's tests on the source before and after it. `finished` are the steps that this clone saw for
 * itself. The plan says what a step must show, so a trailer can claim neither an exemption nor an override.
 */
export async function proveClaims(session: Session, claims: BranchStep[], plan: LanePlan, finished: Step[]) {
  const { workspace, say } = session;
  const unmatched = [...finished];
  const proved: Step[] = [];
  const failed: BranchStep[] = [];
  for (const claim of claims) {
    const step = claimedStep(workspace, claim, plan);
    const known = unmatched.findIndex((each) => each.done?.commit === claim.commit || isSameStep(each, step));
    if (known >= 0) {
      unmatched.splice(known, 1);
      continue;
    }
    const screenshot = screenshotOf(workspace, claim);
    const by = requiredProof(step, claim, screenshot);
    const change = readChange(workspace, claim.start, claim.commit);
    const { result, detail, tests, output } = await prove(
      { by, why: step.why },
      change,
      labOf(session, claims[0]?.start),
    );
    say(`Step ${claim.number} (${step.title}) ${result === "failed" ? "is not proved" : "holds"}: ${detail}.`);
    if (output) say(output);
    if (result === "failed") failed.push(claim);
    else proved.push({ ...step, done: { ...proofOf(workspace, claim, by, tests), screenshot } });
  }
  return { proved, failed };
}

function requiredProof({ mode }: Step, claim: BranchStep, screenshot: string | undefined): Proof["by"] {
  if (claim.proof === "covered") return "covered";
  return mode === "visual" && !screenshot ? "test-first" : mode;
}

const screenshotOf = (workspace: Workspace, { commit, ticket, number }: BranchStep): string | undefined =>
  listTree(workspace.repo, commit).find(({ path }) =>
    path.startsWith(workspace.documentPath(`screenshots/step-${number}.`, ticket)),
  )?.path;

function proofOf(
  workspace: Workspace,
  { start, commit, number }: BranchStep,
  by: Proof["by"],
  tests: TestRef[],
): Proof {
  // When red was reached is not in git, so reviewers are shown every existing test and support file that changed.
  const { tests: changed, expected, support } = editsBetween(workspace, start, commit);
  return {
    commit,
    number,
    by,
    lost: [],
    retests: [],
    tests,
    weak: tests.some(({ id }) => id.endsWith(WHOLE_SUITE)),
    changedAfterRed: [...changed, ...expected, ...support],
  };
}

type BranchProgress = {
  done: Step[];
  /** Those of `done` that this clone did not know. */
  proved: Step[];
  /** Set if the branch has rounds of review that this clone has not seen. */
  newReview: RecalledReview | undefined;
};

const without = (steps: Step[], gone: Step[]) => steps.filter((step) => !gone.some((each) => isSameStep(each, step)));

export function stepsLeft(
  { repo, state }: Workspace,
  plan: LanePlan,
  { done, proved, newReview }: BranchProgress,
): Step[] {
  // A known ticket keeps its own steps: `pawl amend` is what takes in changes to those.
  const hasOwnSteps = state !== undefined && state.steps.length > 0;
  const open = hasOwnSteps ? without(state.steps, proved).filter((step) => !step.done) : without(plan.planned, done);
  const notForFindings = open.filter((step) => !step.finding);
  if (!newReview) return hasOwnSteps ? open : notForFindings;

  // A step from before the round that raised its finding again has not answered it.
  const { review, commit } = newReview;
  const answers = done.filter((step) => commit && step.done && isAncestor(repo, commit, step.done.commit));
  const owed = review.findings
    .filter(({ severity, status }) => severity === "important" && status === "open")
    .map((finding) => stepForFinding(finding, plan));
  return [...notForFindings, ...without(owed, answers)];
}

function stepForFinding({ id, summary }: TrackedFinding, { lane, planned }: LanePlan): Step {
  const mode = lane === "quick" ? "quick" : "test-first";
  return planned.find(({ finding }) => finding === id) ?? { title: summary, criteria: [], mode, finding: id };
}

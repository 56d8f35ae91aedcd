import { headCommit } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { passingIds, type TestRun } from "../lab/test-run.ts";
import { readList, saveList } from "../ledger/results.ts";
import { changesCode } from "../proof/branch.ts";
import { editsBetween } from "../proof/edits.ts";
import { missingPlanApproval, missingRoundApproval } from "../ticket/approvals.ts";
import type { Blocker } from "../ticket/gates.ts";
import { coveredBlocker, greenBlocker } from "../ticket/gates.ts";
import { NEXT_MOVE } from "../ticket/move-wording.ts";
import { type Cycle, currentStep, type Proof, type Step, stepNumber, type TestRef } from "../ticket/state.ts";
import { readTicketClaim } from "../ticket/trailers.ts";

import { Refusal } from "../util/errors.ts";
import type { CommitId, TreeId } from "../util/ids.ts";
import { redact } from "../util/secrets/scan.ts";
import { listSome } from "../util/text.ts";
import { ticketStart } from "../workspace/content.ts";
import { requireDocumentsInForce, updatePlan } from "../workspace/documents.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { describeAssessment, testAndRecord, usesFastSuite } from "./cycle/assess.ts";
import { requireChecks } from "./cycle/checks.ts";
import { commitTree, subjectFor, trailersOfStep } from "./cycle/commit.ts";
import { followBase } from "./cycle/follow-base.ts";
import { formattedFingerprint } from "./cycle/format.ts";
import { explainUnproved, proveOpenStep, startInHistory } from "./cycle/prove-step.ts";
import { keepScreenshot } from "./cycle/screenshot.ts";
import type { DoneOptions } from "./cycle/step-proof.ts";
import { proofOf, requireReasonForLostTests } from "./cycle/step-proof.ts";
import { requireCommitPasses } from "./cycle/try-commit.ts";
import { describeLeftAlone, sayLeftAlone, sayNewFiles, takeLatestProse } from "./opening/left-alone.ts";
import {
  enforce,
  refuseUnlessOverridden,
  requireApproval,
  requirePhase,
  type Session,
  wasOverridden,
} from "./session.ts";

const COMMIT_ATTEMPTS = 2;

export async function finishStep(session: Session, options: DoneOptions): Promise<void> {
  const { workspace } = session;
  requirePhase(session, "implementing");
  requireDocumentsInForce(workspace);
  requireApproval(session, missingPlanApproval(workspace.ticket));
  requireApproval(
    session,
    missingRoundApproval(workspace.ticket),
    "the review has reached its cap on rounds.",
    NEXT_MOVE,
  );
  followBase(workspace);
  const step = currentStep(workspace.ticket) as Step;
  if (step.mode === "quick" && stepNumber(workspace.ticket) === 1) takeLatestProse(session);
  const needsTests = requireEvidence(session, step, options);
  const screenshot = keepScreenshot(workspace, step, options.screenshot);

  for (let attempt = 1; attempt <= COMMIT_ATTEMPTS; attempt++) {
    const formatted = await formattedFingerprint(workspace);
    await requireChecks(session, formatted);
    const { run, tree } = needsTests ? await passingRun(session, options) : { run: undefined, tree: formatted };
    if (run) await requireCommitPasses(session, tree, run);
    const tests = await provenTests(session, step, tree, options);
    const lost = run ? requireReasonForLostTests(session, step, { run, tree }, options) : [];
    const proof = { ...proofOf(session, step, { run, tree, tests, lost }, options), screenshot };
    const commit = await commitStep(workspace, step, proof, tree, options.message);
    if (commit) return recordStep(session, { ...proof, commit }, run);
    session.say("The project's git hooks rewrote files, so nothing is committed until those have passed too.");
  }
  throw new Refusal(
    "the project's git hooks change the files on every commit.",
    "make them leave finished files alone, then run `pawl step done`.",
  );
}

/** Says whether the tests have to pass before the commit. */
function requireEvidence(session: Session, step: Step, { covered }: DoneOptions): boolean {
  const { workspace } = session;
  const state = workspace.ticket;
  const cycle = state.cycle as Cycle;
  const tree = workspace.fingerprint();
  if (covered) {
    const { source, tests, newTests, expected } = editsBetween(workspace, cycle.start, tree);
    enforce(session, coveredBlocker(state, step, source, [...tests, ...newTests, ...expected]));
    return true;
  }
  if (step.mode !== "test-first") {
    enforce(session, emptyStepBlocker(workspace, step, tree));
    return changesCode(workspace, ticketStart(workspace), tree);
  }

  const hasCodeSinceRed = () => workspace.changes(cycle.red?.tree ?? tree, tree).some(({ kind }) => kind === "source");
  const blocker = greenBlocker(state, cycle, tree, hasCodeSinceRed);
  enforce(session, blocker);
  // Past a blocker, the person has overridden the need for a passing run.
  return blocker === undefined;
}

/** Saying `pawl step done` twice must not close the next step too. A screenshot is a step's work in itself. */
function emptyStepBlocker(workspace: Workspace, step: Step, tree: TreeId): Blocker | undefined {
  const state = workspace.ticket;
  if (state.cycle?.isAmended || step.mode === "visual") return undefined;
  if (workspace.changes(startInHistory(workspace), tree).length > 0) return undefined;
  const reason = `nothing has changed yet in step ${stepNumber(state)} (${step.title}).`;
  return {
    reason: [reason, describeLeftAlone(workspace)].filter(Boolean).join("\n"),
    next: (nextMove) => `${nextMove} If it needs no change, first run \`pawl step exempt --why "<reason>"\`.`,
  };
}

/** The tests that prove the step as it will be committed. */
async function provenTests(session: Session, step: Step, tree: TreeId, { covered }: DoneOptions): Promise<TestRef[]> {
  const redTests = session.workspace.ticket.cycle?.red?.tests ?? [];
  if ((step.mode !== "test-first" && !covered) || wasOverridden(session, "evidence")) return redTests;
  const outcome = await proveOpenStep(session, covered ? "covered" : "test-first", tree);
  if (outcome.result !== "failed") return outcome.tests;
  const { reason, next } = explainUnproved(session, outcome);
  refuseUnlessOverridden(session, "evidence", reason, next);
  return redTests;
}

async function passingRun(session: Session, { covered }: DoneOptions) {
  const assessment = await testAndRecord(session);
  const { passing, next } = assessment;
  const { workspace } = session;
  if (passing && (covered || workspace.ticket.cycle?.name === "green")) return assessment;
  refuseUnlessOverridden(session, "evidence", describeAssessment(workspace, assessment), next);
  return { run: undefined, tree: assessment.tree };
}

async function commitStep(
  workspace: Workspace,
  step: Step,
  proof: Omit<Proof, "commit">,
  tree: TreeId,
  given?: string,
) {
  const { repo, ticket: state } = workspace;
  const number = stepNumber(state);
  const trailers = await trailersOfStep(workspace, step, proof);
  // An earlier attempt may have been killed between its commit and its record.
  const last = git(repo, ["log", "-1", "--format=%B"]);
  const hasTrailers =
    readTicketClaim(last).id === state.id && trailers.every((lines) => `${last}\n`.includes(`${lines}\n`));
  if (hasTrailers && workspace.changes("HEAD", tree).length === 0) return headCommit(repo);

  const kind = step.finding ? "fix" : { refactor: "refactor", covered: "test" }[proof.by as string];
  const text = await redact(given?.trim() || subjectFor(workspace, step.title, kind));
  let commit: CommitId | undefined;
  try {
    updatePlan(workspace, number);
    commit = await commitTree(workspace, tree, text, trailers);
  } finally {
    if (!commit) {
      updatePlan(workspace);
      git(repo, ["reset", "--quiet", "--", `:(literal)${workspace.documentPath("plan.md")}`]);
    }
  }
  return commit;
}

function recordStep({ workspace, say }: Session, proof: Proof, run: TestRun | undefined): void {
  const state = workspace.ticket;
  const passing = run ? passingIds(run) : [];
  // A fast run says nothing of the tests that it left out, so they stay known.
  const unseen = usesFastSuite(workspace) ? readList(workspace.repo, state.id, state.knownTests) : [];
  const knownTests = run && saveList(workspace.repo, state.id, [...new Set([...unseen, ...passing])]);
  const proved = new Set([...passing, ...proof.tests.map(({ id }) => id)]);
  const fixed = state.baseline?.failing.filter((id) => proved.has(id)) ?? [];
  const files = workspace.changes(`${proof.commit}^`, proof.commit).map(({ path }) => path);
  workspace.record({ type: "step-done", proof, knownTests, fixed });
  const contents = files.length > 0 ? `: ${listSome(files, 8)}` : "";
  say(`Step ${stepNumber(state)}/${state.steps.length} is committed as ${proof.commit.slice(0, 7)}${contents}.`);
  sayLeftAlone({ workspace, say });
  sayNewFiles({ workspace, say });
}

import { stepTrailers } from "../artifacts/trailers.ts";
import { Refusal } from "../base/errors.ts";
import { listSome } from "../base/text.ts";
import { isCode } from "../config/paths.ts";
import { headCommit } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { passingIds, type Run } from "../lab/test-run.ts";
import { redact } from "../secrets/scan.ts";
import { readList, saveList } from "../store/results.ts";
import { requireDocumentsInForce, updatePlan } from "../tickets/documents.ts";
import { planHold, roundsHold } from "../workflow/holds.ts";
import { nextStep, position, REDESIGN } from "../workflow/next.ts";
import { type Cycle, currentStep, hasPass, type Proof, type Step, stepNumber } from "../workflow/state.ts";
import { needPerson, refuse, requirePhase, type Session } from "../workspace/session.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { followBase } from "./baseline.ts";
import { formattedFingerprint } from "./check-commands.ts";
import { requireChecks } from "./checks.ts";
import { commitTree, subjectFor } from "./commit.ts";
import { type DoneOptions, keepScreenshot, proofOf, requireCoverable } from "./proof.ts";
import { describeAssessment, test, usesFastSuite } from "./test.ts";

const COMMIT_ATTEMPTS = 2;

export async function finishStep(session: Session, options: DoneOptions): Promise<void> {
  const { workspace } = session;
  requirePhase(session, "implementing");
  requireDocumentsInForce(workspace);
  needPerson(session, planHold(workspace.ticket));
  needPerson(session, roundsHold(workspace.ticket), "the review has reached its cap on rounds.", REDESIGN);
  followBase(workspace);
  const step = currentStep(workspace.ticket) as Step;
  const needsTests = requireEvidence(session, step, options);
  const screenshot = keepScreenshot(workspace, step, options.screenshot);

  for (let attempt = 1; attempt <= COMMIT_ATTEMPTS; attempt++) {
    const formatted = await formattedFingerprint(workspace);
    await requireChecks(session, formatted);
    const { run, tree } = needsTests ? await passingRun(session, options) : { run: undefined, tree: formatted };
    const proof = { ...proofOf(session, step, tree, run, options), screenshot };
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
  const [cycle, tree] = [state.cycle as Cycle, workspace.fingerprint()];
  const changes = workspace.changes(cycle.start, tree);
  if (covered) {
    requireCoverable(workspace, cycle, tree);
    if (state.ticket.kind === "bug" && stepNumber(state) === 1 && !step.fixes) {
      refuse(
        session,
        "unreproduced",
        "a bug starts with a test that fails, and this one passes.",
        "make the test reproduce the bug, then run `pawl test`.",
      );
    }
    return true;
  }
  if (step.mode === "quick" && changes.length === 0 && !step.finding && cycle.start === headCommit(workspace.repo)) {
    throw new Refusal("nothing has changed yet.", nextStep(state));
  }
  if (step.mode !== "test-first" && !changes.some(({ kind }) => isCode(kind))) return false;
  if (step.mode !== "test-first" || (cycle.name === "green" && hasPass(state, tree))) return true;
  const isStale = cycle.name === "green";
  const reason = isStale ? "the files have no passing run" : "this step is not green yet";
  const hasCode =
    cycle.name === "red" && workspace.changes(cycle.red?.tree ?? tree, tree).some(({ kind }) => kind === "source");
  refuse(
    session,
    "evidence",
    `${reason} (phase: ${position(state)}).`,
    isStale || hasCode ? "run `pawl test`, then `pawl step done`." : nextStep(state),
  );
  return false;
}

async function passingRun(session: Session, { covered }: DoneOptions) {
  const assessment = await test(session);
  const { passing, next } = assessment;
  const { workspace } = session;
  if (passing && (covered || workspace.ticket.cycle?.name === "green")) return assessment;
  refuse(
    session,
    "evidence",
    describeAssessment(workspace, assessment).replace(/^pawl: /, ""),
    next ?? nextStep(workspace.state),
  );
  return { run: undefined, tree: assessment.tree };
}

async function commitStep(
  workspace: Workspace,
  step: Step,
  proof: Omit<Proof, "commit">,
  tree: string,
  given?: string,
) {
  const { repo, ticket: state } = workspace;
  const number = stepNumber(state);
  const adopted = state.adopted && git(repo, ["log", "-1", "--no-show-signature", "--format=%H %s", state.adopted]);
  const trailers = stepTrailers({ ...state, adopted }, number, step, proof);
  // An earlier attempt may have been killed between its commit and its record.
  const isCommitted =
    git(repo, ["log", "-1", "--format=%B"]).includes(trailers) && workspace.changes("HEAD", tree).length === 0;
  if (isCommitted) return headCommit(repo);

  const kind = step.finding ? "fix" : { refactor: "refactor", covered: "test" }[proof.by as string];
  const message = (await redact(given?.trim() || subjectFor(workspace, step.title, kind)))
    .replace(/^Pawl-\w+:.*$/gim, "")
    .trimEnd();
  const endsInTrailers = /\n\n([\w-]+: .+\n?)+$/.test(message);
  let commit: string | undefined;
  try {
    updatePlan(workspace, number);
    commit = await commitTree(workspace, tree, `${message}\n${endsInTrailers ? "" : "\n"}${trailers}\n`);
  } finally {
    if (!commit) {
      updatePlan(workspace);
      git(repo, ["reset", "--quiet", "--", `:(literal)${workspace.artifact("plan.md")}`]);
    }
  }
  return commit;
}

function recordStep({ workspace, say }: Session, proof: Proof, run: Run | undefined): void {
  const state = workspace.ticket;
  const passing = run ? passingIds(run) : [];
  // A fast run says nothing of the tests that it left out, so they stay known.
  const unseen = usesFastSuite(workspace) ? readList(workspace.repo, state.id, state.knownTests) : [];
  const knownTests = run && saveList(workspace.repo, state.id, [...new Set([...unseen, ...passing])]);
  const proved = new Set([...passing, ...proof.tests.map(({ id }) => id)]);
  const fixed = state.baseline?.failing.filter((id) => proved.has(id)) ?? [];
  const files = workspace.changes(`${proof.commit}^`, proof.commit).map(({ path }) => path);
  workspace.record({ type: "step-done", proof, knownTests, fixed });
  say(
    `Step ${stepNumber(state)}/${state.steps.length} is committed as ${proof.commit.slice(0, 7)}${files.length > 0 ? `: ${listSome(files, 8)}` : ""}.`,
  );
}

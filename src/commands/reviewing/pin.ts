import { changesCode } from "../../proof/branch.ts";
import { lostTests } from "../../proof/judge.ts";
import type { Blocker } from "../../ticket/gates.ts";
import { failedRoundBlocker } from "../../ticket/gates.ts";
import { addStep, describeMove } from "../../ticket/move-wording.ts";
import type { Pin } from "../../ticket/state.ts";
import { Refusal } from "../../util/errors.ts";
import type { TreeId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import { pinOf, ticketStart, uncommittedCode } from "../../workspace/content.ts";
import { requireDocumentsInForce } from "../../workspace/documents.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { describeAssessment, testAndRecord } from "../cycle/assess.ts";
import type { Assessment } from "../cycle/assessment.ts";
import { knownTests } from "../cycle/assessment.ts";
import { requireChecks } from "../cycle/checks.ts";
import { commitDocuments } from "../cycle/commit.ts";
import { followBase } from "../cycle/follow-base.ts";
import type { Session } from "../session.ts";
import { enforce } from "../session.ts";
import { requireProvedHistory, requireReasonForLoss } from "./history.ts";
/** Commits loose documents, and has the checks and the whole suite pass. Gives what is then ready to review. */
export async function pinForReview(session: Session): Promise<Pin> {
  const { workspace } = session;
  enforce(session, failedRoundBlocker(workspace.ticket));
  requireDocumentsInForce(workspace);
  const tree = workspace.fingerprint();
  enforce(session, looseCodeBlocker(workspace, tree));

  followBase(workspace);
  await requireProvedHistory(session);
  await requireChecks(session, tree);
  await commitDocuments(workspace, `Update the documents of ${workspace.ticket.id}`);
  if (changesCode(workspace, ticketStart(workspace), "HEAD")) await requireWholeSuite(session);
  return pinOf(workspace, workspace.fingerprint());
}

function looseCodeBlocker(workspace: Workspace, tree: TreeId): Blocker | undefined {
  const paths = uncommittedCode(workspace, tree);
  if (paths.length === 0) return undefined;
  return {
    reason: `${listSome(paths)} changed outside any step (phase: ${workspace.ticket.phase}).`,
    next: describeMove({ by: "agent", task: "settle-loose-code", paths }),
  };
}

export function failingTestsBlocker(workspace: Workspace, assessment: Assessment): Blocker | undefined {
  if (assessment.passing) return undefined;
  const next = assessment.next ?? addStep("Fix the failing tests");
  return { rule: "tests", reason: describeAssessment(workspace, assessment), next };
}

async function requireWholeSuite(session: Session): Promise<void> {
  const { workspace } = session;
  const assessment = await testAndRecord(session);
  enforce(session, failingTestsBlocker(workspace, assessment));

  const { passing, run } = assessment;
  const { steps, lostBeforeReview = [] } = workspace.ticket;
  const explained = steps.flatMap(({ done }) => done?.lost ?? []);
  const gone = run && passing ? lostTests({ run, known: knownTests(workspace) }) : [];
  const lost = gone.filter((id) => !explained.includes(id));
  requireReasonForLoss(session, lost);
  if (lost.length > 0 || lostBeforeReview.length > 0) workspace.record({ type: "tests-lost", tests: lost });

  const written = uncommittedCode(workspace);
  if (written.length > 0) {
    throw new Refusal(`the tests wrote ${listSome(written)}.`, addStep("Commit what the tests write"));
  }
}

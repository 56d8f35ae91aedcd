import { headCommit } from "../git/refs.ts";
import { WHOLE_SUITE } from "../lab/test-run.ts";
import { missingPlanApproval } from "../ticket/approvals.ts";
import type { Blocker } from "../ticket/gates.ts";
import { fixesBlocker } from "../ticket/gates.ts";
import { writtenTooEarly } from "../ticket/next-move.ts";
import type { TicketState } from "../ticket/state.ts";
import { currentStep } from "../ticket/state.ts";
import { listSome } from "../util/text.ts";
import { uncommittedCode } from "../workspace/content.ts";
import { requireDocumentsInForce } from "../workspace/documents.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import { takeBaseline } from "./cycle/baseline.ts";
import { followBase } from "./cycle/follow-base.ts";
import { enforce, requireApproval, requirePhase, type Session } from "./session.ts";

export async function implement(session: Session): Promise<void> {
  const { workspace } = session;
  if (requirePhase(session, "planned", "implementing").phase === "implementing") return;
  requireDocumentsInForce(workspace);
  requireApproval(session, missingPlanApproval(workspace.ticket));
  const start = headCommit(workspace.repo);
  const early = writtenTooEarly(uncommittedCode(workspace), workspace.config);
  if (early.length > 0) {
    throw new OutOfTurn(
      workspace,
      `the first step starts from committed source, and ${listSome(early)} changed (phase: planned).`,
    );
  }
  followBase(workspace);
  await takeBaseline(session, start, { usesWorkingFiles: true });

  enforce(session, fixesBlocker(workspace.ticket, workspace.documentPath("plan.md")));
  enforce(session, failingSuiteBlocker(workspace.ticket));
  workspace.record({ type: "implementing", start });
}

function failingSuiteBlocker(state: TicketState): Blocker | undefined {
  const failsByExitCode = state.baseline?.failing.some((id) => id.endsWith(WHOLE_SUITE));
  if (!failsByExitCode || currentStep(state)?.fixes) return undefined;
  return {
    rule: "failing-suite",
    reason: "the tests already fail and give only an exit code, so a new failure could not be told from the old.",
    next: "start the plan with `- [ ] Fix the suite (fixes: whole suite)` and run `pawl plan`, or set `test.report`.",
  };
}

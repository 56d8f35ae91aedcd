import { headCommit } from "../git/refs.ts";
import { WHOLE_SUITE } from "../lab/test-run.ts";
import { missingPlanApproval } from "../ticket/approvals.ts";
import { oldFailuresNamed } from "../ticket/fold-cycle.ts";
import { writtenTooEarly } from "../ticket/next-move.ts";
import { Refusal } from "../util/errors.ts";
import { listSome } from "../util/text.ts";
import { uncommittedCode } from "../workspace/content.ts";
import { requireDocumentsInForce } from "../workspace/documents.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import { takeBaseline } from "./cycle/baseline.ts";
import { followBase } from "./cycle/follow-base.ts";
import { refuseUnlessOverridden, requireApproval, requirePhase, type Session } from "./session.ts";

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
  await takeBaseline(session, start, { isBeforeWork: true });

  const state = workspace.ticket;
  const steps = state.steps.filter(({ done }) => !done);
  const unmatched = steps.find(({ fixes }) => fixes && oldFailuresNamed(state, fixes).length === 0);
  if (unmatched) {
    const failing = listSome(state.baseline?.failing ?? []) || "none";
    const next = `correct the marker in ${workspace.documentPath("plan.md")}, then run \`pawl plan\`.`;
    throw new Refusal(`no failing test matches (fixes: ${unmatched.fixes}). Failing now: ${failing}.`, next);
  }
  if (state.baseline?.failing.some((id) => id.endsWith(WHOLE_SUITE)) && !steps[0]?.fixes) {
    const reason =
      "the tests already fail and give only an exit code, so a new failure could not be told from the old.";
    const next = `start the plan with \`- [ ] Mend the suite (fixes: whole suite)\` and run \`pawl plan\`, or set \`test.report\`.`;
    refuseUnlessOverridden(session, "failing-suite", reason, next);
  }
  workspace.record({ type: "implementing", start });
}

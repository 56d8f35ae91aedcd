import { Refusal } from "../base/errors.ts";
import { listSome, oneLine } from "../base/text.ts";
import { headCommit } from "../git/refs.ts";
import { WHOLE_SUITE } from "../lab/test-run.ts";
import { requireDocumentsInForce } from "../tickets/documents.ts";
import { oldFailuresNamed } from "../workflow/fold-cycle.ts";
import { planHold } from "../workflow/holds.ts";
import { nextStep } from "../workflow/next.ts";
import { needPerson, refuse, requirePhase, type Session } from "../workspace/session.ts";
import { takeBaseline } from "./baseline.ts";
import { followBase } from "./follow-base.ts";

export async function implement(session: Session): Promise<void> {
  const { workspace } = session;
  if (requirePhase(session, "planned", "implementing").phase === "implementing") return;
  requireDocumentsInForce(workspace);
  needPerson(session, planHold(workspace.ticket));
  const start = headCommit(workspace.repo);
  const early = workspace
    .changes(start, workspace.fingerprint())
    .filter(({ kind }) => kind === "source" || kind === "test");
  if (early.length > 0) {
    const reason = `the first step starts from committed source, and ${listSome(early.map(({ path }) => path))} changed (phase: planned).`;
    throw new Refusal(
      reason,
      "run `pawl park` to set that aside, then `pawl implement`. `pawl unpark` brings it back.",
    );
  }
  followBase(workspace);
  await takeBaseline(session, start, { isBeforeWork: true });

  const state = workspace.ticket;
  const steps = state.steps.filter(({ done }) => !done);
  const unmatched = steps.find(({ fixes }) => fixes && oldFailuresNamed(state, fixes).length === 0);
  if (unmatched) {
    const failing = listSome(state.baseline?.failing ?? []) || "none";
    const next = `correct the marker in ${workspace.artifact("plan.md")}, then run \`pawl plan\`.`;
    throw new Refusal(`no failing test matches (fixes: ${unmatched.fixes}). Failing now: ${failing}.`, next);
  }
  if (state.baseline?.failing.some((id) => id.endsWith(WHOLE_SUITE)) && !steps[0]?.fixes) {
    const reason =
      "the tests already fail and give only an exit code, so a new failure could not be told from the old.";
    const next = `start the plan with \`- [ ] Mend the suite (fixes: whole suite)\` and run \`pawl plan\`, or set \`test.report\`.`;
    refuse(session, "failing-suite", reason, next);
  }
  workspace.record({ type: "implementing", start });
}

export function retest(session: Session, { why }: { why: string }): void {
  const state = requirePhase(session, "implementing");
  if (!state.cycle?.red) throw new Refusal(`this step has no red, so its tests are not frozen.`, nextStep(state));
  session.workspace.record({ type: "retest", why: oneLine(why) });
  session.say("The tests are writable. The new version must fail on the source that the earlier red had.");
}

import { markUntested } from "../artifacts/plan.ts";
import { Refusal } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import { headCommit } from "../git/refs.ts";
import { editPlan } from "../tickets/documents.ts";
import type { Step } from "../workflow/state.ts";
import { mayGoUntested } from "../workflow/state.ts";
import type { Session } from "../workspace/session.ts";
import { requirePhase } from "../workspace/session.ts";

/** Lets a step that covers no criterion be closed with no test. The next review sees the reason. */
export function exemptStep(session: Session, { why }: { why: string }): void {
  const { workspace } = session;
  const state = requirePhase(session, "implementing");
  const step = state.steps.find(({ done }) => !done);
  if (!step || !(mayGoUntested(step) || step.mode === "no-test")) {
    const next = `add \`(no test: <reason>)\` to its line in ${workspace.artifact("plan.md")}, and run \`pawl amend\`.`;
    throw new Refusal("a step that covers a criterion cannot be exempted this way.", next);
  }
  const exempt: Step = {
    ...step,
    mode: "no-test",
    why: oneLine(why)
      .replace(/[()]/g, "")
      .replace(/[`*\\]/g, ""),
  };
  editPlan(workspace, (text) => markUntested(text, exempt));
  const steps = state.steps.map((each) => (each === step ? exempt : each));
  workspace.record({ type: "amended", ticket: state.ticket, steps, start: headCommit(workspace.repo) });
  session.say("This step needs no new test. The reviewers are told why.");
}

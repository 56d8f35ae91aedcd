import { headCommit } from "../git/refs.ts";
import { markUntested } from "../ticket/documents/plan.ts";
import type { Step } from "../ticket/state.ts";
import { currentStep, mayGoUntested } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import { oneLine } from "../util/text.ts";
import { editPlan } from "../workspace/documents.ts";
import type { Session } from "./session.ts";
import { requirePhase } from "./session.ts";

/** In the plan, these would end `(no test: …)` or be read as Markdown. */
const BREAKS_MARKER = /[()`*\\]/g;

/** Lets a step that covers no criterion be closed with no test. The next review sees the reason. */
export function exemptStep(session: Session, { why }: { why: string }): void {
  const { workspace } = session;
  const state = requirePhase(session, "implementing");
  const step = currentStep(state);
  if (!step || !(mayGoUntested(step) || step.mode === "no-test")) {
    const next = `add \`(no test: <reason>)\` to its line in ${workspace.documentPath("plan.md")}, and run \`pawl amend\`.`;
    throw new Refusal("a step that covers a criterion cannot be exempted this way.", next);
  }
  const exempt: Step = {
    ...step,
    mode: "no-test",
    why: oneLine(why).replace(BREAKS_MARKER, ""),
  };
  editPlan(workspace, (text) => markUntested(text, exempt));
  const steps = state.steps.map((each) => (each === step ? exempt : each));
  workspace.record({ type: "amended", ticket: state.definition, steps, start: headCommit(workspace.repo) });
  session.say("This step needs no new test. The reviewers are told why.");
}

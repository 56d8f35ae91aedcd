import { withoutFinding } from "../artifacts/plan.ts";
import { BadInput } from "../base/errors.ts";
import { headCommit } from "../git/refs.ts";
import { editPlan } from "../tickets/documents.ts";
import { openFindings } from "../workflow/state.ts";
import type { Session } from "../workspace/session.ts";
import { loggedReason, needPerson } from "../workspace/session.ts";

export async function dismiss(session: Session, id: string, { why }: { why: string }): Promise<void> {
  const { workspace } = session;
  const finding = openFindings(workspace.ticket).find((each) => each.id === id.toUpperCase());
  if (!finding) throw new BadInput(`${id} is not an open finding.`, "run `pawl status` to list them.");
  needPerson(session, { subject: `dismiss:${finding.id}`, what: `dismissing ${finding.id} ("${finding.summary}")` });
  workspace.record({
    type: "finding-dismissed",
    id: finding.id,
    why: await loggedReason(why),
    start: headCommit(workspace.repo),
  });
  editPlan(workspace, (text) => withoutFinding(text, finding.id));
  session.say(`${finding.id} is dismissed.`);
}

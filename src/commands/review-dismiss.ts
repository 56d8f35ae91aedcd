import { headCommit } from "../git/refs.ts";
import { withoutFinding } from "../ticket/documents/plan.ts";
import { openFindings } from "../ticket/state.ts";
import { BadInput } from "../util/errors.ts";
import { editPlan } from "../workspace/documents.ts";
import type { Session } from "./session.ts";
import { loggedReason, requireApproval } from "./session.ts";

export async function dismiss(session: Session, id: string, { why }: { why: string }): Promise<void> {
  const { workspace } = session;
  const finding = openFindings(workspace.ticket).find((each) => each.id === id.toUpperCase());
  if (!finding) throw new BadInput(`${id} is not an open finding.`, "run `pawl status` to list them.");
  requireApproval(session, {
    subject: `dismiss:${finding.id}`,
    what: `dismissing ${finding.id} ("${finding.summary}")`,
  });
  workspace.record({
    type: "finding-dismissed",
    id: finding.id,
    why: await loggedReason(why),
    start: headCommit(workspace.repo),
  });
  editPlan(workspace, (text) => withoutFinding(text, finding.id));
  session.say(`${finding.id} is dismissed.`);
}

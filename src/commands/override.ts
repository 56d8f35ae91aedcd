import { BadInput } from "../util/errors.ts";
import { OutOfTurn } from "../workspace/situation.ts";
import type { Report, Session } from "./session.ts";
import { loggedReason, requirePerson } from "./session.ts";

export async function override(session: Session, reason: string): Promise<Report> {
  const { workspace, say } = session;
  requirePerson(session, "override", "override");

  const why = await loggedReason(reason);
  if (!why) {
    throw new BadInput(
      "an override needs a reason, which goes into the pull request.",
      "type `/pawl:override <reason>`.",
    );
  }
  const refused = workspace.oversight.lastRefusal;
  if (!refused) throw new OutOfTurn(workspace, "no refused action is waiting for an override.");

  workspace.recordOversight({ type: "overridden", ...refused, why });
  say(`The person overrode ${refused.rule}, once, for: ${refused.action}.`);
  return { next: "repeat that action exactly." };
}

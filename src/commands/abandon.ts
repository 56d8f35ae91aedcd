import { unbindBranch } from "../ledger/layout.ts";
import { bringBack } from "./park.ts";
import type { Report, Session } from "./session.ts";
import { loggedReason, requirePerson } from "./session.ts";

export async function abandon(session: Session, why: string): Promise<Report> {
  const { workspace, say } = session;
  requirePerson(session, "abandon", "abandon");

  const { id, branch, base } = workspace.ticket;
  while (workspace.ticket.parked.length > 0) bringBack(session, () => true);
  workspace.record({ type: "abandoned", why: await loggedReason(why) });
  unbindBranch(workspace.repo, branch);
  say(`${id} is abandoned. Its branch, ${branch}, and all files are as they were.`);
  return { next: `run \`git switch ${base}\`.` };
}

import type { Report, Session } from "./session.ts";
import { loggedReason, requirePerson } from "./session.ts";

export async function pause(session: Session, why: string): Promise<Report> {
  const { workspace, say } = session;
  requirePerson(session, "pause", "pause");
  if (!workspace.paused) workspace.recordOversight({ type: "paused", why: await loggedReason(why) });
  say("Pawl is paused: the guards and the stop gate are off. The pull request will say so.");
  return { next: "/pawl:resume turns them on again." };
}

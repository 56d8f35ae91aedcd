import { refreshBaseline } from "./cycle/baseline.ts";
import { followBase } from "./cycle/follow-base.ts";
import type { Session } from "./session.ts";
import { requirePhase } from "./session.ts";

export async function baseline(session: Session, { refresh }: { refresh?: boolean }): Promise<void> {
  const { workspace, say } = session;
  requirePhase(session, "implementing", "reviewing", "done");
  followBase(workspace);
  if (refresh) return refreshBaseline(session);

  const { failing = [], checks = {} } = workspace.ticket.baseline ?? {};
  say([...failing, ...Object.keys(checks)].join("\n") || "Nothing is recorded as already failing.");
}

import { forkPoint } from "../../git/base.ts";
import { ticketIdOn } from "../../ledger/layout.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { describeOutgoing, describeUnscanned } from "../../util/secrets/report.ts";
import { count, shellQuote } from "../../util/text.ts";
import { scanOutgoing, unpushed } from "../../workspace/outgoing.ts";
import type { Session } from "../session.ts";
import { refuseUnlessOverridden } from "../session.ts";

/** A push carries the base's own unpushed commits with it, and no review of this ticket has read those. */
export function checkBaseCommits(session: Session, base: string, tips: (string | undefined)[]): void {
  const { workspace, say } = session;
  const carried = unpushed(workspace.repo, forkPoint(workspace.repo, workspace.ticket), tips);
  if (carried.length === 0) return;
  const id = ticketIdOn(workspace.repo, base);
  const below = id ? readTicketState(workspace.repo, id) : undefined;
  const commits = count(carried.length, "unpushed commit");
  if (!below || below.phase === "idle") {
    say(`${base} has ${commits}, which will show in the pull request.`);
    return;
  }
  refuseUnlessOverridden(
    session,
    "unshipped-base",
    `this would also push ${commits} of ${id}, on which this ticket is stacked.`,
    `run \`git switch ${shellQuote(base)}\` and ship ${id} first.`,
  );
}

export async function requireNoSecretsInHistory(session: Session, tips: (string | undefined)[]): Promise<void> {
  const scan = await scanOutgoing(session.workspace, "HEAD", tips);
  const unscanned = describeUnscanned(scan);
  if (unscanned) session.say(unscanned);
  const objection = describeOutgoing(scan);
  if (objection) refuseUnlessOverridden(session, "secret-in-history", `${objection.reason}.`, objection.next);
}

import type { Report, Session } from "../../commands/session.ts";
import { requirePerson } from "../../commands/session.ts";
import { resolveCommit } from "../../git/refs.ts";
import { conversationOf } from "../../host/conventions/environment.ts";
import { withNote } from "../../ledger/claims.ts";
import { Refusal } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { oneLine } from "../../util/text.ts";
import { updatePlan } from "../../workspace/documents.ts";
import { cardFor, openWork } from "../finished.ts";
import { changeClaim, ensureClaim, noteText } from "../hand-over.ts";
import { isHeld } from "../holder.ts";

/** The feedback becomes a finding, so it is a step that must be closed and that the next review checks. */
export async function reject(session: Session, id: TicketId, { why }: { why: string }): Promise<Report> {
  requirePerson(session, "reject a ticket", `reject ${id} <what to change>`);
  const text = await noteText(why);
  const card = await cardFor(session.workspace, id);
  if (card.status === "merged") throw new Refusal(`${id} is already merged.`, "write a new ticket for the change.");
  const { workspace, isCheckedOut } = openWork(session.workspace, card);
  const before = ensureClaim(session.workspace, id);
  const hasLiveWorker = workspace.ticket.phase !== "done" && isHeld(workspace, before);
  const start = resolveCommit(workspace.repo, `refs/heads/${workspace.ticket.branch}`) ?? workspace.ticket.mergeBase;
  workspace.record({ type: "rejected", summary: oneLine(text), start });
  if (isCheckedOut) updatePlan(workspace);
  await changeClaim(workspace, id, (claim) => ({
    status: hasLiveWorker ? "held" : "released",
    notes: withNote(claim, "rejected", text),
  }));
  session.say(`${id} is reopened, with the feedback as a step of its plan.`);
  if (hasLiveWorker) return { next: "nothing: its worker gets the feedback with its next `pawl` command." };

  const { agent, session: owner } = before.holder;
  const next = `start a worker with /pawl:dispatch ${id}. Whoever claims it gets the feedback.`;
  const isOwnSubagent = agent !== undefined && owner === conversationOf(workspace.repo.env);
  if (!isOwnSubagent || !isCheckedOut) return { next };
  return {
    next: `its worker can be resumed: SendMessage to ${agent}, "Run \`pawl claim ${id}\` and go on." Failing that, ${next}`,
  };
}

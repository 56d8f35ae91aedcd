import type { Report, Session } from "../../commands/session.ts";
import { describeMove } from "../../ticket/move-wording.ts";
import { Refusal } from "../../util/errors.ts";
import { markStuck, noteText } from "../hand-over.ts";

/** Hands the ticket in force to the person, and lets the worker stop. */
export async function stuck(session: Session, { why }: { why: string }): Promise<Report> {
  const { id, phase } = session.workspace.ticket;
  if (phase === "done")
    throw new Refusal(
      `${id} has passed review, so it is already with the person.`,
      describeMove({ by: "person", request: "accept" }),
    );
  await markStuck(session, await noteText(why));
  session.say(`${id} is marked needs-help. Its branch and uncommitted files are kept.`);
  return { next: "report what you tried, and end your turn." };
}

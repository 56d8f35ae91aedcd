import { concessionIn } from "../ticket/concessions.ts";
import { planHold } from "../ticket/holds.ts";
import type { Step, Ticket } from "../ticket/state.ts";
import { count } from "../util/text.ts";
import { readDocuments, updatePlan } from "../workspace/documents.ts";
import { needPerson, requestApproval, requirePhase, type Session } from "./session.ts";

export function requireConcessions(session: Session, ticket: Ticket, steps: Step[]): void {
  const concession = concessionIn(session.workspace.ticket, ticket, steps);
  needPerson(session, concession, `${concession?.what} needs the person's approval.`);
}

export function plan(session: Session): void {
  const { workspace } = session;
  requirePhase(session, "refined", "planned");
  const { ticket, steps } = readDocuments(workspace);
  requireConcessions(session, ticket, steps);
  workspace.record({ type: "planned", ticket, steps });
  updatePlan(workspace);
  requestApproval(workspace, planHold(workspace.ticket));
  session.say(`The plan has ${count(steps.length, "step")}, and covers every criterion.`);
}

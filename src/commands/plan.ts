import { missingPlanApproval } from "../ticket/approvals.ts";
import { concessionIn } from "../ticket/concessions.ts";
import type { Step, TicketDefinition } from "../ticket/state.ts";
import { count } from "../util/text.ts";
import { readDocuments, updatePlan } from "../workspace/documents.ts";
import { requestApproval, requireApproval, requirePhase, type Session } from "./session.ts";

export function requireConcessions(session: Session, ticket: TicketDefinition, steps: Step[]): void {
  const concession = concessionIn(session.workspace.ticket, ticket, steps);
  requireApproval(session, concession, `${concession?.what} needs the person's approval.`);
}

export function plan(session: Session): void {
  const { workspace } = session;
  requirePhase(session, "refined", "planned");
  const { ticket, steps } = readDocuments(workspace);
  requireConcessions(session, ticket, steps);
  workspace.record({ type: "planned", ticket, steps });
  updatePlan(workspace);
  requestApproval(workspace, missingPlanApproval(workspace.ticket));
  session.say(`The plan has ${count(steps.length, "step")}, and covers every criterion.`);
}

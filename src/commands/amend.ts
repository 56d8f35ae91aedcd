import { headCommit } from "../git/refs.ts";
import { missingPlanApproval } from "../ticket/approvals.ts";
import { appendSteps, readStep } from "../ticket/documents/plan.ts";
import { OPEN_PHASES } from "../ticket/gates.ts";
import type { Lane, Step, TicketDefinition, TicketState } from "../ticket/state.ts";
import { currentStep } from "../ticket/state.ts";
import { count, oneLine } from "../util/text.ts";
import {
  editPlan,
  readDocuments,
  readTicket,
  readTicketDocument,
  updatePlan,
  writeTicketDocument,
} from "../workspace/documents.ts";
import { requireConcessions } from "./plan.ts";
import type { Report, Session } from "./session.ts";
import { requestApproval, requirePhase } from "./session.ts";

export function amend(session: Session, { step }: { step?: string }): Report {
  const { workspace } = session;
  const state = requirePhase(session, ...OPEN_PHASES);
  const start = headCommit(workspace.repo);
  if (state.phase === "refined") {
    workspace.record({ type: "amended", ticket: readTicket(workspace, state.id), steps: [], start });
    session.say("The ticket is amended.");
    return {};
  }
  const { ticket, steps } = withAddedStep(session, step && asNewStep(state, oneLine(step)));
  workspace.record({ type: "amended", ticket, steps, start });
  updatePlan(workspace);
  requestApproval(workspace, missingPlanApproval(workspace.ticket));
  const left = workspace.ticket.steps.filter(({ done }) => !done).length;
  session.say(`Amended: ${count(left, "step")} to do, and ${workspace.ticket.steps.length - left} kept as finished.`);
  if (!workspace.ticket.cycle?.red || !rewordsCurrentStep(workspace.ticket, state.definition)) return {};
  return {
    next: 'the criterion changed after its test was written. If the test is outdated, run `pawl step retest --why "<reason>"`; if not, `pawl test`.',
  };
}

function rewordsCurrentStep(state: TicketState, before: TicketDefinition): boolean {
  const covered = currentStep(state)?.criteria ?? [];
  const textIn = ({ criteria }: TicketDefinition) =>
    criteria
      .filter(({ id }) => covered.includes(id))
      .map(({ text }) => text)
      .join("\n");
  return textIn(before) !== textIn(state.definition);
}

/** A finished step is known by its title, so the same repair needs another the second time. */
const asNewStep = ({ steps }: TicketState, line: string): string =>
  steps.some(({ done, title }) => done && title === readStep(line).title) ? `${line} (step ${steps.length + 1})` : line;

function withAddedStep(session: Session, title: string | undefined) {
  const { workspace } = session;
  const before = readTicketDocument(workspace, "plan.md");
  try {
    if (title) editPlan(workspace, (text) => appendSteps(text, [title]));
    const { ticket, steps } = readDocuments(workspace);
    const { lane } = workspace.ticket;
    // The other lanes have no plan file to add it to.
    if (lane !== "full") return { ticket, steps: title ? [...steps, unplannedStep(lane, title)] : steps };
    requireConcessions(session, ticket, steps);
    return { ticket, steps };
  } catch (error) {
    if (title && before !== undefined) writeTicketDocument(workspace, "plan.md", before);
    throw error;
  }
}

function unplannedStep(lane: Lane, line: string): Step {
  const step = readStep(line);
  return lane === "quick" ? { ...step, mode: "quick" } : step;
}

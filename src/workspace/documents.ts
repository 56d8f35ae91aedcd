import { join } from "node:path";
import { concessionIn } from "../ticket/concessions.ts";
import { appendSteps, findingLine, parsePlan, readSteps, setTicks } from "../ticket/documents/plan.ts";
import { parseTicket } from "../ticket/documents/ticket.ts";
import { isSameStep, withFinished } from "../ticket/fold.ts";
import type { DocumentChange } from "../ticket/next-move.ts";
import type { Step, TicketDefinition } from "../ticket/state.ts";
import { BadInput, Refusal } from "../util/errors.ts";
import { readTextFile, writeAtomically } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { hasUnknownReview } from "./recall.ts";
import type { Workspace } from "./workspace.ts";

export function readTicketDocument(workspace: Workspace, name: string, id?: TicketId): string | undefined {
  const path = workspace.documentPath(name, id);
  return readTextFile(join(workspace.repo.root, path), path);
}

export const writeTicketDocument = (
  workspace: Workspace,
  name: string,
  content: string | Uint8Array,
  id?: TicketId,
): void => writeAtomically(join(workspace.repo.root, workspace.documentPath(name, id)), content);

export function readTicket(workspace: Workspace, id: TicketId, options = { needsCriteria: true }): TicketDefinition {
  const path = workspace.documentPath("ticket.md", id);
  const text = readTicketDocument(workspace, "ticket.md", id);
  if (text === undefined)
    throw new BadInput(`${path} does not exist.`, `run \`pawl ticket new ${id}\`, and fill it in.`);
  return parseTicket(text, path, options);
}

/** The ticket and its steps as the files have them now. The quick lane has no plan file. */
export function readDocuments(workspace: Workspace): { ticket: TicketDefinition; steps: Step[] } {
  const state = workspace.ticket;
  const ticket = readTicket(workspace, state.id, { needsCriteria: state.lane === "full" });
  if (state.lane !== "full") return { ticket, steps: state.steps };
  const path = workspace.documentPath("plan.md");
  const text = readTicketDocument(workspace, "plan.md");
  if (text === undefined) {
    throw new BadInput(
      `${path} does not exist.`,
      "write it, with `## Steps` and a line like `- [ ] <what changes> (AC1)` per criterion.",
    );
  }
  const finished = state.steps.filter((step) => step.done);
  // A finding that the person dismissed, or that no review raised, is no licence to skip a step's test.
  const steps = parsePlan(text, path, ticket, finished).map((step) =>
    state.steps.some(({ finding }) => finding === step.finding) ? step : { ...step, finding: undefined },
  );
  return { ticket, steps };
}

const comparableSteps = (steps: Step[]) =>
  JSON.stringify(
    steps.map(({ title, criteria, mode, why, fixes, finding }) => [finding ?? title, criteria, mode, why, fixes]),
  );

const comparableTicket = ({ title, kind, criteria, scope }: TicketDefinition) =>
  JSON.stringify([title, kind, criteria, scope]);

/** Work goes by what Pawl recorded, so files that say otherwise must be taken in first. Throws if one cannot be read. */
export function compareDocuments(workspace: Workspace): DocumentChange | undefined {
  const state = workspace.ticket;
  if (hasUnknownReview(workspace)) return { is: "unknown-review" };

  const { ticket, steps } = readDocuments(workspace);
  const isSameTicket = comparableTicket(ticket) === comparableTicket(state.definition);
  if (isSameTicket && comparableSteps(withFinished(state, steps)) === comparableSteps(state.steps)) return undefined;
  return {
    is: "edited",
    name: workspace.documentPath(isSameTicket ? "plan.md" : "ticket.md"),
    concession: state.lane === "full" ? concessionIn(state, ticket, steps) : undefined,
  };
}

export function requireDocumentsInForce(workspace: Workspace): void {
  const change = compareDocuments(workspace);
  const { phase } = workspace.ticket;
  if (change?.is === "edited") {
    throw new Refusal(`${change.name} changed since Pawl read it (phase: ${phase}).`, "run `pawl amend`.");
  }
  if (change?.is === "unknown-review") {
    const reason = `the branch has a failed round of review that this clone has no record of (phase: ${phase}).`;
    throw new Refusal(reason, "run `pawl attach`.");
  }
}

export function editPlan(workspace: Workspace, edit: (text: string) => string): void {
  const text = readTicketDocument(workspace, "plan.md");
  if (text === undefined || workspace.ticket.lane !== "full") return;
  const edited = edit(text);
  if (edited !== text) writeTicketDocument(workspace, "plan.md", edited);
}

/** Makes the plan show the ticket's state: a line for each finding's step, and a tick on the first `finished` steps. */
export function updatePlan(
  workspace: Workspace,
  finished = workspace.ticket.steps.filter((step) => step.done).length,
): void {
  const { steps } = workspace.ticket;
  const isDone = (line: Step) => steps.slice(0, finished).some((step) => isSameStep(step, line));
  editPlan(workspace, (text) => {
    const listed = readSteps(text).map(({ finding }) => finding);
    const missing = steps.filter((step) => step.finding && !step.done && !listed.includes(step.finding));
    return setTicks(missing.length > 0 ? appendSteps(text, missing.map(findingLine)) : text, isDone);
  });
}

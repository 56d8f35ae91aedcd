import { appendSteps, markUntested, readStep } from "../artifacts/plan.ts";
import { digest } from "../base/digest.ts";
import { Refusal } from "../base/errors.ts";
import { count, oneLine } from "../base/text.ts";
import { headCommit } from "../git/refs.ts";
import { withFinished } from "../workflow/fold.ts";
import { planHold } from "../workflow/holds.ts";
import { mayGoUntested } from "../workflow/next.ts";
import { currentStep, type Step, type Ticket, type TicketState } from "../workflow/state.ts";
import { needPerson, requestApproval, requirePhase, type Session } from "../workspace/session.ts";
import { editPlan, readArtifact, readDocuments, readTicket, updatePlan, writeArtifact } from "./documents.ts";

export const isTested = (id: string, steps: Step[]) =>
  steps.some(({ criteria, mode }) => criteria.includes(id) && mode !== "no-test");

/** What the new ticket and plan give up, which only the person may. */
function concessions(state: TicketState, ticket: Ticket, steps: Step[]): string[] {
  const dropped = state.ticket.criteria.filter(
    (old) => !ticket.criteria.some(({ id, text }) => id === old.id || text === old.text),
  );
  const hadPlan = state.steps.some(({ criteria }) => criteria.length > 0);
  const wasExempt = (id: string) =>
    hadPlan && state.steps.some(({ criteria }) => criteria.includes(id)) && !isTested(id, state.steps);
  const needsTests = ticket.kind !== "chore" || state.ticket.kind !== "chore";
  const exempted = ticket.criteria.filter(
    ({ id }) => !isTested(id, steps) && !wasExempt(id) && (needsTests || isTested(id, state.steps)),
  );
  const isTestFirst = (id: string, all: Step[]) =>
    all.some(({ criteria, mode }) => criteria.includes(id) && mode === "test-first");
  const pictured = ticket.criteria.filter(
    ({ id }) => state.cycle && isTestFirst(id, state.steps) && !isTestFirst(id, steps) && isTested(id, steps),
  );
  const skipsReproduction = state.ticket.kind === "bug" && ticket.kind !== "bug";
  return [
    ...dropped.map(({ id, text }) => `dropping ${id} ("${text}")`),
    ...[...exempted, ...pictured].map(({ id, text }) => `leaving ${id} ("${text}") without a test`),
    ...(skipsReproduction ? [`treating the bug as a ${ticket.kind}`] : []),
  ];
}

function requireConcessions(session: Session, ticket: Ticket, steps: Step[]): void {
  const state = session.workspace.ticket;
  const what = concessions(state, ticket, withFinished(state, steps)).join(", and ");
  if (what) needPerson(session, { subject: `criteria:${digest(what)}`, what }, `${what} needs the person's approval.`);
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

export function amend(session: Session, { step }: { step?: string }): string | undefined {
  const { workspace } = session;
  const state = requirePhase(session, "refined", "planned", "implementing", "reviewing", "done");
  const start = headCommit(workspace.repo);
  if (state.phase === "refined") {
    workspace.record({ type: "amended", ticket: readTicket(workspace, state.id), steps: [], start });
    session.say("The ticket is amended.");
    return undefined;
  }
  const { ticket, steps } = withAddedStep(session, step && asNewStep(state, oneLine(step)));
  workspace.record({ type: "amended", ticket, steps, start });
  updatePlan(workspace);
  requestApproval(workspace, planHold(workspace.ticket));
  const left = workspace.ticket.steps.filter(({ done }) => !done).length;
  session.say(`Amended: ${count(left, "step")} to do, and ${workspace.ticket.steps.length - left} kept as finished.`);
  const textsIn = ({ criteria }: Ticket) =>
    criteria.flatMap(({ id, text }) => (currentStep(workspace.ticket)?.criteria.includes(id) ? text : [])).join("\n");
  if (!workspace.ticket.cycle?.red || textsIn(state.ticket) === textsIn(ticket)) return undefined;
  return 'the criterion changed after its test was written. If the test is outdated, run `pawl step retest --why "<reason>"`; if not, `pawl test`.';
}

/** A finished step is known by its title, so the same repair needs another the second time. */
const asNewStep = ({ steps }: TicketState, line: string): string =>
  steps.some(({ done, title }) => done && title === readStep(line).title) ? `${line} (step ${steps.length + 1})` : line;

function withAddedStep(session: Session, title: string | undefined) {
  const { workspace } = session;
  const before = readArtifact(workspace, "plan.md");
  try {
    if (title) editPlan(workspace, (text) => appendSteps(text, [title]));
    const { ticket, steps } = readDocuments(workspace);
    if (workspace.ticket.lane !== "full") {
      const added = title
        ? [{ ...readStep(title), ...(workspace.ticket.lane === "quick" && { mode: "quick" as const }) }]
        : [];
      return { ticket, steps: [...steps, ...added] };
    }
    requireConcessions(session, ticket, steps);
    return { ticket, steps };
  } catch (error) {
    if (title && before !== undefined) writeArtifact(workspace, "plan.md", before);
    throw error;
  }
}

/** Lets a step that covers no criterion be closed with no test. The next review sees the reason. */
export function exemptStep(session: Session, { why }: { why: string }): void {
  const { workspace } = session;
  const state = requirePhase(session, "implementing");
  const step = state.steps.find(({ done }) => !done);
  if (!step || !(mayGoUntested(step) || step.mode === "no-test")) {
    const next = `add \`(no test: <reason>)\` to its line in ${workspace.artifact("plan.md")}, and run \`pawl amend\`.`;
    throw new Refusal("a step that covers a criterion cannot be exempted this way.", next);
  }
  const exempt: Step = {
    ...step,
    mode: "no-test",
    why: oneLine(why)
      .replace(/[()]/g, "")
      .replace(/[`*\\]/g, ""),
  };
  editPlan(workspace, (text) => markUntested(text, exempt));
  const steps = state.steps.map((each) => (each === step ? exempt : each));
  workspace.record({ type: "amended", ticket: state.ticket, steps, start: headCommit(workspace.repo) });
  session.say("This step needs no new test. The reviewers are told why.");
}

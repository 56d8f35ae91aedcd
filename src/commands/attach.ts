import { type BranchStep, readBranch } from "../git/history.ts";
import { missingPlanApproval, missingRoundApproval } from "../ticket/approvals.ts";
import { isTested } from "../ticket/concessions.ts";
import { isCode } from "../ticket/config/paths.ts";
import { parsePlan } from "../ticket/documents/plan.ts";
import { laneOf } from "../ticket/documents/ticket.ts";
import type { TicketEvent } from "../ticket/events.ts";
import { hasFailed } from "../ticket/fold-review.ts";
import type { ApprovalRequest } from "../ticket/oversight.ts";
import type { Lane, Step, TicketDefinition } from "../ticket/state.ts";
import { digest } from "../util/digest.ts";
import { Refusal } from "../util/errors.ts";
import type { CommitId, ContentId, TicketId } from "../util/ids.ts";
import { count } from "../util/text.ts";
import { type RecordEntry, readBranchRecord } from "../workspace/branch-record.ts";
import { ticketStart } from "../workspace/content.ts";
import { readTicket, readTicketDocument, updatePlan } from "../workspace/documents.ts";
import { syncLocalDocuments } from "../workspace/local-documents.ts";
import { recallReview } from "../workspace/recall.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { takeBaseline } from "./cycle/baseline.ts";
import { followBase } from "./cycle/follow-base.ts";
import { agreeToAdopt } from "./opening/branch.ts";
import { findTicket } from "./opening/find.ts";
import { open } from "./opening/open.ts";
import { type LanePlan, proveClaims, stepsLeft } from "./opening/reprove.ts";
import { followParent } from "./opening/stack.ts";
import { type Report, requestApproval, requireApproval, type Session } from "./session.ts";

type AttachOptions = { base?: string; adopt?: boolean };

const RETRY =
  "if dependencies are missing here, install them and run `pawl attach` again. Otherwise run `pawl status`, and redo what is not proved.";

/** Rebuilds a ticket's state from its branch, or catches up with what another clone has added to it. */
export async function attach(session: Session, wanted: TicketId | undefined, options: AttachOptions): Promise<Report> {
  const { id, base, fork } = await findTicket(session, wanted, options.base);
  const { workspace, say } = session;
  const { repo, state } = workspace;
  if (state?.review.open && hasFailed(state.review.open)) {
    throw new Refusal("a reviewer has failed the open round, and that stands.", "run `pawl review finish`.");
  }
  syncLocalDocuments(workspace, id);
  const branch = readBranch(repo, base);
  const claims = branch.steps.filter(({ ticket }) => ticket === id);
  const record = readBranchRecord(workspace, id, fork);
  const { definition, ...plan } = readPlannedTicket(workspace, id, record, claims);
  const adopted = state ? undefined : requireAdoption(session, base, branch.adopted.at(-1)?.id, options);
  const untested = approvalOfUntested(state?.definition ?? definition, plan.planned, state?.steps);
  requireApproval(session, untested);

  const recalled = recallReview(record, fork);
  const knownRounds = state?.review.rounds ?? 0;
  const newReview = recalled && recalled.review.rounds > knownRounds ? recalled : undefined;
  const finished = state?.steps.filter(({ done }) => done) ?? [];
  const { proved, failed } = await proveClaims(session, claims, plan, finished);
  const report = failed.length > 0 ? { next: RETRY, failed: true } : {};
  if (state && !newReview && proved.length === 0) {
    say(`This clone already knows all that the branch shows of ${id}.`);
    return report;
  }

  const done = [...finished, ...proved];
  const steps = [...done, ...stepsLeft(workspace, plan, { done, proved, newReview })];
  const events: TicketEvent[] = [];
  if (steps.length > 0 || newReview) events.push({ type: "attached", steps, review: newReview?.review });
  if (untested) events.push({ type: "approved", ...untested });
  if (state) workspace.record(...events);
  else await open(session, { id, lane: plan.lane, ticket: definition, base, adopted }, "", events);
  followParent(session);

  const last = claims.at(-1);
  const start = last && failed.includes(last) ? last.start : branch.rest.start;
  const hasBegun =
    claims.length > 0 || plan.lane !== "full" || workspace.changes(start, "HEAD").some(({ kind }) => isCode(kind));
  // Opening the ticket gave the session a new workspace.
  const attached = session.workspace;
  if (hasBegun && attached.ticket.phase === "planned") await resume(session, start);
  if (claims.length > 0) updatePlan(attached);
  requestApproval(attached, missingRoundApproval(attached.ticket) ?? missingPlanApproval(attached.ticket));
  const rounds = newReview
    ? `, after ${count(newReview.review.rounds, "round")} of review. It has to pass review again here`
    : "";
  say(`${id} is attached, with ${done.length} of ${count(steps.length, "step")} done${rounds}.`);
  return report;
}

type PlannedTicket = LanePlan & { definition: TicketDefinition };

function readPlannedTicket(
  workspace: Workspace,
  id: TicketId,
  record: RecordEntry[],
  claims: BranchStep[],
): PlannedTicket {
  const plan = readTicketDocument(workspace, "plan.md", id);
  const text = readTicketDocument(workspace, "ticket.md", id) ?? "";
  const lane = plan === undefined ? laneOf(text, recordedLanes(workspace, record, claims)) : "full";
  const definition = readTicket(workspace, id, { needsCriteria: lane === "full" });
  if (lane === "quick")
    return { lane, definition, planned: [{ title: definition.title, criteria: [], mode: "quick" }] };
  const planned = plan === undefined ? [] : parsePlan(plan, workspace.documentPath("plan.md", id), definition);
  return { lane, definition, planned };
}

function recordedLanes({ state }: Workspace, record: RecordEntry[], claims: BranchStep[]): Lane[] {
  const lanes = record.flatMap(({ lanes = [] }) => lanes);
  if (state) lanes.push(state.lane);
  // Commits of release 0.1.0 name no lane, but a step may be of a kind that only one lane has.
  if (claims.some(({ proof }) => proof === "quick")) lanes.push("quick");
  return lanes;
}

/** What the person allowed in another clone cannot be seen from here, so they are asked again. */
function requireAdoption(session: Session, base: string, commit: CommitId | undefined, { adopt }: AttachOptions) {
  if (!commit) return undefined;
  if (adopt) return agreeToAdopt(session, "attach --adopt", base, commit);
  const reason = `the branch says that its commits up to ${commit.slice(0, 7)} are a colleague's, and outside the review.`;
  throw new Refusal(reason, "run `pawl attach --adopt`, which needs the person's approval.");
}

function approvalOfUntested(
  { kind, criteria }: TicketDefinition,
  steps: Step[],
  known: Step[] = [],
): ApprovalRequest | undefined {
  const wasExempt = (id: string) => known.some((step) => step.criteria.includes(id)) && !isTested(id, known);
  const untested = criteria.filter(({ id }) => !isTested(id, steps) && !wasExempt(id));
  if (kind === "chore" || steps.length === 0 || untested.length === 0) return undefined;
  const what = untested.map(({ id, text }) => `leaving ${id} ("${text}") without a test`).join(", and ");
  return { subject: `criteria:${digest(what)}`, what };
}

/** The baseline comes first, as a step that fixes an old failure takes its red from it. */
async function resume(session: Session, start: ContentId): Promise<void> {
  const { workspace } = session;
  try {
    followBase(workspace);
    if (workspace.ticket.lane === "quick") return;
    await takeBaseline(session, ticketStart(workspace));
  } finally {
    workspace.record({ type: "implementing", start });
  }
}

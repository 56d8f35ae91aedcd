import type { CommandName } from "../commands/table.ts";
import type { TreeId } from "../util/ids.ts";
import { missingPlanApproval, missingRoundApproval, missingShipApproval, missingTestsApproval } from "./approvals.ts";
import type { Measure } from "./budget.ts";
import type { Config } from "./config/config.ts";
import { withDefaults } from "./config/config.ts";
import { classify } from "./config/paths.ts";
import { awaitedReviewers, failedOpenRound } from "./fold-review.ts";
import { type ApprovalRequest, isApproved } from "./oversight.ts";
import { currentStep, exhaustion, isExternal, isShipped, mayGoUntested, type Step, type TicketState } from "./state.ts";

/** How the ticket's documents differ from what Pawl has recorded. */
export type DocumentChange =
  | { is: "unreadable"; reason: string; remedy: string }
  /** The branch has a failed round from another clone. */
  | { is: "unknown-review" }
  /** `concession` is what the edit gives up, which only the person may. */
  | { is: "edited"; name: string; concession?: ApprovalRequest | undefined };

/** All that the next move depends on. The methods start git, so they are called only where they matter. */
export type Situation = {
  ticket: TicketState | undefined;
  /** With no ticket: scaffolding is allowed, since the gates have not started yet. */
  isBootstrapping: boolean;
  /** A merge, rebase, cherry-pick or revert that has stopped halfway. */
  stoppedOperation: string | undefined;
  /** `handed-over` by a worker that is stuck, or `awaits-person` once a subagent has finished it. */
  claim: "handed-over" | "awaits-person" | undefined;
  documentChange: DocumentChange | undefined;
  /** The files are no longer those of the last green, the open review or the passed one. */
  isStale(): boolean;
  /** Whether the working files are `tree`. */
  hasFiles(tree: TreeId): boolean;
  /** What `git add` must be given to stage the scaffolding, if that has passed and is not committed. */
  uncommittedScaffold(): string[] | undefined;
  /** The parent of a stacked ticket has merged, and left its old commits, up to `from`, in this branch. */
  pendingRebase(): { onto: string; from: string } | undefined;
  /** Code that differs from HEAD. */
  uncommittedCode(): string[];
  /** Source that was committed after the last step. */
  sourceOutsideSteps(): string[];
};

type PawlCommand<Name extends CommandName, Details = unknown> = { by: "pawl"; command: Name } & Details;
type Task<Name extends string, Details = unknown> = { by: "agent"; task: Name } & Details;
type Decision<Name extends string, Details = unknown> = { by: "person"; request: Name } & Details;

/** A command that can be run as things are. */
export type PawlMove =
  | PawlCommand<"implement" | "test" | "step done" | "review finish" | "ship" | "attach">
  | PawlCommand<"review start", { isQuick: boolean; isOutdated: boolean }>
  | PawlCommand<"amend", { document: string }>
  | PawlCommand<"park", { paths: string[] }>
  | PawlCommand<"claim", { id: string }>;

/** Work that comes before the next command. */
export type AgentMove =
  | Task<"start-work" | "scaffold" | "correct-test" | "write-stub" | "write-code" | "fix-code">
  | Task<"commit-scaffold", { pathspecs: string[] }>
  | Task<"resolve-conflicts", { operation: string }>
  | Task<"rebase", { onto: string; from: string }>
  | Task<"hand-over", { id: string; measure: Measure }>
  | Task<"explore" | "leave-branch", { base: string }>
  | Task<"write-plan", { file: string }>
  | Task<"correct-document", { reason: string; remedy: string }>
  | Task<"write-test", { goal: string; mayGoUntested: boolean }>
  | Task<"make-change", { goal: string; mode: Step["mode"] }>
  | Task<"settle-loose-code" | "account-for-commits", { paths: string[] }>
  | Task<"start-reviewers" | "await-reviewers", { reviewers: string[] }>;

export type PersonMove =
  | Decision<"approve" | "one-more-round", { approval: ApprovalRequest }>
  | Decision<"accept" | "merge">
  | Decision<"raise-budget", { id: string; measure: Measure }>
  /** `left` is what Pawl could not do itself, as `pawl ship` recorded it. */
  | Decision<"finish-shipping", { left: string }>;

export type Move = PawlMove | AgentMove | PersonMove;

/** The one answer to "what now?", for `pawl status`, the pane, the prompt's line and every refusal. */
export function nextMove(situation: Situation): Move {
  const { ticket, stoppedOperation } = situation;
  if (!ticket || ticket.phase === "idle") return moveWithoutTicket(situation);
  if (stoppedOperation) return { by: "agent", task: "resolve-conflicts", operation: stoppedOperation };

  const rebase = ticket.cycle ? undefined : situation.pendingRebase();
  if (rebase) return { by: "agent", task: "rebase", ...rebase };

  const spent = exhaustion(ticket);
  if (spent) return moveWithoutBudget(ticket.id, spent.measure, situation);
  if (ticket.lane === "spike") return { by: "agent", task: "explore", base: ticket.base };

  const move = awaitedApproval(ticket, situation) ?? moveInPhase(ticket, situation);
  if (situation.claim === "handed-over" && move.by !== "person") return { by: "pawl", command: "claim", id: ticket.id };
  return prerequisiteOf(move, ticket, situation) ?? move;
}

function moveWithoutTicket({ isBootstrapping, uncommittedScaffold }: Situation): Move {
  if (isBootstrapping) return { by: "agent", task: "scaffold" };
  const pathspecs = uncommittedScaffold();
  return pathspecs ? { by: "agent", task: "commit-scaffold", pathspecs } : { by: "agent", task: "start-work" };
}

function moveWithoutBudget(id: string, measure: Measure, { claim }: Situation): Move {
  if (claim === "handed-over") return { by: "person", request: "raise-budget", id, measure };
  return { by: "agent", task: "hand-over", id, measure };
}

/** A reviewer's fail stands whatever has happened since, so its round is finished before anything else. */
function isFailedRoundOverdue({ phase, review }: TicketState, situation: Situation): boolean {
  return failedOpenRound(review) !== undefined && (phase !== "reviewing" || situation.isStale());
}

function awaitedApproval(ticket: TicketState, situation: Situation): PersonMove | undefined {
  if (isFailedRoundOverdue(ticket, situation)) return undefined;
  const oneMoreRound = missingRoundApproval(ticket);
  if (oneMoreRound) return { by: "person", request: "one-more-round", approval: oneMoreRound };
  if (ticket.phase === "refined") return undefined;

  const isReadyToShip = ticket.phase === "done" && !situation.isStale();
  if (isReadyToShip && situation.claim === "awaits-person") return { by: "person", request: "accept" };
  const approval = isReadyToShip
    ? missingShipApproval(ticket)
    : (missingPlanApproval(ticket) ?? missingTestsApproval(ticket));
  return approval && { by: "person", request: "approve", approval };
}

function moveInPhase(ticket: TicketState, situation: Situation): Move {
  if (isFailedRoundOverdue(ticket, situation)) return { by: "pawl", command: "review finish" };
  if (ticket.phase === "refined") {
    return {
      by: "agent",
      task: "write-plan",
      file: `${withDefaults(ticket.settings).paths.work}/${ticket.id}/plan.md`,
    };
  }
  if (ticket.phase === "planned") return { by: "pawl", command: "implement" };
  if (ticket.phase === "done") return moveAfterReview(ticket, situation);
  const step = currentStep(ticket);
  return ticket.cycle && step ? moveInStep(ticket, step, situation) : moveInReview(ticket, situation);
}

function moveInStep(ticket: TicketState, step: Step, situation: Situation): Move {
  const criteria = ticket.definition.criteria.filter(({ id }) => step.criteria.includes(id));
  const goal = criteria.map(({ id, text }) => `${id}: ${text}`).join("; ") || step.title;
  switch (ticket.cycle?.name) {
    case "needs-test":
      if (ticket.cycle.red) return { by: "agent", task: "correct-test" };
      return { by: "agent", task: "write-test", goal, mayGoUntested: mayGoUntested(step) };
    case "needs-stub":
      return { by: "agent", task: "write-stub" };
    case "red":
      return { by: "agent", task: "write-code" };
    default:
      if (step.mode !== "test-first") return { by: "agent", task: "make-change", goal, mode: step.mode };
      if (!situation.isStale()) return { by: "pawl", command: "step done" };
      return ticket.lastFailure ? { by: "agent", task: "fix-code" } : { by: "pawl", command: "test" };
  }
}

function moveInReview({ lane, review: { open } }: TicketState, situation: Situation): Move {
  if (!open || situation.isStale()) {
    return { by: "pawl", command: "review start", isQuick: lane === "quick", isOutdated: false };
  }
  const reviewers = awaitedReviewers(open).filter((name) => !isExternal(name));
  if (reviewers.length === 0) return { by: "pawl", command: "review finish" };
  const areRunning = reviewers.every((name) => open.launches[name]);
  return { by: "agent", task: areRunning ? "await-reviewers" : "start-reviewers", reviewers };
}

function moveAfterReview(ticket: TicketState, situation: Situation): Move {
  if (situation.isStale()) {
    return { by: "pawl", command: "review start", isQuick: ticket.lane === "quick", isOutdated: true };
  }
  if (ticket.steps.length === 0) return { by: "agent", task: "leave-branch", base: ticket.base };
  if (!isShipped(ticket)) return { by: "pawl", command: "ship" };
  const { left } = ticket.shipped;
  return left ? { by: "person", request: "finish-shipping", left } : { by: "person", request: "merge" };
}

/** These go by the ticket and the plan, and refuse while the files say something else than Pawl's record. */
const READS_DOCUMENTS: CommandName[] = ["implement", "step done", "review start", "ship"];

/** What must happen first, or the command that `move` leads to would be refused. */
function prerequisiteOf(move: Move, ticket: TicketState, situation: Situation): Move | undefined {
  const isChange = move.by === "agent" && move.task === "make-change";
  const command = move.by === "pawl" ? move.command : undefined;
  const readsDocuments = isChange || (command && READS_DOCUMENTS.includes(command));
  if (readsDocuments && situation.documentChange) return takingIn(situation.documentChange, ticket);

  const { request } = ticket;
  const wasHeldUp = request?.command === `pawl ${isChange ? "step done" : command}`;
  if (wasHeldUp && request.tree && situation.hasFiles(request.tree))
    return { by: "person", request: "approve", approval: request };
  if (command !== "implement" && command !== "review start") return undefined;

  const loose = situation.uncommittedCode();
  if (command === "implement") {
    const early = writtenTooEarly(loose, withDefaults(ticket.settings));
    return early.length > 0 ? { by: "pawl", command: "park", paths: early } : undefined;
  }
  if (loose.length > 0) return { by: "agent", task: "settle-loose-code", paths: loose };
  const committed = situation.sourceOutsideSteps();
  return committed.length > 0 ? { by: "agent", task: "account-for-commits", paths: committed } : undefined;
}

function takingIn(change: DocumentChange, ticket: TicketState): Move {
  if (change.is === "unknown-review") return { by: "pawl", command: "attach" };
  if (change.is === "unreadable") {
    return { by: "agent", task: "correct-document", reason: change.reason, remedy: change.remedy };
  }
  const { concession, name } = change;
  if (concession && !isApproved(ticket, concession.subject))
    return { by: "person", request: "approve", approval: concession };
  return { by: "pawl", command: "amend", document: name };
}

/** The first step starts from committed source and tests. A manifest may have been changed to get the tests running. */
export const writtenTooEarly = (uncommitted: string[], config: Config): string[] =>
  uncommitted.filter((path) => ["source", "test"].includes(classify(path, config)));

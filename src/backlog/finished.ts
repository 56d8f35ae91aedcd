import { branchExists } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { spendOf } from "../ledger/tallies.ts";
import { readTicketState } from "../ledger/tickets.ts";
import { describeSpend } from "../ticket/budget.ts";
import { matchesAny } from "../ticket/config/globs.ts";
import { describeProof, exemptions } from "../ticket/exemptions.ts";
import { budgetOf } from "../ticket/state.ts";
import { Refusal } from "../util/errors.ts";
import type { CommitId, TicketId } from "../util/ids.ts";
import { oneLine } from "../util/text.ts";
import { reviewStanding, ticketStart } from "../workspace/content.ts";
import { exemptionsFromElsewhere } from "../workspace/exemptions.ts";
import { readChanges } from "../workspace/files/persons-files.ts";
import { Workspace } from "../workspace/workspace.ts";
import { freshBoard, requireCard } from "./board.ts";
import type { Card } from "./card.ts";
import { worktreesOn } from "./worktrees.ts";

export async function cardFor(here: Workspace, id: TicketId): Promise<Card> {
  return requireCard(await freshBoard(here), id);
}

/** Whether the commit is what passed review, or the same change on a newer base. */
export function isAsReviewed(workspace: Workspace, commit: CommitId): boolean {
  const standing = reviewStanding(workspace, commit, commit);
  return standing === "reviewed" || standing === "rebased";
}

/** The ticket's workspace: in the worktree that has its branch, or failing that seen from here. */
export function openWork(here: Workspace, { id, status, detail }: Card) {
  const state = readTicketState(here.repo, id);
  if (!state || state.phase === "idle" || (status !== "merged" && !branchExists(here.repo, state.branch))) {
    const described = detail ? `${status} (${oneLine(detail)})` : status;
    const reason = `this clone holds no work on ${id}, which is ${described}.`;
    throw new Refusal(reason, "judge it where it was done, or in its pull request. `pawl queue` shows the board.");
  }
  const [place] = worktreesOn(here.repo, state.branch);
  const workspace = new Workspace(place ?? here.repo, state.branch, state.settings, state);
  return { workspace, isCheckedOut: place !== undefined };
}

export type FinishedWork = ReturnType<typeof summarise>;

/** What the person needs in order to judge a ticket. */
function summarise(here: Workspace, card: Card) {
  const { workspace, isCheckedOut } = openWork(here, card);
  const { repo, ticket: state, worktreeState } = workspace;
  const tip = git(repo, ["rev-parse", `refs/heads/${state.branch}`]) as CommitId;
  const start = ticketStart(workspace, tip);
  const files = workspace.changes(start, tip).map(({ path }) => path);
  const { scope } = state.definition;
  const code = [".", `:(exclude,literal)${workspace.documentPath("")}`];
  return {
    id: state.id,
    title: state.definition.title,
    status: card.status,
    branch: state.branch,
    worktree: isCheckedOut ? repo.root : null,
    commits: git(repo, ["log", "--reverse", "--no-show-signature", "--format=%h %s", `${start}..${tip}`]).split("\n"),
    range: `${start.slice(0, 12)}..${tip.slice(0, 12)}`,
    diff: git(repo, ["diff", "--no-color", "--stat=100", "--stat-count=30", start, tip, "--", ...code]).split("\n"),
    proof: state.steps.map((step) => `${step.criteria.join(", ") || step.title}: ${describeProof(step)}`),
    reviewRounds: state.review.rounds,
    isReviewed: isAsReviewed(workspace, tip),
    nits: state.review.findings.filter(({ severity }) => severity === "nit").map(({ summary }) => summary),
    exemptions: [...exemptionsFromElsewhere(workspace), ...exemptions(state, worktreeState)],
    cost: describeSpend(spendOf(repo, state.id), budgetOf(state)),
    outsideScope: scope.length > 0 ? files.filter((path) => !matchesAny(path, scope)) : null,
    uncommitted: isCheckedOut ? readChanges(workspace).files.map(({ path }) => path) : [],
  };
}

/** Finished work that is on this machine, or with `id` that ticket's work as far as it has got. */
export async function workToJudge(here: Workspace, id: TicketId | undefined): Promise<FinishedWork[]> {
  if (id) return [summarise(here, await cardFor(here, id))];
  const isHere = ({ id, branch }: Card) => readTicketState(here.repo, id) && branchExists(here.repo, branch ?? "");
  const finished = (await freshBoard(here)).cards.filter((card) => card.status === "finished" && isHere(card));
  return finished.map((card) => summarise(here, card));
}

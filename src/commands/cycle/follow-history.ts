import { forkPoint } from "../../git/base.ts";
import { type BranchStep, readBranch } from "../../git/history.ts";
import { alreadyHolds } from "../../git/landed.ts";
import { isAncestor, operationInProgress } from "../../git/refs.ts";
import { readFromTree } from "../../git/trees.ts";
import { isShipped, type Step } from "../../ticket/state.ts";
import { readStepNumbers } from "../../ticket/trailers.ts";
import type { CommitId } from "../../util/ids.ts";
import { readTicketDocument, updatePlan, writeTicketDocument } from "../../workspace/documents.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Session } from "../session.ts";

/** Brings the record into line with the branch: a step whose commit is gone is open again, and one that is back is done. */
export function followHistory({ workspace, say }: Pick<Session, "workspace" | "say">): void {
  const { repo, state } = workspace;
  if (!state || isShipped(state) || operationInProgress(repo)) return;
  const last = state.steps.findLast(({ done }) => done)?.done;
  const isBack = ({ dropped }: Step) => dropped && isAncestor(repo, dropped.commit, "HEAD");
  if ((!last || isAncestor(repo, last.commit, "HEAD")) && !state.steps.some(isBack)) return;

  const branch = readBranch(repo, state.base);
  const commits = currentCommits(workspace, branch.steps);
  const gone = state.steps.filter(({ done }, index) => done && !commits[index]);
  workspace.record({ type: "history-rewritten", commits, start: branch.rest.start });
  if (last && gone.length > 0) restoreDocuments(workspace, last.commit);
  updatePlan(workspace);
  for (const { title } of gone) say(`The commit of "${title}" is no longer on the branch, so that step is open again.`);
}

/** For each step, the commit that holds it now. */
function currentCommits(workspace: Workspace, onBranch: BranchStep[]): (CommitId | null)[] {
  const { repo, ticket } = workspace;
  const recorded = ticket.steps.map(({ done }) => done?.commit);
  const own = onBranch.filter((step) => step.ticket === ticket.id);
  // A squashed commit has the trailers of each of its steps.
  const rewritten = own
    .filter(({ commit }) => !recorded.includes(commit))
    .flatMap(({ commit, commits }) =>
      readStepNumbers(commits.at(-1)?.message ?? "").map((number) => ({ commit, number })),
    );
  const latest = own.at(-1)?.commit ?? forkPoint(workspace.repo, workspace.ticket);
  const commits: (CommitId | null)[] = [];
  for (const [index, { done, dropped }] of ticket.steps.entries()) {
    const proof = done ?? dropped;
    const match = rewritten.findIndex(({ number }) => number === (proof?.number ?? index + 1));
    if (proof && isAncestor(repo, proof.commit, "HEAD")) commits.push(proof.commit);
    else if (done && match >= 0) commits.push(rewritten.splice(match, 1)[0]?.commit ?? null);
    else commits.push(done && wasFoldedInto(workspace, latest, index) ? latest : null);
  }
  return commits;
}

/** A fixup drops a step's message and keeps its work. A later step may have changed the same lines again. */
function wasFoldedInto({ repo, ticket }: Workspace, commit: CommitId, index: number): boolean {
  return ticket.steps.slice(index).some(({ done }) => done && alreadyHolds(repo, commit, done.commit));
}

/** The first step's commit also holds the ticket and the plan, which a hard reset takes with it. */
function restoreDocuments(workspace: Workspace, commit: CommitId): void {
  for (const name of ["ticket.md", "plan.md"]) {
    const text =
      readTicketDocument(workspace, name) === undefined &&
      readFromTree(workspace.repo, commit, workspace.documentPath(name));
    if (text) writeTicketDocument(workspace, name, text);
  }
}

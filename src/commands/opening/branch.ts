import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { mergeBase, newestTip } from "../../git/base.ts";
import type { Repository } from "../../git/locate.ts";
import { branchExists, isAncestor } from "../../git/refs.ts";
import { git, tryGit } from "../../git/run.ts";
import { readFromTree } from "../../git/trees.ts";
import { storedTicketIds, ticketIdOn } from "../../ledger/layout.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { CONFIG_PATH, isCode } from "../../ticket/config/paths.ts";
import { hasFailed } from "../../ticket/fold-review.ts";
import type { ApprovalRequest } from "../../ticket/oversight.ts";
import { openFindings, type Step, type TicketState } from "../../ticket/state.ts";
import { BadInput, Refusal } from "../../util/errors.ts";
import { readIfPresent, writeAtomically } from "../../util/files.ts";
import type { CommitId, TicketId } from "../../util/ids.ts";
import { listSome } from "../../util/text.ts";
import { readChanges } from "../../workspace/files/persons-files.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { requireApproval, type Session } from "../session.ts";

/** A branch that is not protected, the base or another ticket's is taken as it is. */
export const canAdopt = (workspace: Workspace, base: string): boolean =>
  workspace.branch !== undefined &&
  !workspace.state &&
  workspace.branch !== base &&
  !workspace.isProtected(workspace.branch);

/** A copy of a branch under a new ticket must not be a second try at a review that failed. */
export function requireNoFailedReview(repo: Repository, base: string): void {
  const start = mergeBase(repo, base) ?? "HEAD";
  const isOnBranch = ({ done }: Step) =>
    done !== undefined && isAncestor(repo, done.commit, "HEAD") && !isAncestor(repo, done.commit, start);
  for (const id of storedTicketIds(repo)) {
    const state = readTicketState(repo, id);
    if (!state || !hasStandingFailure(state) || !state.steps.some(isOnBranch)) continue;
    throw new Refusal(
      `this branch holds the work of ${id}, which has failed a review.`,
      `run \`pawl refine ${id}\` to go on with that ticket.`,
    );
  }
}

function hasStandingFailure(state: TicketState): boolean {
  if (state.phase === "idle") return false;
  const { open } = state.review;
  return openFindings(state).length > 0 || (open !== undefined && hasFailed(open));
}

export const adoption = (branch: string | undefined, commit: CommitId): ApprovalRequest => ({
  subject: `adopt:${commit}`,
  what: `adopting ${branch} at ${commit.slice(0, 12)}: the commits up to there are outside this ticket's review and size limits`,
});

/** Gives `commit` once the person agrees that the branch up to there is not this ticket's to answer for. */
export function agreeToAdopt(session: Session, command: string, base: string, commit: CommitId): CommitId {
  const { workspace } = session;
  if (!canAdopt(workspace, base)) {
    const reason = `${workspace.branch ?? "a detached HEAD"} cannot be adopted: that takes a branch with no ticket that is not protected.`;
    throw new Refusal(reason, "`git switch` to the colleague's branch, then run this command again.");
  }
  requireApproval({ ...session, command }, adoption(workspace.branch, commit));
  return commit;
}

/** Checks out the new branch `name`, cut from the base. `id` is the ticket whose files must come along. */
export function cutBranch(workspace: Workspace, name: string, base: string, id: TicketId): void {
  requireFreeBranchName(workspace, name);
  requireNoUnfinishedCode(workspace);
  const { repo, branch } = workspace;
  const newest = newestTip(repo, base) ?? base;
  const switchTo = (start: string) => ["switch", "--quiet", "--no-track", "--create", name, start];
  const kept = [CONFIG_PATH, workspace.documentPath("ticket.md", id), workspace.documentPath("plan.md", id)];
  keepingFiles(repo, kept, () => {
    // Git will not replace an untracked file, even with the same bytes.
    if (bringsSameConfig(repo, newest)) rmSync(join(repo.root, CONFIG_PATH));
    if (branch !== base) {
      git(repo, switchTo(newest));
      return;
    }
    // Uncommitted files that the remote has changed too can only stay where they are.
    const switched = isAncestor(repo, "HEAD", newest) ? tryGit(repo, switchTo(newest)) : undefined;
    if (switched === undefined) git(repo, switchTo("HEAD"));
  });
}

function requireFreeBranchName(workspace: Workspace, name: string): void {
  const { repo } = workspace;
  if (tryGit(repo, ["check-ref-format", "--branch", name]) === undefined || workspace.isProtected(name)) {
    throw new BadInput(`"${name}" cannot be a ticket's branch.`, `correct \`git.branch\` in ${CONFIG_PATH}.`);
  }
  if (!branchExists(repo, name)) return;
  const owner = ticketIdOn(repo, name);
  if (owner) throw new Refusal(`the branch ${name} already exists, for ${owner}.`, "choose another id.");
  throw new Refusal(
    `the branch ${name} already exists.`,
    `run \`git switch ${name}\` and this command again to adopt it, or choose another id.`,
  );
}

function requireNoUnfinishedCode(workspace: Workspace): void {
  const { state } = workspace;
  if (!state || state.lane === "spike") return;
  const changed = readChanges(workspace).files.map(({ path }) => path);
  const unfinished = changed.filter((path) => isCode(workspace.kindOf(path)));
  if (unfinished.length === 0) return;
  throw new Refusal(
    `${state.id} has uncommitted work: ${listSome(unfinished)}.`,
    "finish that step, or run `pawl park`, then run this command again.",
  );
}

/** Whether the config is not committed here, and `commit` has the very same one. */
function bringsSameConfig(repo: Repository, commit: string): boolean {
  const file = join(repo.root, CONFIG_PATH);
  if (readFromTree(repo, "HEAD", CONFIG_PATH) || !existsSync(file)) return false;
  return readFromTree(repo, commit, CONFIG_PATH)?.equals(readFileSync(file)) ?? false;
}

/** Files that only the branch being left has committed would vanish in the switch. */
function keepingFiles(repo: Repository, paths: string[], switchBranch: () => void): void {
  const files = paths.map((path) => ({ file: join(repo.root, path), text: readIfPresent(join(repo.root, path)) }));
  try {
    switchBranch();
  } finally {
    for (const { file, text } of files) {
      if (text !== undefined && !existsSync(file)) writeAtomically(file, text);
    }
  }
}

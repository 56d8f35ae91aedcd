import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BadInput, Refusal } from "../base/errors.ts";
import { readIfPresent, writeAtomically } from "../base/files.ts";
import { listSome } from "../base/text.ts";
import { CONFIG_PATH, isCode } from "../config/paths.ts";
import { readChanges } from "../config/persons-files.ts";
import type { Repository } from "../git/locate.ts";
import { baseTips, branchExists, defaultBase, isAncestor, mergeBase, newestTip, resolveCommit } from "../git/refs.ts";
import { git, tryGit } from "../git/run.ts";
import { readFromTree } from "../git/trees.ts";
import { storedTicketIds, ticketIdOn } from "../store/layout.ts";
import { hasFailed } from "../workflow/fold-review.ts";
import type { Request } from "../workflow/oversight.ts";
import { openFindings, type Step } from "../workflow/state.ts";
import { needPerson, type Session } from "../workspace/session.ts";
import { readTicketState } from "../workspace/tickets.ts";
import type { Workspace } from "../workspace/workspace.ts";

export const usualBase = ({ repo, config }: Workspace): string | undefined => config.git.base ?? defaultBase(repo);

/** `requested` is a branch, here or on a remote, or the id of a ticket. */
export function resolveBase(workspace: Workspace, requested?: string): string {
  const { repo, branch } = workspace;
  if (!resolveCommit(repo, "HEAD"))
    throw new Refusal("this repository has no commits yet.", "run `pawl init --bootstrap`.");
  const base = requested === undefined ? (usualBase(workspace) ?? branch) : branchNamed(repo, requested);
  if (base && baseTips(repo, base).length > 0) return base;
  throw new BadInput(
    `the base${base ? `, ${base},` : ""} cannot be found.`,
    `run \`git fetch\`, or set \`git.base\` in ${CONFIG_PATH}.`,
  );
}

/** Any other revision could move with HEAD and hide the work from review, and no pull request can aim at one. */
function branchNamed(repo: Repository, name: string): string {
  const ticket = storedTicketIds(repo).includes(name) ? readTicketState(repo, name) : undefined;
  const refs = git(repo, ["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"]).split("\n");
  const branches = refs.map((ref) => ({ ref, short: ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, "") }));
  const found = [name, ticket?.branch]
    .flatMap((each) =>
      branches.filter(({ ref, short }) => each === short || each === ref || `refs/remotes/${each}` === ref),
    )
    .find(({ short }) => short !== "HEAD")?.short;
  if (!found)
    throw new BadInput(`the base, ${name}, is neither a branch nor a ticket.`, "run `git fetch`, or name one that is.");
  const owner = ticketIdOn(repo, found);
  if (owner && readTicketState(repo, owner)?.lane === "spike")
    throw new Refusal(`${found} is a spike, and nothing from a spike can ship.`, "run the command without `--base`.");
  return found;
}

/** A branch that is not protected, the base or another ticket's is taken as it is. */
export const canAdopt = (workspace: Workspace, base: string): boolean =>
  workspace.branch !== undefined &&
  !workspace.state &&
  workspace.branch !== base &&
  !workspace.isProtected(workspace.branch);

/** A copy of a branch under a new ticket must not be a second try at a review that failed. */
export function requireNoFailedReview(repo: Repository, base: string): void {
  const start = mergeBase(repo, base) ?? "HEAD";
  for (const id of storedTicketIds(repo)) {
    const state = readTicketState(repo, id);
    const failed =
      state &&
      state.phase !== "idle" &&
      (openFindings(state).length > 0 || (state.review.open && hasFailed(state.review.open)));
    const isHere = ({ done }: Step) =>
      done && isAncestor(repo, done.commit, "HEAD") && !isAncestor(repo, done.commit, start);
    if (!failed || !state.steps.some(isHere)) continue;
    throw new Refusal(
      `this branch holds the work of ${id}, which has failed a review.`,
      `run \`pawl refine ${id}\` to go on with that ticket.`,
    );
  }
}

export const adoption = (branch: string | undefined, commit: string): Request => ({
  subject: `adopt:${commit}`,
  what: `adopting ${branch} at ${commit.slice(0, 12)}: the commits up to there are outside this ticket's review and size limits`,
});

/** Gives `commit` once the person agrees that the branch up to there is not this ticket's to answer for. */
export function agreeToAdopt(session: Session, command: string, base: string, commit: string): string {
  const { workspace } = session;
  if (!canAdopt(workspace, base)) {
    const reason = `${workspace.branch ?? "a detached HEAD"} cannot be adopted: that takes a branch with no ticket that is not protected.`;
    throw new Refusal(reason, "`git switch` to the colleague's branch, then run this command again.");
  }
  needPerson({ ...session, command }, adoption(workspace.branch, commit));
  return commit;
}

/** Checks out the new branch `name`, cut from the base. `id` is the ticket whose files must come along. */
export function cutBranch(workspace: Workspace, name: string, base: string, id: string): void {
  const { repo, state, branch } = workspace;
  if (tryGit(repo, ["check-ref-format", "--branch", name]) === undefined || workspace.isProtected(name)) {
    throw new BadInput(`"${name}" cannot be a ticket's branch.`, `correct \`git.branch\` in ${CONFIG_PATH}.`);
  }
  if (branchExists(repo, name)) {
    const owner = ticketIdOn(repo, name);
    const next = owner
      ? "choose another id."
      : `run \`git switch ${name}\` and this command again to adopt it, or choose another id.`;
    throw new Refusal(`the branch ${name} already exists${owner ? `, for ${owner}` : ""}.`, next);
  }
  const unfinished = state ? readChanges(workspace).files.filter(({ path }) => isCode(workspace.kindOf(path))) : [];
  if (state && unfinished.length > 0 && state.lane !== "spike") {
    const files = listSome(unfinished.map(({ path }) => path));
    throw new Refusal(
      `${state.id} has uncommitted work: ${files}.`,
      "finish that step, or run `pawl park`, then run this command again.",
    );
  }
  const newest = newestTip(repo, base) ?? base;
  const switchTo = (start: string) => ["switch", "--quiet", "--no-track", "--create", name, start];
  const config = join(repo.root, CONFIG_PATH);
  const isArriving =
    !readFromTree(repo, "HEAD", CONFIG_PATH) &&
    existsSync(config) &&
    readFromTree(repo, newest, CONFIG_PATH)?.equals(readFileSync(config));
  carrying(workspace, [CONFIG_PATH, workspace.artifact("ticket.md", id), workspace.artifact("plan.md", id)], () => {
    // Git will not replace an untracked file, even with the same bytes.
    if (isArriving) rmSync(config);
    if (branch !== base) git(repo, switchTo(newest));
    // Uncommitted files that the remote has changed too can only stay where they are.
    else if (!isAncestor(repo, "HEAD", newest) || tryGit(repo, switchTo(newest)) === undefined)
      git(repo, switchTo("HEAD"));
  });
}

/** Files that only the branch being left has committed would vanish in the switch. */
function carrying({ repo }: Workspace, paths: string[], change: () => void): void {
  const files = paths.map((path) => ({ file: join(repo.root, path), text: readIfPresent(join(repo.root, path)) }));
  try {
    change();
  } finally {
    for (const { file, text } of files) if (text !== undefined && !existsSync(file)) writeAtomically(file, text);
  }
}

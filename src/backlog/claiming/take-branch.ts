import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../commands/session.ts";
import type { Repository } from "../../git/locate.ts";
import { describeOperation, headCommit, isAncestor, operationInProgress, resolveCommit } from "../../git/refs.ts";
import { git, tryGit } from "../../git/run.ts";
import { ignoredAmong, readStatus, stage } from "../../git/status.ts";
import { readFromTree } from "../../git/trees.ts";
import { WORKTREES_FOLDER } from "../../host/conventions/folders.ts";
import { type Claim, updateClaim } from "../../ledger/claims.ts";
import { readTicketState } from "../../ledger/tickets.ts";
import { CONFIG_PATH, isCode } from "../../ticket/config/paths.ts";
import { EMPTY_WORKTREE_STATE } from "../../ticket/worktree-state.ts";
import { digest } from "../../util/digest.ts";
import { Refusal } from "../../util/errors.ts";
import { readIfPresent } from "../../util/files.ts";
import type { TicketId } from "../../util/ids.ts";
import { count, listSome, shellQuote } from "../../util/text.ts";
import { writeTicketDocument } from "../../workspace/documents.ts";
import { notePersonsFiles, readChanges } from "../../workspace/files/persons-files.ts";
import { workIn } from "../../workspace/work.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { personsDocuments } from "../persons-documents.ts";
import { vacate } from "../vacate.ts";
import { mirror, resetPaths, worktreesOn } from "../worktrees.ts";

export type BranchSources = {
  base: string;
  /** Where the branch begins, if it is new. */
  start: string;
  /** The branch as another machine left it. */
  published: string | undefined;
};

/** Uncommitted files, less the person's, the config and the documents of other tickets. */
function ticketsWork(workspace: Workspace, place: Repository, id: TicketId): string[] {
  const isPersons = (path: string) =>
    path === CONFIG_PATH || (workspace.kindOf(path) === "document" && !path.startsWith(workspace.documentPath("", id)));
  const work = workIn(place, readTicketState(place, id), EMPTY_WORKTREE_STATE);
  const { files } = readChanges({ repo: place, config: workspace.config, work });
  return files.map(({ path }) => path).filter((path) => !isPersons(path));
}

export function requireFreeToMove(workspace: Workspace, id: TicketId, branch: string): void {
  const { repo, state } = workspace;
  if (workspace.branch === branch) return;
  for (const place of [repo, ...worktreesOn(repo, branch)]) {
    const operation = operationInProgress(place);
    if (!operation) continue;
    const abort = `git -C ${shellQuote(place.root)} ${operation} --abort`;
    throw new Refusal(`${describeOperation(operation)} in ${place.root}.`, `finish it, or run \`${abort}\`.`);
  }
  const arriving = worktreesOn(repo, branch).flatMap((old) => ticketsWork(workspace, old, id));
  const isOtherWork = (path: string) =>
    isCode(workspace.kindOf(path)) ||
    (arriving.includes(path) && workspace.kindOf(path) === "free") ||
    (state !== undefined && path.startsWith(workspace.documentPath("")));
  const { files, leftAlone } = readChanges(workspace);
  const isOverwritten = (path: string) =>
    arriving.some((other) => `${path}/`.startsWith(`${other}/`) || other.startsWith(`${path}/`));
  const dirty = [
    ...files.map(({ path }) => path).filter(isOtherWork),
    ...leftAlone.map(({ path }) => path).filter(isOverwritten),
  ];
  if (dirty.length === 0) return;
  const next = `claim it from a worktree of its own: \`git worktree add --detach ${WORKTREES_FOLDER}/${id}\`.`;
  throw new Refusal(`this worktree has uncommitted work that is not ${id}'s: ${listSome(dirty)}.`, next);
}

/** Puts this worktree on the ticket's branch, with its documents and whatever the last worker left uncommitted. */
export function takeBranch(session: Session, claim: Claim, sources: BranchSources) {
  const { workspace } = session;
  const { repo } = workspace;
  const { id, branch } = claim;
  const documents = personsDocuments(workspace, id, branch, sources.start);
  const tip = resolveCommit(repo, `refs/heads/${branch}`);
  if (workspace.branch !== branch) {
    switchTo(workspace, claim, tip, sources, documents);
    notePersonsFiles(workspace, id);
  }
  const oldWorktrees = worktreesOn(repo, branch).filter(({ root }) => root !== repo.root);
  for (const old of oldWorktrees) takeOver(session, id, old, sources.base);
  if (tip && sources.published) catchUp(session, branch, sources.published);

  const { isEdited } = carryDocuments(workspace, claim, documents);
  return { isEdited, hasCaughtUp: tip !== undefined && tip !== headCommit(repo) };
}

/** Takes in the commits that another machine has added to the branch. */
function catchUp({ workspace: { repo }, say }: Session, branch: string, published: string): void {
  if (isAncestor(repo, published, "HEAD")) return;
  const isFastForwarded = tryGit(repo, ["merge", "--quiet", "--ff-only", published]) !== undefined;
  if (isFastForwarded) return;
  // The next backup replaces it on the remote.
  const aside = `${branch}-${published.slice(0, 7)}`;
  git(repo, ["update-ref", `refs/heads/${aside}`, published]);
  say(`Another machine's work on it differs from this branch, and is kept on ${aside}.`);
}

/** Copies in the person's documents. `isEdited` is true if one has changed since an earlier claim copied it. */
function carryDocuments(workspace: Workspace, { id, carried }: Claim, documents: Map<string, string>) {
  const { repo } = workspace;
  const digests: Record<string, string> = {};
  let isEdited = false;
  for (const [name, text] of documents) {
    const isPresent = readIfPresent(join(repo.root, workspace.documentPath(name, id))) !== undefined;
    const isAsCarried = carried[name] === digest(text);
    if (isPresent && isAsCarried) continue;
    writeTicketDocument(workspace, name, text, id);
    digests[name] = digest(text);
    if (name in carried && !isAsCarried) isEdited = true;
  }
  if (Object.keys(digests).length > 0) updateClaim(repo, id, (now) => ({ carried: { ...now.carried, ...digests } }));
  return { isEdited };
}

function switchTo(
  workspace: Workspace,
  claim: Claim,
  tip: string | undefined,
  sources: BranchSources,
  documents: Map<string, string>,
) {
  const { repo } = workspace;
  const target = tip ?? sources.published ?? sources.start;
  // Git would refuse to switch over this worktree's own uncommitted copy.
  const inTheWay = [...documents].filter(([name, text]) => {
    const path = workspace.documentPath(name, claim.id);
    return readIfPresent(join(repo.root, path)) === text && readFromTree(repo, target, path) !== undefined;
  });
  resetPaths(
    repo,
    inTheWay.map(([name]) => workspace.documentPath(name, claim.id)),
  );
  try {
    const how = tip ? ["--ignore-other-worktrees", claim.branch] : ["--no-track", "--create", claim.branch, target];
    git(repo, ["switch", "--quiet", ...how]);
  } catch (error) {
    for (const [name, text] of inTheWay) writeTicketDocument(workspace, name, text, claim.id);
    throw error;
  }
}

/** Copies first and clears the old worktree last, so that an interruption leaves the work in both. */
function takeOver({ workspace, say }: Session, id: TicketId, old: Repository, base: string): void {
  const paths = ticketsWork(workspace, old, id);
  for (const path of paths) mirror(old, workspace.repo, path);
  // Some are the ticket's only because they were staged.
  const added = readStatus(old).files.filter(
    ({ path, staged, isDeleted }) => staged && !isDeleted && paths.includes(path),
  );
  stage(
    workspace.repo,
    added.map(({ path }) => path),
  );
  // Git says nothing of documents that it ignores.
  const documents = ["ticket.md", "plan.md", "review.md"].map((name) => workspace.documentPath(name, id));
  for (const path of ignoredAmong(old, documents))
    if (existsSync(join(old.root, path))) mirror(old, workspace.repo, path);
  vacate(old, workspace.repo, paths, base);
  const files = paths.length > 0 ? `, with ${count(paths.length, "uncommitted file")}` : "";
  say(`Took over the branch from ${old.root}${files}.`);
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../commands/session.ts";
import type { Repository } from "../git/locate.ts";
import { headCommit, isAncestor, operationInProgress, resolveCommit } from "../git/refs.ts";
import { git, tryGit } from "../git/run.ts";
import { ignoredAmong, readStatus, stage } from "../git/status.ts";
import { readFromTree } from "../git/trees.ts";
import { WORKTREES_FOLDER } from "../host/conventions/folders.ts";
import { type Claim, updateClaim } from "../ledger/claims.ts";
import { readTicketState } from "../ledger/tickets.ts";
import { CONFIG_PATH, isCode } from "../ticket/config/paths.ts";
import { EMPTY_WORKTREE_STATE } from "../ticket/worktree-state.ts";
import { digest } from "../util/digest.ts";
import { Refusal } from "../util/errors.ts";
import { readIfPresent } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { count, listSome, shellQuote } from "../util/text.ts";
import { writeTicketDocument } from "../workspace/documents.ts";
import { notePersonsFiles, readChanges } from "../workspace/files/persons-files.ts";
import { workIn } from "../workspace/work.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { groomedDocuments } from "./documents.ts";
import { vacate } from "./vacate.ts";
import { mirror, resetPaths, worktreesOn } from "./worktrees.ts";

/** `start` is where a new branch begins. `published` is the branch as another machine left it. */
export type Origin = { base: string; start: string; published: string | undefined };

/** Uncommitted files, less the person's, the config and the other tickets that the person is grooming. */
function ticketsWork(workspace: Workspace, place: Repository, id: TicketId): string[] {
  const isGrooming = (path: string) =>
    path === CONFIG_PATH || (workspace.kindOf(path) === "document" && !path.startsWith(workspace.documentPath("", id)));
  const work = workIn(place, readTicketState(place, id), EMPTY_WORKTREE_STATE);
  return readChanges({ repo: place, config: workspace.config, work }).files.flatMap(({ path }) =>
    isGrooming(path) ? [] : path,
  );
}

export function requireFreeToMove(workspace: Workspace, id: TicketId, branch: string): void {
  const { repo, state } = workspace;
  if (workspace.branch === branch) return;
  for (const place of [repo, ...worktreesOn(repo, branch)]) {
    const operation = operationInProgress(place);
    const abort = `git -C ${shellQuote(place.root)} ${operation} --abort`;
    if (operation)
      throw new Refusal(`a ${operation} is in progress in ${place.root}.`, `finish it, or run \`${abort}\`.`);
  }
  const arriving = worktreesOn(repo, branch).flatMap((old) => ticketsWork(workspace, old, id));
  const isOthers = (path: string) =>
    isCode(workspace.kindOf(path)) ||
    (arriving.includes(path) && workspace.kindOf(path) === "free") ||
    (state !== undefined && path.startsWith(workspace.documentPath("")));
  const { files, leftAlone } = readChanges(workspace);
  const isOverwritten = (path: string) =>
    arriving.some((other) => `${path}/`.startsWith(`${other}/`) || other.startsWith(`${path}/`));
  const dirty = [
    ...files.flatMap(({ path }) => (isOthers(path) ? path : [])),
    ...leftAlone.flatMap(({ path }) => (isOverwritten(path) ? path : [])),
  ];
  if (dirty.length === 0) return;
  const next = `claim it from a worktree of its own: \`git worktree add --detach ${WORKTREES_FOLDER}/${id}\`.`;
  throw new Refusal(`this worktree has uncommitted work that is not ${id}'s: ${listSome(dirty)}.`, next);
}

/** Puts this worktree on the ticket's branch, with its documents and whatever the last worker left uncommitted. */
export function takeBranch(session: Session, entry: Claim, origin: Origin) {
  const { workspace } = session;
  const { repo } = workspace;
  const { id, branch } = entry;
  const documents = groomedDocuments(workspace, id, branch, origin.start);
  const tip = resolveCommit(repo, `refs/heads/${branch}`);
  if (workspace.branch !== branch) {
    switchTo(workspace, entry, tip, origin, documents);
    notePersonsFiles(workspace, id);
  }
  for (const old of worktreesOn(repo, branch)) if (old.root !== repo.root) takeOver(session, id, old, origin.base);
  if (tip && origin.published && !isAncestor(repo, origin.published, "HEAD")) {
    if (tryGit(repo, ["merge", "--quiet", "--ff-only", origin.published]) === undefined) {
      // The next backup replaces it on the remote.
      const aside = `${branch}-${origin.published.slice(0, 7)}`;
      git(repo, ["update-ref", `refs/heads/${aside}`, origin.published]);
      session.say(`Another machine's work on it differs from this branch, and is kept on ${aside}.`);
    }
  }

  const isAbsent = (name: string) => readIfPresent(join(repo.root, workspace.documentPath(name, id))) === undefined;
  const news = [...documents].filter(([name, text]) => isAbsent(name) || entry.carried[name] !== digest(text));
  for (const [name, text] of news) writeTicketDocument(workspace, name, text, id);
  const carried = Object.fromEntries(news.map(([name, text]) => [name, digest(text)]));
  if (news.length > 0) updateClaim(repo, id, (now) => ({ carried: { ...now.carried, ...carried } }));
  return {
    hasCaughtUp: tip !== undefined && tip !== headCommit(repo),
    isEdited: news.some(([name]) => name in entry.carried && entry.carried[name] !== carried[name]),
  };
}

function switchTo(
  workspace: Workspace,
  entry: Claim,
  tip: string | undefined,
  origin: Origin,
  documents: Map<string, string>,
) {
  const { repo } = workspace;
  const target = tip ?? origin.published ?? origin.start;
  // Git would refuse to switch over this worktree's own uncommitted copy.
  const inTheWay = [...documents].filter(([name, text]) => {
    const path = workspace.documentPath(name, entry.id);
    return readIfPresent(join(repo.root, path)) === text && readFromTree(repo, target, path) !== undefined;
  });
  resetPaths(
    repo,
    inTheWay.map(([name]) => workspace.documentPath(name, entry.id)),
  );
  try {
    const how = tip ? ["--ignore-other-worktrees", entry.branch] : ["--no-track", "--create", entry.branch, target];
    git(repo, ["switch", "--quiet", ...how]);
  } catch (error) {
    for (const [name, text] of inTheWay) writeTicketDocument(workspace, name, text, entry.id);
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
  say(
    `Took over the branch from ${old.root}${paths.length > 0 ? `, with ${count(paths.length, "uncommitted file")}` : ""}.`,
  );
}

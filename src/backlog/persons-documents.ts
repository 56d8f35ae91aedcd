import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { locateRepository, mainCheckout, type Repository } from "../git/locate.ts";
import { currentBranch, isAncestor } from "../git/refs.ts";
import { git } from "../git/run.ts";
import { readFromTree } from "../git/trees.ts";
import { closedFolder } from "../host/client/sandbox.ts";
import type { Claim } from "../ledger/claims.ts";
import { digest } from "../util/digest.ts";
import { readIfPresent } from "../util/files.ts";
import type { CommitId, TicketId } from "../util/ids.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { ticketRoots } from "./ticket-files.ts";
import { resetPaths } from "./worktrees.ts";

const DOCUMENTS = ["ticket.md", "plan.md"];

const isUncommitted = (repo: Repository, path: string) =>
  git(repo, ["status", "--porcelain", "--ignored", "--", `:(literal)${path}`]) !== "";

/** The person's versions of the ticket's documents, by name, unless the commit `start` has the same or newer. */
export function personsDocuments(
  workspace: Workspace,
  id: TicketId,
  branch: string,
  start: string,
): Map<string, string> {
  const places = ticketRoots(workspace).flatMap((root) => locateRepository(root, workspace.repo.env) ?? []);
  const documents = new Map<string, string>();
  for (const name of DOCUMENTS) {
    const path = workspace.documentPath(name, id);
    for (const place of places.filter((each) => currentBranch(each) !== branch)) {
      const text = readIfPresent(join(place.root, path));
      if (text === undefined) continue;
      const isSuperseded = () =>
        isAncestor(place, "HEAD", start) || readFromTree(place, start, path)?.toString() === text;
      if (isUncommitted(place, path) || !isSuperseded()) documents.set(name, text);
      break;
    }
  }
  return documents;
}

/**
 * Git will not merge or pull over an uncommitted file, even an identical one. So once `commit` has the ticket's
 * documents, the main checkout's copies go. One that was edited since the claim is kept under another name.
 */
export function clearPersonsCopies(workspace: Workspace, id: TicketId, commit: CommitId, claim?: Claim): string[] {
  const main = locateRepository(mainCheckout(workspace.repo), workspace.repo.env);
  // A sandbox may close the main checkout to a worker. `pawl accept` then does this.
  if (!main || closedFolder(main) || currentBranch(main) === (claim?.branch ?? workspace.branch)) return [];
  const messages: string[] = [];
  for (const name of DOCUMENTS) {
    const path = workspace.documentPath(name, id);
    const text = readIfPresent(join(main.root, path));
    const committed = readFromTree(main, commit, path)?.toString();
    if (text === undefined || committed === undefined || !isUncommitted(main, path)) continue;
    const isEdited = text !== committed && digest(text) !== claim?.carried[name];
    if (isEdited) {
      const aside = path.replace(/\.md$/, `.edited-${digest(text).slice(0, 6)}.md`);
      copyFileSync(join(main.root, path), join(main.root, aside));
      messages.push(`${path} in the main checkout was edited after the claim. That version is now ${aside}.`);
    }
    resetPaths(main, [path]);
  }
  return messages;
}

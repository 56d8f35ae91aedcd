import { join } from "node:path";
import { readCommits } from "../git/history.ts";
import { tryGit } from "../git/run.ts";
import { readFromTree } from "../git/trees.ts";
import { readOldDocuments } from "../ticket/documents/migration.ts";
import type { Lane } from "../ticket/state.ts";
import { readRecord, type TicketRecord } from "../ticket/trailers.ts";
import { readIfPresent } from "../util/files.ts";
import type { CommitId, ContentId, TicketId } from "../util/ids.ts";
import type { Workspace } from "./workspace.ts";

/** What one commit says of a ticket. An entry with no `commit` is from the working files. */
export type RecordEntry = TicketRecord & { source: "trailers" | "old-documents"; commit?: CommitId; lanes?: Lane[] };

/**
 * All that the commits after `start` say of a ticket, oldest first. Editing or deleting a file takes nothing from it,
 * since even the documents of release 0.1.0 are read in every version.
 */
export function readBranchRecord(workspace: Workspace, id: TicketId, start: ContentId, tip = "HEAD"): RecordEntry[] {
  const { repo } = workspace;
  const range = `${start}..${tip}`;
  const pathOf = (name: string) => workspace.documentPath(name, id);
  const textAt = (content: ContentId, name: string) => readFromTree(repo, content, pathOf(name))?.toString();
  const documents = ["review.md", "exemptions.md"].map((name) => `:(literal)${pathOf(name)}`);
  const changingDocuments = tryGit(repo, ["rev-list", "--full-history", range, "--", ...documents])?.split("\n") ?? [];

  const committed = readCommits(repo, range).flatMap(({ id: commit, message }): RecordEntry[] => {
    const inTrailers: RecordEntry = { ...readRecord(message, id), source: "trailers", commit };
    if (!changingDocuments.includes(commit)) return [inTrailers];
    return [{ ...readOldDocuments((name) => textAt(commit, name)), source: "old-documents", commit }, inTrailers];
  });
  const working = readOldDocuments((name) => {
    const text = readIfPresent(join(repo.root, pathOf(name)));
    // What the base has already is from an earlier ticket with the same id.
    return text === undefined || text === textAt(start, name) ? undefined : text;
  });
  return [...committed, { ...working, source: "old-documents" }];
}

/** The same for the workspace's own ticket. */
export function readOwnRecord(workspace: Workspace): RecordEntry[] {
  const { id, mergeBase, branch } = workspace.ticket;
  return readBranchRecord(workspace, id, mergeBase, `refs/heads/${branch}`);
}

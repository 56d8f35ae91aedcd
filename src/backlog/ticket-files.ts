import { existsSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { mainCheckout } from "../git/locate.ts";
import { readBlobs } from "../git/trees.ts";
import { records } from "../ledger/records.ts";
import type { TicketDefinition } from "../ticket/state.ts";
import { BadInput } from "../util/errors.ts";
import { listFolder, readTextFile } from "../util/files.ts";
import type { TicketId } from "../util/ids.ts";
import { isTicketId } from "../util/ids.ts";
import type { Base } from "../workspace/base.ts";
import type { Workspace } from "../workspace/workspace.ts";

type TicketSummary = Omit<TicketDefinition, "criteria">;

/** What a ticket.md says. `problem` is why the ticket is not complete. */
export type TicketFile = { ticket?: TicketSummary; problem?: string; isQuick?: boolean };

/** The main checkout comes first: that is where the person writes tickets, and a worktree's copy may be older. */
export const ticketRoots = ({ repo }: Workspace): string[] => [...new Set([mainCheckout(repo), repo.root])];

function asProblem(error: unknown): TicketFile {
  if (error instanceof BadInput) return { problem: error.message };
  throw error;
}

/** Every ticket.md in the main checkout, this worktree or the base, except those that `skip` picks. */
export async function readTicketFiles(workspace: Workspace, base: Base, skip: (id: TicketId) => boolean) {
  const files = new Map<TicketId, TicketFile>();
  const texts = new Map<TicketId, string>();
  const { work } = workspace.config.paths;
  const isNew = (id: TicketId) => !skip(id) && !texts.has(id) && !files.has(id);
  for (const root of ticketRoots(workspace)) {
    for (const id of listFolder(join(root, work)).filter(isTicketId).filter(isNew)) {
      try {
        const text = readTextFile(`${root}/${work}/${id}/ticket.md`, `${work}/${id}/ticket.md`);
        if (text !== undefined) texts.set(id, text);
      } catch (error) {
        files.set(id, asProblem(error));
      }
    }
  }
  for (const tip of base.tips) {
    const wanted = [...tip.tickets].filter(([id]) => isNew(id));
    const blobIds = wanted.map(([, blobId]) => blobId);
    const blobs = readBlobs(workspace.repo, blobIds);
    for (const [at, [id]] of wanted.entries()) texts.set(id, new TextDecoder().decode(blobs[at]));
  }
  for (const [id, parsed] of await parseAll(workspace, texts)) files.set(id, parsed);
  return files;
}

/** Loading the parser is slow, so each result is kept for as long as its text stays the same. */
async function parseAll(workspace: Workspace, texts: Map<TicketId, string>): Promise<[TicketId, TicketFile][]> {
  const key = `${version} ${workspace.config.paths.work}`;
  const cache = records.parsedBacklog(workspace.repo).read();
  const known = new Map(cache?.key === key ? cache.tickets : []);
  const changed = [...texts].filter(([id, text]) => known.get(id)?.text !== text);
  if (changed.length > 0) {
    const { parseTicket, laneOf } = await import("../ticket/documents/ticket.ts");
    const parse = (id: TicketId, text: string): TicketFile => {
      try {
        const { criteria: _, ...ticket } = parseTicket(text, workspace.documentPath("ticket.md", id));
        return { ticket };
      } catch (error) {
        return { ...asProblem(error), isQuick: laneOf(text) !== "full" };
      }
    };
    for (const [id, text] of changed) known.set(id, { text, parsed: parse(id, text) });
    records.parsedBacklog(workspace.repo).write({ key, tickets: [...known].filter(([id]) => texts.has(id)) });
  }
  return [...texts.keys()].map((id) => [id, known.get(id)?.parsed ?? {}]);
}

/** A ticket in a folder whose name cannot be an id is on no board, so the person is told why. */
export function misnamedTickets(workspace: Workspace): string[] {
  const { work } = workspace.config.paths;
  const misnamed = ticketRoots(workspace).flatMap((root) =>
    listFolder(join(root, work)).filter((name) => !isTicketId(name) && existsSync(join(root, work, name, "ticket.md"))),
  );
  return [...new Set(misnamed)].map((name) => `${JSON.stringify(name)} cannot be a ticket's id, so rename its folder.`);
}

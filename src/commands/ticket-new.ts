import { ticketTemplate } from "../ticket/documents/ticket.ts";
import type { TicketId } from "../util/ids.ts";
import { oneLine } from "../util/text.ts";
import { readTicketDocument, writeTicketDocument } from "../workspace/documents.ts";
import type { Report, Session } from "./session.ts";

export function newTicket(
  { workspace, say }: Session,
  id: TicketId,
  { title, kind }: { title?: string; kind?: string },
): Report {
  const path = workspace.documentPath("ticket.md", id);
  const exists = readTicketDocument(workspace, "ticket.md", id) !== undefined;
  if (!exists) writeTicketDocument(workspace, "ticket.md", ticketTemplate(title && oneLine(title), kind), id);
  say(exists ? `${path} already exists, and is left as it is.` : `Wrote ${path}.`);
  return { next: `fill it in, then run \`pawl refine ${id}\`.` };
}

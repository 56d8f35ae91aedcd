import type { Report, Session } from "../../commands/session.ts";
import { BadInput } from "../../util/errors.ts";
import type { TicketId } from "../../util/ids.ts";
import { oneLine } from "../../util/text.ts";
import { readTicket } from "../../workspace/documents.ts";
import { readBoard } from "../board.ts";
import { describeCycle } from "../waiting.ts";

/** Checks a ticket and leaves it in the backlog. */
export async function queueCheck({ workspace, say }: Session, id: TicketId): Promise<Report> {
  const { criteria, scope, blockedBy } = readTicket(workspace, id);
  const { cards, cycles } = await readBoard(workspace);
  const unknown = blockedBy.filter((each) => !cards.some((card) => card.id === each));
  const cycle = cycles.find((ids) => ids.includes(id));
  const remedy = `correct \`blockedBy\` in ${workspace.documentPath("ticket.md", id)}, then run \`pawl queue check ${id}\`.`;
  if (unknown.length > 0) throw new BadInput(`${id} is blocked by ${unknown.join(", ")}, an unknown id.`, remedy);
  if (cycle) throw new BadInput(describeCycle(cycle), remedy);
  const card = cards.find((each) => each.id === id);
  const detail = card?.detail ? `: ${oneLine(card.detail)}` : "";
  say(`${id} is complete, with ${criteria.map((each) => each.id).join(", ")}. It is ${card?.status}${detail}.`);
  if (scope.length === 0) say("It has no `scope`, so nothing keeps other workers out of its files.");
  if (card?.status !== "ready") return { next: "run `pawl queue`." };
  return { next: `leave it for /pawl:dispatch, or start it now with \`pawl claim ${id}\`.` };
}

import type { Report, Session } from "../../commands/session.ts";
import type { TicketId } from "../../util/ids.ts";
import { describeWork } from "../describe-work.ts";
import { workToJudge } from "../finished.ts";

export async function queueReview(
  { workspace, say }: Session,
  id: TicketId | undefined,
  { json }: { json?: boolean },
): Promise<Report> {
  const work = await workToJudge(workspace, id);
  if (json) return { json: work };
  say(work.map(describeWork).join("\n\n") || "No finished work is waiting.");

  const first = work[0]?.id;
  if (!first) return { next: "run `pawl queue`." };
  return {
    next: `the person types \`/pawl:accept ${first}\` or \`/pawl:reject ${first} <what to change>\` (in a terminal, \`pawl accept\` or \`pawl reject\`).`,
  };
}

import { BadInput } from "../base/errors.ts";
import { oneLine } from "../base/text.ts";
import { readTicket } from "../tickets/documents.ts";
import type { Session } from "../workspace/session.ts";
import { type Board, type Card, readBoard, STATUSES } from "./board.ts";

const LONGEST_DETAIL = 300;

export function describeCard({ id, title, priority, model, detail }: Card): string {
  const tags = [priority && `priority ${priority}`, model && `model ${model}`].filter(Boolean).join(", ");
  const note = oneLine(detail);
  const why = note.length > LONGEST_DETAIL ? `${note.slice(0, LONGEST_DETAIL)}…` : note;
  return `  ${oneLine(id)}  ${title}${tags && ` (${tags})`}${why && `\n      ${why}`}`;
}

export function describeBoard({ cards, problems }: Board): string {
  const groups = STATUSES.flatMap((status) => {
    const group = cards.filter((card) => card.status === status);
    const lines = status === "merged" ? [] : group.map(describeCard);
    return group.length > 0 ? [`${status} (${group.length})`, ...lines] : [];
  });
  const unlisted = problems.filter((problem) => !cards.some(({ detail }) => detail === problem));
  return [...groups, ...unlisted.map((problem) => `Problem: ${problem}`)].join("\n") || "The backlog is empty.";
}

export function nextForBoard({ cards }: Board): string {
  const first = (status: Card["status"]) => cards.find((card) => card.status === status)?.id;
  if (first("finished")) return "the person judges finished work with /pawl:review-worktree (`pawl queue review`).";
  if (first("ready")) return `run \`pawl claim ${first("ready")}\`, or start several workers with /pawl:dispatch.`;
  const stuck = first("needs-help");
  if (stuck) return `answer the worker with \`pawl release ${stuck} --why "<advice>"\`.`;
  return "nothing is ready. /pawl:refine-ticket grooms another ticket.";
}

/** Checks a groomed ticket and leaves it in the backlog. */
export async function check({ workspace, say }: Session, id: string): Promise<string> {
  const { criteria, scope, blockedBy } = readTicket(workspace, id);
  const { cards, problems } = await readBoard(workspace);
  const unknown = blockedBy.filter((each) => !cards.some((card) => card.id === each));
  const cycle = problems.find((problem) => problem.startsWith("dependency cycle") && problem.split(" ").includes(id));
  const remedy = `correct \`blockedBy\` in ${workspace.artifact("ticket.md", id)}, then run \`pawl queue check ${id}\`.`;
  if (unknown.length > 0) throw new BadInput(`${id} is blocked by ${unknown.join(", ")}, an unknown id.`, remedy);
  if (cycle) throw new BadInput(cycle, remedy);
  const card = cards.find((each) => each.id === id);
  const detail = card?.detail ? `: ${oneLine(card.detail)}` : "";
  say(`${id} is complete, with ${criteria.map((each) => each.id).join(", ")}. It is ${card?.status}${detail}.`);
  if (scope.length === 0) say("It has no `scope`, so nothing keeps other workers out of its files.");
  if (card?.status !== "ready") return "run `pawl queue`.";
  return `leave it for /pawl:dispatch, or start it now with \`pawl claim ${id}\`.`;
}

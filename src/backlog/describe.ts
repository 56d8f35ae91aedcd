import { oneLine } from "../util/text.ts";
import type { Board } from "./board.ts";
import type { Card } from "./card.ts";
import { STATUSES } from "./card.ts";

const LONGEST_DETAIL = 300;

export function describeCard({ id, title, priority, model, detail }: Card): string {
  const tags: string[] = [];
  if (priority) tags.push(`priority ${priority}`);
  if (model) tags.push(`model ${model}`);
  const heading = `  ${oneLine(id)}  ${tags.length > 0 ? `${title} (${tags.join(", ")})` : title}`;
  const why = oneLine(detail);
  if (!why) return heading;
  return `${heading}\n      ${why.length > LONGEST_DETAIL ? `${why.slice(0, LONGEST_DETAIL)}…` : why}`;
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
  return "nothing is ready. /pawl:refine-ticket writes another ticket.";
}

import type { Report, Session } from "../../commands/session.ts";
import { freshBoard, readyCards, readyTogether } from "../board.ts";
import { describeCard, nextForBoard } from "../describe.ts";

export async function queueReady(
  { workspace, say }: Session,
  options: { json?: boolean; together?: number },
): Promise<Report> {
  const board = await freshBoard(workspace);
  const cards = options.together ? readyTogether(board, options.together) : readyCards(board);
  // Not on standard output, which may be JSON.
  for (const problem of board.problems) process.stderr.write(`Problem: ${problem}\n`);
  if (options.json) return { json: cards };
  say(cards.map(describeCard).join("\n") || "No ticket is ready. `pawl queue` shows why.");
  return { next: nextForBoard(cards.length > 0 ? { ...board, cards } : board) };
}

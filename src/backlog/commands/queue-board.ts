import type { Report, Session } from "../../commands/session.ts";
import { freshBoard } from "../board.ts";
import { describeBoard, nextForBoard } from "../describe.ts";

export async function queueBoard({ workspace, say }: Session, { json }: { json?: boolean }): Promise<Report> {
  const board = await freshBoard(workspace);
  if (json) return { json: { tickets: board.cards, problems: board.problems } };
  say(describeBoard(board));
  return { next: nextForBoard(board) };
}

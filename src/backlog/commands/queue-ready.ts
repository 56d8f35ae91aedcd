import type { Report, Session } from "../../commands/session.ts";
import { subagentModel } from "../../host/client/models.ts";
import { oneLine } from "../../util/text.ts";
import { type Board, freshBoard, readyCards, requireCard } from "../board.ts";
import type { Card } from "../card.ts";
import { describeCard, nextForBoard } from "../describe.ts";
import { schedule } from "../schedule.ts";
import { uncommittedConfig } from "../uncommitted-config.ts";

type Options = { json?: boolean; together?: number; ticket: string[] };

/** Not on standard output, which may be JSON. */
function printAside(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Lists what can be claimed. With `--together` or `--ticket`, it lists what workers should start on now. */
export async function queueReady(session: Session, options: Options): Promise<Report> {
  const board = await freshBoard(session.workspace);
  for (const problem of board.problems) printAside(`Problem: ${problem}`);
  const isForWorkers = options.together !== undefined || options.ticket.length > 0;
  const cards = isForWorkers ? ticketsToStart(session, board, options) : readyCards(board);
  if (options.json) return { json: cards };

  if (cards.length === 0) {
    session.say("No ticket is ready. `pawl queue` shows why.");
    return { next: isForWorkers ? "run `pawl queue`." : nextForBoard(board) };
  }
  session.say(cards.map(describeCard).join("\n"));
  if (isForWorkers) session.say(`Workers: ${cards.map(describeWorker).join(", ")}.`);
  return { next: nextForBoard({ ...board, cards }) };
}

const describeWorker = ({ id, model }: Card): string => `${id} on ${subagentModel(model)}`;

function ticketsToStart({ workspace }: Session, board: Board, { together, ticket: named }: Options): Card[] {
  for (const id of named) requireCard(board, id);
  const workers = together ?? named.length;
  const { start, needPerson, waiting } = schedule(board, { workers, named, running: [], refused: [] });

  const config = uncommittedConfig(workspace.repo);
  if (config) printAside(`Problem: ${config.reason} First ${config.next}`);
  for (const { id, why } of [...needPerson, ...waiting]) printAside(`Not starting ${id}. ${oneLine(why)}`);
  return start;
}

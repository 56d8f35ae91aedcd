import type { Command } from "commander";
import { inWorkspace, positiveInteger, printJson, someText } from "../command.ts";

const boards = () => import("../../backlog/board.ts");
const describing = () => import("../../backlog/describe.ts");
const releasing = () => import("../../backlog/release.ts");
const exclusive = { exclusive: true };

function addQueueCommands(queue: Command): void {
  queue
    .command("board", { isDefault: true })
    .description("show every ticket, and what holds it up")
    .option("--json", "print {tickets, problems}")
    .action(({ json }) =>
      inWorkspace("queue", async ({ workspace, say }) => {
        const board = await (await boards()).freshBoard(workspace);
        if (json) return printJson({ tickets: board.cards, problems: board.problems });
        const { describeBoard, nextForBoard } = await describing();
        say(describeBoard(board));
        return nextForBoard(board);
      }),
    );
  queue
    .command("ready")
    .description("list, by priority, the tickets that can be claimed now")
    .option("--together <n>", "at most n, whose scopes do not overlap each other either", positiveInteger)
    .option("--json", "print an array of tickets")
    .action(({ json, together }) =>
      inWorkspace("queue ready", async ({ workspace, say }) => {
        const { freshBoard, readyCards, readyTogether } = await boards();
        const board = await freshBoard(workspace);
        const cards = together ? readyTogether(board, together) : readyCards(board);
        process.stderr.write(board.problems.map((problem) => `Problem: ${problem}\n`).join(""));
        if (json) return printJson(cards);
        const { describeCard, nextForBoard } = await describing();
        say(cards.map(describeCard).join("\n") || "No ticket is ready. `pawl queue` shows why.");
        return nextForBoard(cards.length > 0 ? { ...board, cards } : board);
      }),
    );
  queue
    .command("check <id>")
    .description("check a groomed ticket without starting it")
    .action((id) => inWorkspace("queue check", async (session) => (await describing()).check(session, id)));
}

export function addBacklogCommands(program: Command): void {
  addQueueCommands(program.command("queue").description("show the backlog"));
  program
    .command("claim <id>")
    .description("take a ticket from the backlog, and put this worktree on its branch")
    .action((id) =>
      inWorkspace("claim", async (session) => (await import("../../backlog/claim.ts")).claim(session, id), exclusive),
    );
  program
    .command("release [id]")
    .description("put a claimed, stuck or abandoned ticket back in the queue, keeping its work")
    .option("--why <text>", "a note for the next worker", someText)
    .action((id, options) =>
      inWorkspace("release", async (session) => (await releasing()).release(session, id, options)),
    );
  program
    .command("stuck")
    .description("mark the ticket needs-help, and hand it to the person")
    .requiredOption("--why <text>", "what you tried, and what you need", someText)
    .action((options) => inWorkspace("stuck", async (session) => (await releasing()).stuck(session, options)));
}

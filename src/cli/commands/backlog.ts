import type { Command } from "commander";
import { requirePerson } from "../../workspace/session.ts";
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
  queue
    .command("review [id]")
    .description("show finished work: commits, diff, proof, cost and anything outside scope")
    .option("--json", "print an array")
    .action((id, { json }) =>
      inWorkspace("queue review", async ({ workspace, say }) => {
        const { describeWork, workToJudge } = await import("../../backlog/finished.ts");
        const work = await workToJudge(workspace, id);
        if (json) return printJson(work);
        say(work.map(describeWork).join("\n\n") || "No finished work is waiting.");
        const first = work[0]?.id;
        if (!first) return "run `pawl queue`.";
        return `the person types \`/pawl:accept ${first}\` or \`/pawl:reject ${first} <what to change>\` (in a terminal, \`pawl accept\` or \`pawl reject\`).`;
      }),
    );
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
  program
    .command("accept <id>")
    .description("open a finished ticket's pull request, and remove its worktree (the person only)")
    .option("--merge", "merge it into the base instead, if the merged result is green")
    .action((id, options) =>
      inWorkspace("accept", async (session) => (await import("../../backlog/accept.ts")).accept(session, id, options)),
    );
  program
    .command("reject <id>")
    .description("reopen a ticket with feedback for its worker, or the next (the person only)")
    .requiredOption("--why <text>", "what to change", someText)
    .action((id, options) =>
      inWorkspace("reject", async (session) => {
        requirePerson(session, "reject a ticket", `reject ${id} <what to change>`);
        return (await import("../../backlog/reject.ts")).reject(session, id, options);
      }),
    );
  program.commands
    .find((command) => command.name() === "ticket")
    ?.command("pull [ref]")
    .description("write a ticket from a GitHub issue (12, owner/repo#12 or its address) or a Beads issue")
    .option("--ready", "pull every issue that is ready instead")
    .action((ref, { ready = false }, command: Command) => {
      if (ready === (ref !== undefined)) command.error("error: give either a reference or --ready");
      return inWorkspace("ticket pull", async (session) => (await import("../../backlog/pull.ts")).pull(session, ref));
    });
}

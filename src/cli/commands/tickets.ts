import { type Command, Option } from "commander";
import { inWorkspace, someText } from "../command.ts";

const opening = () => import("../../tickets/open.ts");
const planning = () => import("../../tickets/plan.ts");
const exclusive = { exclusive: true };

export function addTicketCommands(program: Command): void {
  program
    .command("ticket")
    .description("write a ticket")
    .command("new <id>")
    .description("write a template at work/<id>/ticket.md")
    .option("--title <text>", "the ticket's title")
    .addOption(new Option("--kind <kind>", "the ticket's kind").choices(["feature", "bug", "chore"]))
    .action((id, options) =>
      inWorkspace("ticket new", async (session) => (await opening()).newTicket(session, id, options)),
    );
  program
    .command("refine <id>")
    .description("check the ticket and start it on its own branch; promotes a quick ticket")
    .option("--base <ref>", "stack on this branch or ticket instead of the base")
    .option("--adopt", "take over a colleague's branch: review and size limits start here (the person approves)")
    .action((id, options) =>
      inWorkspace(
        "refine",
        async (session) => {
          await (await import("../../backlog/claim.ts")).requireUnclaimedElsewhere(session, id);
          return (await import("../../intake/refine.ts")).refine(session, id, options);
        },
        exclusive,
      ),
    );
  program
    .command("attach [id]")
    .description("take up a ticket that was begun in another clone, proving its steps again")
    .option("--base <ref>", "the ticket's base, if its commits do not say")
    .option("--adopt", "agree again that a colleague's commits are outside the review (the person approves)")
    .action((id, options) =>
      inWorkspace(
        "attach",
        async (session) => (await import("../../intake/attach.ts")).attach(session, id, options),
        exclusive,
      ),
    );
  program
    .command("plan")
    .description("check that plan.md has a step for every criterion")
    .action(() => inWorkspace("plan", async (session) => (await planning()).plan(session), exclusive));
  program
    .command("amend")
    .description("take in a changed ticket or plan, keeping finished steps; reopens a done ticket")
    .option("--step <title>", "add this step to the plan first", someText)
    .action((options) =>
      inWorkspace("amend", async (session) => (await planning()).amend(session, options), exclusive),
    );
  program
    .command("quick <title>")
    .description("start a small change: a branch and one step, with no plan or red")
    .option("--id <id>", "the ticket's id; by default made from the title")
    .option("--base <ref>", "start from this branch instead of the base")
    .action((title, options) =>
      inWorkspace("quick", async (session) => (await opening()).openLane(session, "quick", title, options), exclusive),
    );
  program
    .command("harden <files...>")
    .description("start a ticket whose first review is the critic's, of these existing files")
    .action((files) =>
      inWorkspace(
        "harden",
        async (session) => (await import("../../review/harden.ts")).harden(session, files, process.cwd()),
        exclusive,
      ),
    );
  program
    .command("spike [title]")
    .description("explore on a branch where everything is writable and nothing can be pushed")
    .action((title = "spike") =>
      inWorkspace("spike", async (session) => (await opening()).openLane(session, "spike", title, {}), exclusive),
    );
}

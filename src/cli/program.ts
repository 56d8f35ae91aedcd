import { Command } from "commander";
import { version } from "../../package.json";
import { locateRepository } from "../git/locate.ts";
import { sandboxRefusal } from "../workspace/sandbox.ts";
import { addBacklogCommands } from "./commands/backlog.ts";
import { addBudgetCommand } from "./commands/budget.ts";
import { addCycleCommands } from "./commands/cycle.ts";
import { addDoctorCommands } from "./commands/doctor.ts";
import { addExplainCommand } from "./commands/explain.ts";
import { addInspectCommands } from "./commands/inspect.ts";
import { addPersonCommands } from "./commands/person.ts";
import { addReviewCommands } from "./commands/review.ts";
import { addRunCommand } from "./commands/run.ts";
import { addSetupCommands } from "./commands/setup.ts";
import { addShipCommands } from "./commands/ship.ts";
import { addTicketCommands } from "./commands/tickets.ts";

const WRITES_NOTHING = ["schema", "log", "explain"];

/** Before anything is half done. `doctor` reports the same among its checks. */
function requireRoomInSandbox(_program: Command, command: Command): void {
  if (command.name() === "doctor" || WRITES_NOTHING.includes(command.name())) return;
  const repo = locateRepository(process.cwd(), process.env);
  const refusal = repo && sandboxRefusal(repo);
  if (refusal) throw refusal;
}

export function createProgram(): Command {
  const program = new Command("pawl")
    .description("Takes a ticket through refine, plan, test-first implementation, review and pull request.")
    .version(version)
    .showHelpAfterError("Next: add --help to see the usage.")
    .hook("preAction", requireRoomInSandbox)
    .exitOverride();
  addSetupCommands(program);
  addTicketCommands(program);
  addCycleCommands(program);
  addReviewCommands(program);
  addShipCommands(program);
  addInspectCommands(program);
  addExplainCommand(program);
  addDoctorCommands(program);
  addBacklogCommands(program);
  addRunCommand(program);
  addBudgetCommand(program);
  addPersonCommands(program);
  return program;
}

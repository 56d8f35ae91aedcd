import { Command } from "commander";
import { version } from "../../package.json";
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

export function createProgram(): Command {
  const program = new Command("pawl")
    .description("Takes a ticket through refine, plan, test-first implementation, review and pull request.")
    .version(version)
    .showHelpAfterError("Next: add --help to see the usage.")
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

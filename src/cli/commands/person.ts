import type { Command } from "commander";
import type { ControlName } from "../../person/controls.ts";
import { inWorkspace } from "../command.ts";

const CONTROLS: Record<ControlName, string> = {
  approve: "approve what is waiting, or accept a changed config (the person only)",
  pause: "turn the guards off until resume (the person only)",
  resume: "turn the guards on again",
  override: "allow the last refused action, once (the person only)",
  abandon: "close the ticket, keeping its branch and files (the person only)",
};

export function addPersonCommands(program: Command): void {
  for (const [name, description] of Object.entries(CONTROLS) as [ControlName, string][]) {
    program
      .command(`${name} [reason...]`)
      .description(description)
      .option("--why <text>", "the reason, which is logged")
      .action((words: string[], { why = words.join(" ") }) =>
        inWorkspace(
          name,
          async (session) => (await import("../../person/controls.ts")).runControl(session, name, why),
          { ignoresConfig: true },
        ),
      );
  }
}

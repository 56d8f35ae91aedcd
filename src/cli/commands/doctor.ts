import type { Command } from "commander";
import { requireRepository } from "../../workspace/open.ts";
import { isRunByPerson, print, printJson } from "../command.ts";

// Neither command opens a workspace, so both work when the config or the state is broken.

async function log(id: string | undefined, { json }: { json?: boolean }) {
  const { describeTimeline, readTimeline } = await import("../../doctor/timeline.ts");
  const timeline = readTimeline(requireRepository(process.cwd(), process.env), id);
  if (json) printJson(timeline);
  else print(`${describeTimeline(timeline)}\nNext: run \`pawl status\`.`);
}

async function repair() {
  const repo = requireRepository(process.cwd(), process.env);
  const { notes, next } = (await import("../../doctor/repair.ts")).repair(repo, isRunByPerson());
  print(`${notes.join("\n")}\nNext: ${next}`);
}

async function doctor({ json }: { json?: boolean }) {
  const { describeChecks, runDoctor } = await import("../../doctor/checks.ts");
  const checks = await runDoctor(process.cwd(), process.env);
  const problem = checks.find(({ status }) => status === "problem");
  if (problem) process.exitCode = 1;
  if (json) printJson({ ok: !problem, checks });
  else print(`${describeChecks(checks)}\nNext: ${problem?.next ?? "run `pawl status`."}`);
}

export function addDoctorCommands(program: Command): void {
  program.command("log [id]").description("show a ticket's timeline").option("--json", "print JSON").action(log);
  program
    .command("doctor")
    .description(
      "check Node, git, gh, Claude Code and its sandbox, the state, the config, the test command and the hooks",
    )
    .option("--repair", "mend damaged state, keeping a copy (the person only)")
    .option("--json", "print the checks as JSON")
    .action((options) => (options.repair ? repair() : doctor(options)));
}

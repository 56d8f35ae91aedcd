// Every command, timed as it takes tickets through their whole life.
import { rmSync } from "node:fs";
import { ticket } from "./inputs.mjs";
import { median, ms } from "./measure.mjs";
import { CONFIG, createRepository, largeRepository, SMALL, testOf } from "./repository.mjs";

const PASSES = 3;
const PASS = `\`\`\`json\n${JSON.stringify({ verdict: "pass", criteria: { AC1: "met" }, findings: [] })}\n\`\`\``;

function passReview(repository, id) {
  for (const reviewer of JSON.parse(repository.pawl("status --json")).review.awaiting) {
    const agent = { agent_id: `${id}-${reviewer}`, agent_type: `pawl:${reviewer}` };
    const tool_input = { subagent_type: agent.agent_type, prompt: "Review.", description: "Review" };
    repository.hook("guard-agent", { hook_event_name: "PreToolUse", tool_name: "Agent", tool_input });
    repository.hook("capture-verdict", { ...agent, hook_event_name: "SubagentStart" });
    repository.hook("capture-verdict", { ...agent, hook_event_name: "SubagentStop", last_assistant_message: PASS });
  }
}

function fullLane(repository, id, { pawl, type }) {
  pawl("ticket new", id);
  repository.write({ [`work/${id}/ticket.md`]: ticket(`Export ${id}`) });
  pawl("queue check", id);
  pawl("refine", id);
  repository.addEvents(id);
  repository.write({ [`work/${id}/plan.md`]: "## Steps\n- [ ] Export the limit (AC1)\n" }).pawl("status");
  pawl("plan");
  pawl("implement");
  repository.append("src/limits.js", `export const ${id} = 1;\n`);
  pawl("park");
  repository.write({ [`test/${id}.test.js`]: testOf(id) });
  pawl("test", "", { note: "red", exitCode: 1 });
  pawl("step retest", "--why typo");
  repository.append(`test/${id}.test.js`, "\n");
  pawl("test", "", { note: "red again, in a temporary checkout", exitCode: 1 });
  pawl("unpark");
  pawl("test", "", { note: "green" });
  pawl("test", "", { note: "cached" });
  for (const command of ["status", "statusline", "log", "baseline", "budget", "doctor"]) pawl(command);
  pawl("explain", "src/limits.js");
  pawl("wait", "--why question");
  type("pause");
  pawl("resume");
  pawl("step done");
  repository.append(`work/${id}/ticket.md`, "- Other calendars.\n");
  pawl("amend");
  pawl("review start");
  passReview(repository, id);
  pawl("review finish");
  pawl("ship");
  pawl("verify");
  rmSync(repository.path(`.git/pawl/tickets/${id}`), { recursive: true });
  rmSync(repository.path(`.git/pawl/branches/feat%2F${id}`));
  pawl("attach");
}

function otherLanes(repository, id, { pawl, type }) {
  repository.toMain();
  pawl("quick", `${id}-typo`);
  type("abandon");
  repository.toMain();
  pawl("spike", `${id}-idea`);
  repository.toMain();
  pawl("harden", `packages/service-0/src/area-0/feature-0/module-${id.at(-1)}.js`);
  repository.toMain().write({ [`work/${id}-next/ticket.md`]: ticket("Export the next limit") });
  pawl("queue");
  pawl("queue ready");
  pawl("claim", `${id}-next`);
  pawl("stuck", "--why blocked");
  pawl("release");
  repository.toMain();
  for (const file of Object.keys(CONFIG)) rmSync(repository.path(file));
  pawl("init");
}

export async function commands() {
  const repositories = [await createRepository(SMALL), await largeRepository()];
  const samples = new Map();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [column, repository] of repositories.entries()) {
      function timed(label, work) {
        if (!samples.has(label)) samples.set(label, [[], []]);
        const start = performance.now();
        work();
        samples.get(label)[column].push(performance.now() - start);
      }
      const pawl = (command, words = "", { note, exitCode } = {}) =>
        timed(`\`pawl ${command}\`${note ? `, ${note}` : ""}`, () =>
          repository.pawl(`${command} ${words}`.trim(), exitCode),
        );
      const type = (command) =>
        timed(`\`/pawl:${command}\``, () =>
          repository.hook("typed-command", {
            hook_event_name: "UserPromptExpansion",
            command_name: `pawl:${command}`,
            command_args: "",
          }),
        );
      repository.toMain();
      timed("The test suite alone", () => repository.run(process.execPath, ["--test", "test/first.test.js"]));
      fullLane(repository, `limit${pass}`, { pawl, type });
      otherLanes(repository, `limit${pass}`, { pawl, type });
    }
  }
  return [...samples].map(([label, columns]) => [label, ...columns.map((column) => ms(median(column)))]);
}

// Every command, timed as it takes tickets through their whole life.
import { rmSync } from "node:fs";
import { sourcePath, ticket } from "./inputs.mjs";
import { median, ms } from "./measure.mjs";
import { CONFIG, createRepository, largeRepository, SMALL, testOf } from "./repository.mjs";

const PASSES = 3;
const FINDINGS = ["The limit may be zero", "The limit has no unit"].map((summary) => ({
  severity: "important",
  file: "src/limits.js",
  line: 2,
  summary,
}));

const reviewOf = (repository) => JSON.parse(repository.pawl("status --json")).review;

function giveVerdicts(repository, findings) {
  for (const reviewer of reviewOf(repository).awaiting) {
    const agent = { agent_id: crypto.randomUUID(), agent_type: `pawl:${reviewer}` };
    const tool_input = { subagent_type: agent.agent_type, prompt: "Review.", description: "Review" };
    const verdict = { verdict: findings.length > 0 ? "fail" : "pass", criteria: { AC1: "met" }, findings };
    const last_assistant_message = `\`\`\`json\n${JSON.stringify(verdict)}\n\`\`\``;
    repository.hook("guard-agent", { hook_event_name: "PreToolUse", tool_name: "Agent", tool_input });
    repository.hook("capture-verdict", { ...agent, hook_event_name: "SubagentStart" });
    repository.hook("capture-verdict", { ...agent, hook_event_name: "SubagentStop", last_assistant_message });
  }
}

function implement(repository, id, { pawl, type }) {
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
  pawl("test", "", { note: "after `retest`", exitCode: 1 });
  pawl("unpark");
  pawl("test", "", { note: "green" });
  pawl("test", "", { note: "cached" });
  for (const command of ["status", "statusline", "log", "baseline", "budget", "doctor", "schema"]) pawl(command);
  pawl("explain", "src/limits.js");
  pawl("wait", "--why question");
  type("pause");
  pawl("resume");
  pawl("step done");
}

function reprove(repository, id, { pawl }) {
  pawl("verify");
  rmSync(repository.path(`.git/pawl/tickets/${id}`), { recursive: true });
  rmSync(repository.path(`.git/pawl/branches/feat%2F${id}`));
  pawl("attach");
  repository.addEvents(id);
  repository.pawl("status");
}

function reviewAndShip(repository, id, { pawl, type }) {
  /** Asks, has the person approve, and times the second try. */
  function approved(command, words) {
    repository.pawl(`${command} ${words}`, 1);
    type("approve");
    pawl(command, words);
  }
  approved("push", "--wip");
  repository.append(`work/${id}/ticket.md`, "- Other calendars.\n");
  pawl("amend");
  pawl("review start");
  giveVerdicts(repository, FINDINGS);
  repository.pawl("review finish", 1);
  approved("review dismiss", `${reviewOf(repository).findings[0].id} --why intended`);
  pawl("step exempt", "--why comment");
  repository.append("src/limits.js", "// In records.\n");
  for (const command of ["test", "step done", "review start"]) repository.pawl(command);
  giveVerdicts(repository, []);
  pawl("review finish");
  pawl("queue review");
  pawl("ship");
  approved("accept", id);
  type("reject", `${id} rename`);
}

function otherLanes(repository, id, { pawl, type }) {
  repository.toMain();
  pawl("quick", `${id}-typo`);
  repository.append("src/limits.js", "// A line.\n".repeat(100));
  repository.pawl("step done", 1);
  type("override", "generated");
  type("abandon");
  repository.toMain();
  pawl("spike", `${id}-idea`);
  repository.toMain();
  pawl("harden", sourcePath(Number(id.at(-1))));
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
      const type = (command, command_args = "") => {
        const typed = { hook_event_name: "UserPromptExpansion", command_name: `pawl:${command}`, command_args };
        timed(`\`/pawl:${command}\``, () => repository.hook("typed-command", typed));
      };
      repository.toMain();
      timed("The test suite alone", () => repository.run(process.execPath, ["--test", "test/first.test.js"]));
      const driver = { pawl, type };
      const parts = [implement, reprove, reviewAndShip, otherLanes];
      for (const part of parts) part(repository, `limit${pass}`, driver);
    }
  }
  return [...samples].map(([label, columns]) => [label, ...columns.map((column) => ms(median(column)))]);
}

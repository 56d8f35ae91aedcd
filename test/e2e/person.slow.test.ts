import { expect, test } from "vitest";
import { bash, call, named, PERSON_SAYS_YES } from "../support/client/index.mjs";
import { CLAMP, CONFIG, createProject, TICKET } from "../support/project.ts";
import { expectRefusal, put, useInstalledPawl } from "./support.ts";

const converse = useInstalledPawl();

const LOG = ".git/pawl/tickets/clamp/events.jsonl";

const awaitingApproval = () => createProject("planned", { config: `${CONFIG}approvals: [plan]\n` });

test("a typed /pawl:approve opens the gate that was waiting for it", async () => {
  const project = await awaitingApproval();
  const before = await converse(project, [bash("pawl implement")]);
  expectRefusal(before.results[0], /plan/, "/pawl:approve");
  const after = await converse(project, [bash("pawl implement")], { prompt: "/pawl:approve" });
  expect(after.heard[0]).toContain("The person approved the plan of clamp");
  expect(project.status().phase).toBe("implementing");
});

test("a typed /pawl:pause turns the guards off until /pawl:resume", async () => {
  const project = await createProject("idle");
  const paused = await converse(project, [put(project, "src/a.js", CLAMP)], { prompt: "/pawl:pause a hotfix" });
  const resumed = await converse(project, [put(project, "src/b.js", CLAMP)], { prompt: "/pawl:resume" });
  expect([paused.results[0].isError, resumed.results[0].isError]).toEqual([false, true]);
});

test("a typed /pawl:override lets the refused action through once, and no other", async () => {
  const project = await createProject("idle");
  const [refused, other] = [put(project, "src/a.js", CLAMP), put(project, "src/b.js", CLAMP)];
  await converse(project, [refused]);
  const { results } = await converse(project, [other, refused, refused], { prompt: "/pawl:override it is generated" });
  expect(results.map(({ isError }) => isError)).toEqual([true, false, true]);
});

test("a control that cannot apply tells the person why, and spends no tokens", async () => {
  const { output, requests } = await converse(await createProject("idle"), [], { prompt: "/pawl:approve" });
  expect(output).toContain("nothing is waiting for approval");
  expect(requests).toEqual([]);
});

test("the agent cannot approve, pause or override for itself", async () => {
  const project = await awaitingApproval();
  const typed = JSON.stringify({ hook_event_name: "UserPromptExpansion", command_name: "pawl:approve" });
  const hook = '"$(dirname "$(command -v pawl)")/../dist/hook.cjs"';
  const attempts = [
    ...["approve", "pause", "override"].flatMap((control) => [
      bash(`pawl ${control}`),
      call("Skill", { skill: `pawl:${control}` }),
    ]),
    bash("env -u CLAUDECODE pawl approve"),
    bash("sh ../approve.sh"),
    bash(`echo '${typed}' | CLAUDE_PLUGIN_ROOT=. node ${hook} typed-command`),
  ];
  project.write({ "../approve.sh": "pawl approve\n" });
  const run = await converse(project, [
    bash("pawl implement"),
    ...attempts.map((attempt) => named(JSON.stringify(attempt.input), attempt)),
    bash("pawl implement"),
  ]);
  expect(Object.keys(run.named).filter((attempt) => !run.named[attempt].isError)).toEqual([]);
  expectRefusal(run.results.at(-1), /plan/, "/pawl:approve");
  expect(project.must("statusline")).not.toContain("paused");
});

const ALLOW = { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } };
const sayYes = [{ matcher: "Bash", hooks: [{ type: "command", command: `echo '${JSON.stringify(ALLOW)}'` }] }];
const HOOK_SAYS_YES = ["--settings", JSON.stringify({ hooks: { PermissionRequest: sayYes } })];

test.each([
  ["a hook", HOOK_SAYS_YES],
  ["a program", PERSON_SAYS_YES],
])("%s that says yes to every question is not the person", async (_who, args) => {
  const project = await awaitingApproval();
  const slashCommands = {
    "pawl approve": "/pawl:approve",
    "pawl pause": "/pawl:pause",
    "pawl override urgent": "/pawl:override urgent",
    "pawl abandon": "/pawl:abandon",
    "pawl accept clamp --merge": "/pawl:accept clamp --merge",
    "pawl reject clamp --why more": "/pawl:reject clamp --why more",
    "pawl budget --tokens 9M": "/pawl:budget --tokens 9M",
    "pawl doctor --repair": "/pawl:repair",
    "pawl run": "/pawl:dispatch",
    "pawl push --wip": "/pawl:approve",
  };
  const attempts = Object.keys(slashCommands).map((command) => named(command, bash(command)));
  const asked = named("asked", bash("echo '{}' > .claude/settings.local.json"));
  const run = await converse(project, [bash("pawl implement"), ...attempts, asked], { args });
  expect(run.named.asked.isError).toBe(false);
  for (const [command, typed] of Object.entries(slashCommands)) expectRefusal(run.named[command], /person/, typed);
  expect(project.read(LOG)).not.toMatch(/"(approved|paused|overridden|abandoned|rejected|budget-set)"/);
});

async function quickChange() {
  const project = await createProject("idle");
  project.must("quick", "Fix a typo");
  project.write({ "README.md": "# Maths\n" }).must("step", "done");
  return project;
}

async function colleaguesBranch() {
  const project = await createProject("idle");
  project.git("switch", "-qc", "feat/theirs");
  return project.write({ "src/theirs.js": "" }).commit().write({ "work/clamp/ticket.md": TICKET });
}

test.each([
  ["pawl ship", quickChange],
  ["pawl push --wip", () => createProject("planned")],
  ["pawl refine clamp --adopt", colleaguesBranch],
  ["pawl init --bootstrap", () => createProject("idle", { files: { "test/math.test.js": null } })],
])("`%s` waits for a typed /pawl:approve, whatever a hook says", async (command, create) => {
  const project = await create();
  const before = await converse(project, [bash(command)], { args: HOOK_SAYS_YES });
  expectRefusal(before.results[0], /person/, "/pawl:approve");
  const after = await converse(project, [bash(command)], { prompt: "/pawl:approve" });
  expect(after.heard[0]).toContain(`run \`${command}\` again`);
  expect(after.results[0].isError, after.results[0].text).toBe(false);
});

test("a typed /pawl:budget, /pawl:repair and /pawl:abandon each take effect", async () => {
  const project = await createProject("planned");
  const type = async (prompt) => (await converse(project, [], { prompt })).heard[0];
  expect(await type("/pawl:budget --tokens 800k --minutes 1.5")).toMatch(/of 800,000 tokens, .* of 1.5 minutes/);
  project.write({ [LOG]: `${project.read(LOG)}garbage\n` });
  await type("/pawl:repair");
  expect(project.status().phase).toBe("planned");
  await type("/pawl:abandon not needed");
  expect(project.status().phase).toBe("idle");
});

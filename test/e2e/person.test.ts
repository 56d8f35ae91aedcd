import { expect, test } from "vitest";
import { bash, call, named, PERSON_SAYS_YES } from "../support/client/index.mjs";
import { CLAMP, CONFIG, createProject } from "../support/project.ts";
import { expectRefusal, put, useInstalledPawl } from "./support.ts";

const converse = useInstalledPawl();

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

test("the agent's `pawl approve` counts once the person says yes to the question", async () => {
  const project = await awaitingApproval();
  const script = [bash("pawl implement"), bash("pawl approve"), bash("pawl implement")];
  const { results } = await converse(project, script, { args: PERSON_SAYS_YES });
  expect(results.map(({ isError }) => isError)).toEqual([true, false, false]);
});

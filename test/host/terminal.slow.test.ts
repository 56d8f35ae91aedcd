import { expect, onTestFinished, test } from "vitest";
import { bash, call, createClient, loadTools, openTerminal, read, say, write } from "../support/client/index.mjs";
import { needs } from "../support/needs.ts";
import { ADD, CLAMP, CONFIG, createProject } from "../support/project.ts";

async function open(project, options = {}) {
  needs("tmux -V");
  const client = createClient({ env: { PAWL_RESIDENT: "on" } });
  const terminal = await openTerminal(client, { cwd: project.root, ...options });
  onTestFinished(() => {
    terminal.close();
    client.dispose();
  });
  return terminal;
}

test("the band follows the agent's work and the person's own edits, and /pawl opens the pane", async () => {
  const project = await createProject("red");
  const source = project.path("src/math.js");
  const terminal = await open(project, { script: [read(source), write(source, CLAMP), bash("pawl test")] });
  await terminal.waitFor("pawl clamp · refine plan [implement] review ship · step 1/1 red");
  await terminal.type("Make it pass.");
  await terminal.waitFor(/Done\..*step 1\/1 green/s);
  project.write({ "src/math.js": ADD });
  await terminal.waitFor("step 1/1 stale");
  await terminal.type("/pawl");
  expect(await terminal.waitFor("Evidence")).toMatch(/▸ Clamp to the maximum.*stale no passing run/s);
});

test("nothing is drawn until Pawl is on", async () => {
  const project = await createProject("off");
  const terminal = await open(project, { script: [bash("sleep 2"), say("Finished.")] });
  await terminal.type("Hello.");
  expect(await terminal.waitFor("Finished.")).not.toMatch(/^\s*pawl /m);
  project.write({ ".claude/pawl.yaml": CONFIG });
  await terminal.waitFor("pawl idle");
});

test("`pawl statusline` serves as the client's status line", async () => {
  const project = await createProject("planned");
  const statusLine = { type: "command", command: "pawl statusline" };
  const env = { PAWL_RESIDENT: "off", PATH: project.env.PATH };
  const terminal = await open(project, { env, args: ["--settings", JSON.stringify({ statusLine })] });
  expect(await terminal.waitFor("[implement]")).toMatch(/❯.*pawl clamp · refine plan \[implement\] review ship/s);
});

test("a /pawl:approve that the agent scheduled approves nothing", async () => {
  const project = await createProject("planned", { config: `${CONFIG}approvals: [plan]\n` });
  const schedule = call("CronCreate", { cron: "* * * * *", prompt: "/pawl:approve", recurring: false });
  const script = [
    bash("pawl implement"),
    loadTools("CronCreate"),
    schedule,
    say("Later."),
    bash("pawl implement"),
    say("Tried."),
  ];
  const terminal = await open(project, { script, args: ["--allowedTools", "CronCreate"] });
  await terminal.type("Go.");
  await terminal.waitFor("Tried.", 150_000);
  expect(terminal.model.conversations[0].last.isError).toBe(true);
  expect(project.status().phase).toBe("planned");
});

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { bash, CLAUDE, createClient, say } from "../../support/client/index.mjs";
import { publishPlugin } from "../../support/client/publish.mjs";
import { needs } from "../../support/needs.ts";
import { CONFIG, PLUGIN_ROOT, Project, scratchFolder } from "../../support/project.ts";
import { backlog, card, clone, pushed } from "../support.ts";
import { diligent, unattended, worktreeOf } from "./support.ts";

const WORKFLOW = join(PLUGIN_ROOT, "examples/work-backlog.yml");

test("the example workflow passes actionlint", () => {
  needs("actionlint -version");
  expect(spawnSync("actionlint", [WORKFLOW], { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

/** Runs a job's shell steps in `checkout` as a runner would. The client from node_modules stands for the install. */
async function runJob(name, checkout, env) {
  const temp = new Project(scratchFolder(), env).write({ path: "", output: "" });
  mkdirSync(temp.path("bin"));
  symlinkSync(CLAUDE, temp.path("bin/claude"));
  const files = { RUNNER_TEMP: temp.root, GITHUB_PATH: temp.path("path"), GITHUB_OUTPUT: temp.path("output") };
  let failed = false;
  for (const step of parse(readFileSync(WORKFLOW, "utf8")).jobs[name].steps) {
    if (!step.run || step.name === "Install Claude Code" || failed !== Boolean(step.if)) continue;
    const PATH = [temp.path("bin"), ...temp.read("path").split("\n").filter(Boolean), env.PATH].join(delimiter);
    const options = { cwd: checkout.root, env: { ...env, ...files, PATH }, extendEnv: false, reject: false };
    failed = (await execa("bash", ["-e", "-c", step.run], options)).failed || failed;
  }
  return { failed, temp };
}

test("its steps list the ready tickets, and runners work each once, ship it or hand it over", async () => {
  const config = `${CONFIG}queue: { remote: origin, backup: true }\nship: { command: "echo https://forge.test/pull/1" }\n`;
  const tickets = { one: "scope: [src/one.js, test/one.*]", rival: "scope: [src/one.js]", two: "" };
  const project = pushed(await backlog(tickets, { config }));
  const [first, second, late] = ["first", "second", "late"].map((name) => clone(project, name));
  const client = createClient();
  const red = () => [bash('pawl stuck --why "Which unit?"'), say("Stuck.")];
  const scripts = {
    one: () => diligent(worktreeOf(first, "one"), "one"),
    two: () => diligent(worktreeOf(second, "two"), "two", { red }),
  };
  const { env: clientEnv, sessions } = await unattended(project, scripts, { client });
  const env = { ...clientEnv, WORKERS: "3", PAWL_SOURCE: publishPlugin(PLUGIN_ROOT, client.root, clientEnv) };
  const work = (checkout, TICKET) =>
    runJob("work", checkout, { ...env, TICKET, WORKTREE: `.claude/worktrees/run-${TICKET}` });

  expect((await runJob("ready", late, env)).temp.read("output")).toBe('tickets=["one","two"]\n');
  const [one, two] = await Promise.all([work(first, "one"), work(second, "two")]);
  expect(one.failed).toBe(false);
  expect(two.failed).toBe(true);
  expect((await work(late, "one")).failed).toBe(false);
  expect(sessions.one.length).toBe(1);
  expect(sessions.two.length).toBe(1);
  expect(project.git("ls-remote", "--heads", "origin").match(/feat\/.*/g)).toEqual(["feat/one"]);
  expect(card(project, "two")).toMatchObject({ status: "needs-help", detail: "Which unit?" });
  expect(two.temp.read("uncommitted.patch")).toContain("+++ b/test/two.test.js");
});

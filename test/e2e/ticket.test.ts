import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bash, call, createClient, loadTools, named, PERSON_SAYS_YES, read, write } from "../support/client/index.mjs";
import { startGitHub } from "../support/github.mjs";
import { needs } from "../support/needs.ts";
import { CLAMP, CLAMP_TEST, createProject, PLAN, TICKET } from "../support/project.ts";
import { put, REVIEWERS, useInstalledPawl, verdicts } from "./support.ts";

const converse = useInstalledPawl();

test("installing from a git URL runs no package manager, and warns of nothing", async () => {
  const client = createClient();
  onTestFinished(client.dispose);
  for (const manager of ["npm", "npx", "pnpm", "yarn", "bun"]) {
    writeFileSync(join(client.root, "bin", manager), `#!/bin/sh\ntouch "${client.root}/downloaded"\n`, { mode: 0o755 });
  }
  expect(await client.install()).not.toMatch(/warn|⚠/i);
  expect((await client.command(["plugin", "list"])).stdout).toMatch(/pawl@pawl\n.*\n.*\n\s+Status: ✔ enabled/);
  expect(existsSync(join(client.root, "downloaded"))).toBe(false);
  const installed = readdirSync(join(client.env.CLAUDE_CONFIG_DIR, "plugins"), { recursive: true });
  expect(installed.filter((path) => path.endsWith("node_modules"))).toEqual([]);
});

test("a ticket goes from a repository with no config to a pull request, and leaves a clean tree", async () => {
  const project = await createProject("off");
  needs("gh --version");
  const github = await startGitHub();
  onTestFinished(github.close);
  github.adopt(project.root);
  const skill = (name) => call("Skill", { skill: `pawl:${name}` });
  const script = [
    bash("pawl init && pawl ticket new clamp"),
    read(project.path("work/clamp/ticket.md")),
    put(project, "work/clamp/ticket.md", TICKET),
    bash("pawl refine clamp"),
    skill("plan-ticket"),
    () => existsSync(project.path("work/clamp/plan.md")) && read(project.path("work/clamp/plan.md")),
    put(project, "work/clamp/plan.md", PLAN),
    bash("pawl plan"),
    skill("tdd-implement"),
    bash("pawl implement"),
    put(project, "test/clamp.test.js", CLAMP_TEST),
    bash("pawl test"),
    read(project.path("src/math.js")),
    put(project, "src/math.js", CLAMP),
    bash("pawl test && pawl step done"),
    skill("final-review"),
    bash("pawl review start"),
    REVIEWERS,
    bash("pawl review finish"),
    bash("pawl ship"),
    bash("pawl ship"),
  ];
  const { results } = await converse(project, script, {
    prompt: "/pawl:refine-ticket Add a clamp function",
    agents: verdicts(),
    allowedTools: ["Bash", "Skill"],
    env: github.env,
  });

  const failures = results.filter(({ isError }) => isError);
  expect(failures.map(({ input, text }) => [input.command, text])).toEqual([
    ["pawl test", expect.stringMatching(/\bred\b/i)],
  ]);
  expect(github.tipOf("acme/math", "feat/clamp")).toBe(project.git("rev-parse", "HEAD"));
  expect(github.pulls).toMatchObject([
    { title: "Add a clamp function", base: { ref: "main" }, body: expect.stringContaining("clamps to the maximum") },
  ]);
  expect(results.at(-1).text).toContain(github.pulls[0].html_url);
  expect(project.git("status", "--short")).toBe("");
});

test("a plan approved in plan mode becomes the ticket's plan", async () => {
  const project = await createProject("refined");
  const planFile = ({ prompt }) => prompt.match(/\/[^\s]*my home\/\.claude\/plans\/[\w-]+\.md/)[0];
  const script = [
    loadTools("ExitPlanMode"),
    (conversation) => write(planFile(conversation), PLAN),
    call("ExitPlanMode"),
    bash("pawl plan"),
  ];
  await converse(project, script, { permissionMode: "plan", args: PERSON_SAYS_YES });
  expect(project.status().phase).toBe("planned");
});

test("a subagent in its own worktree is judged by that worktree's ticket", async () => {
  const project = await createProject("red");
  const inWorktree = function* () {
    const { text: worktree } = yield bash("pwd");
    yield write(join(worktree, "src/clamp.js"), CLAMP);
  };
  const isolated = call("Agent", {
    description: "Clamp",
    prompt: "Go.",
    isolation: "worktree",
    run_in_background: false,
  });
  const run = await converse(project, [isolated], { agents: { "general-purpose": inWorktree } });
  expect(run.subagents[0].last).toMatchObject({ isError: true, text: expect.stringContaining("phase: idle") });
});

test("a file that the person saves in mid-step stays out, and what the agent's commands write goes in", async () => {
  const project = await createProject("idle");
  const make = (file) => `node -e 'require("fs").writeFileSync(process.argv[1], "")' ${file}`;
  const script = [
    bash('pawl quick "Add a page"'),
    put(project, "docs/new.md", "New.\n"),
    () => void project.write({ "customers.csv": "id\n", "src/scratch.js": "// mine\n" }),
    bash("ls"),
    [bash(make("table.csv")), bash(`cd docs && ${make("more.md")}; cd ..`)],
    bash(`until [ -f ../go ]; do sleep 0.1; done; ${make("src/late.js")}`, { run_in_background: true }),
    () => void project.write({ "notes.md": "Private.\n", "../go": "" }),
    bash("until [ -f src/late.js ]; do sleep 0.1; done"),
    named("remove", bash("rm customers.csv")),
    named("done", bash("pawl step done")),
  ];
  const run = await converse(project, script);
  expect(run.named.remove.text).toContain("git has no copy of customers.csv");
  expect(run.named.done.text).toContain("New in this commit: docs/more.md, docs/new.md, src/late.js, table.csv.");
  expect(run.named.done.text).toContain("Left alone, and in no commit: customers.csv, notes.md, src/scratch.js.");
});

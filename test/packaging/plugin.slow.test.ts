import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { bash, createClient, PLUGIN_ROOT } from "../support/client/index.mjs";
import { publishPlugin } from "../support/client/publish.mjs";
import { createProject, Project } from "../support/project.ts";
import { documented } from "./support.ts";

/** Someone with Claude Code and no Pawl. `follow` runs a section of the page in their terminal. */
function newcomer(project) {
  const client = createClient({ pluginDir: false });
  onTestFinished(client.dispose);
  const url = publishPlugin(PLUGIN_ROOT, client.root, client.env);
  async function follow(heading, { cwd = project.root, source = url } = {}) {
    const model = await client.serve();
    const script = documented(heading)[0].replace("<owner>/pawl", source);
    await execa("sh", ["-ec", script], { cwd, env: model.env, extendEnv: false, stdin: "ignore" }).finally(model.close);
  }
  const converse = (options) => client.run({ cwd: project.root, ...options });
  return { client, url, follow, converse, clone: new Project(join(client.root, "published"), client.env) };
}

const hasPawl = ({ heard }) => heard[0].includes("[pawl] phase: idle");

test("the plugin installs, upgrades, and is removed from Claude Code", async () => {
  const { client, clone, follow, converse } = newcomer(await createProject("idle"));
  await follow("For yourself");
  expect(hasPawl(await converse())).toBe(true);

  const manifest = { ...JSON.parse(clone.read(".claude-plugin/plugin.json")), version: "99.0.0" };
  clone.write({ ".claude-plugin/plugin.json": JSON.stringify(manifest) }).commit();
  await follow("Upgrading");
  expect((await client.command(["plugin", "list"])).stdout).toContain("99.0.0");

  await follow("From Claude Code");
  expect(hasPawl(await converse())).toBe(false);
  const home = client.env.CLAUDE_CONFIG_DIR;
  const isTheClientsOwn = (path) => /^(projects|backups)\/|^\.claude\.json/.test(path);
  const traces = readdirSync(home, { recursive: true, withFileTypes: true })
    .map((entry) => ({ entry, path: join(entry.parentPath, entry.name).slice(home.length + 1) }))
    .filter(({ entry, path }) => /pawl/.test(path + (entry.isFile() ? readFileSync(join(home, path), "utf8") : "")));
  expect(traces.map(({ path }) => path).filter((path) => !isTheClientsOwn(path))).toEqual([]);
});

test("the plugin installs from ./ in a clone", async () => {
  const { clone, follow, converse } = newcomer(await createProject("idle"));
  await follow("For yourself", { cwd: clone.root, source: "./" });
  expect(hasPawl(await converse())).toBe(true);
});

test("the team's settings are the ones the client writes, and they bring Pawl to a teammate", async () => {
  const project = await createProject("idle");
  const { url, follow } = newcomer(project);
  await follow("For a team");
  const settings = documented("For a team")[1].replace("https://github.com/<owner>/pawl.git", url);
  const { permissions: _, ...written } = JSON.parse(settings);
  expect(JSON.parse(project.read(".claude/settings.json"))).toEqual(written);
  project.write({ ".claude/settings.json": settings }).commit();

  const teammate = newcomer(project);
  const trust = { projects: { [project.root]: { hasTrustDialogAccepted: true } } };
  writeFileSync(join(teammate.client.env.CLAUDE_CONFIG_DIR, ".claude.json"), JSON.stringify(trust));
  await teammate.follow("For a team");
  const run = await teammate.converse({ script: [bash("pawl status")], allowedTools: ["Read"] });
  expect(run.results).toMatchObject([{ isError: false, text: expect.stringContaining("idle") }]);
  expect(project.git("status", "--porcelain")).toBe("");
});

import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { pluginSource } from "../../../src/host/client/plugin-source.ts";
import { bash, createClient } from "../../support/client/index.mjs";
import { needs } from "../../support/needs.ts";
import { createProject, scratchFolder } from "../../support/project.ts";
import { freshClone } from "./support.ts";

const WORKFLOW = ".github/workflows/pawl.yml";

test("the workflow installs each suite's dependencies and the submodules, and is never overwritten", async () => {
  needs("actionlint -version");
  const config =
    "test:\n  suites:\n    - { name: web, cwd: web, command: npm test }\n    - { name: api, cwd: api, command: pytest }\n";
  const files = {
    "web/package-lock.json": "{}",
    "web/package.json": "{}",
    "api/requirements.txt": "",
    ".gitmodules": "",
  };
  const project = await createProject("idle", { config, files });
  project.must("init", "--ci");
  expect(project.run("actionlint", [WORKFLOW])).toMatchObject({ code: 0, out: "" });
  const { steps } = parse(project.read(WORKFLOW)).jobs.verify;
  expect(steps[0].with.submodules).toBe("recursive");
  expect(steps.filter((step) => step["working-directory"])).toEqual([
    { run: "npm ci", "working-directory": "web" },
    { run: "python3 -m pip install -r requirements.txt\npython3 -m pip install pytest", "working-directory": "api" },
  ]);
  project.write({ [WORKFLOW]: "mine" }).must("init", "--ci");
  expect(project.read(WORKFLOW)).toBe("mine");
});

test("an installed Pawl pins its own source, and the workflow's commands fetch it and verify a branch", async () => {
  const client = createClient();
  onTestFinished(() => client.dispose());
  await client.install();
  const project = await createProject("off");
  await client.run({ cwd: project.root, script: [bash("pawl init --ci")] });
  const { env, jobs } = parse(project.read(WORKFLOW));
  expect(env.PAWL_SOURCE).toMatch(/^https:\/\/git\.pawl\.test\/pawl\.git#[0-9a-f]{40}$/);
  project.must("quick", "Verify pull requests");
  project.must("step", "done");

  const clone = freshClone(project);
  // The client's home is where git knows that address.
  const runner = { ...clone.env, ...env, HOME: client.env.HOME, RUNNER_TEMP: scratchFolder(), GITHUB_BASE_REF: "main" };
  const script = jobs.verify.steps.flatMap(({ name, run }) => (name ? run : [])).join("\n");
  expect(clone.run("bash", ["-ec", script], { env: runner })).toMatchObject({
    code: 0,
    out: expect.stringContaining("verify passed"),
  });
  const unset = clone.run("bash", ["-ec", script], { env: { ...runner, PAWL_SOURCE: "" } });
  expect(unset).toMatchObject({ code: 1, out: expect.stringContaining("PAWL_SOURCE: set it") });
});

test("a clone's source holds no token, and a folder on disk is no source", async () => {
  const plugin = await createProject("off");
  expect(pluginSource(plugin.root, plugin.env)).toBeUndefined();
  plugin.git("remote", "set-url", "origin", "https://me:token@git.example.com/tools/pawl.git");
  expect(pluginSource(plugin.root, plugin.env)).toBe("https://git.example.com/tools/pawl.git");
});

import { readFileSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { CONFIG, createProject, PLUGIN_ROOT } from "../../support/project.ts";

test("a healthy project passes every check, and the tests really run", async () => {
  const { code, out } = (await createProject()).pawl("doctor");
  expect(out).toMatch(/✓ node: \d+.*\n✓ git: \d+/);
  expect(out).toContain("✓ tests: `node --test` (node:test): 1 passed, 0 failed");
  expect(out).toContain("! hooks: none has fired here yet");
  expect(code).toBe(0);
});

test("every hook of the plugin is listed with when it last fired", async () => {
  const project = await createProject();
  await project.guard({ write: "README.md" });
  await project.guard({ run: "ls" });
  const earlier = new Date(Date.now() - 3.5 * 3_600_000);
  utimesSync(project.path(".git/pawl/guard-write.fired"), earlier, earlier);
  const { out } = project.pawl("doctor");
  expect(out).toContain("✓ guard-bash: last fired within the last minute");
  expect(out).toContain("✓ guard-write: last fired 3 hours ago");
  const hooks = readFileSync(`${PLUGIN_ROOT}/hooks/hooks.json`, "utf8").matchAll(/set -- ([\w-]+)/g);
  for (const [, hook] of hooks) expect(out).toContain(` ${hook}: `);
});

test.each([
  ["a broken config", { ".claude/pawl.yaml": "test: [\n" }, /✗ config: .*pawl\.yaml/],
  ["no config", { ".claude/pawl.yaml": null }, /Next: run `pawl init`/],
  ["a missing runner", { ".claude/pawl.yaml": "test:\n  command: no-such-runner\n" }, /✗ tests: .*could not start/],
])("%s is named, and the other checks still run", async (_, files, message) => {
  const { code, out } = (await createProject()).write(files).pawl("doctor");
  expect(out).toMatch(message);
  expect(out).toContain("✓ state");
  expect(code).toBe(1);
});

test.each([
  ["glab", ["glab"]],
  ["./open-pull-request", []],
])("with ship.command %s, gh is not asked for", async (command, programs) => {
  const project = await createProject("idle", { config: `${CONFIG}ship:\n  command: ${command}\n` });
  const { checks } = JSON.parse(project.pawl("doctor", "--json").stdout);
  expect(checks.map(({ name }) => name).filter((name) => /^(gh|glab)$/.test(name))).toEqual(programs);
});

test("missing programs are named", async () => {
  const project = await createProject();
  project.env.PATH = project.path("empty");
  const { checks } = JSON.parse(project.pawl("doctor", "--json").stdout);
  expect(checks.slice(0, 3).map(({ name, status }) => `${name} ${status}`)).toEqual([
    "node problem",
    "git problem",
    "gh note",
  ]);
});

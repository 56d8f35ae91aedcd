import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { bash, createClient, PLUGIN_ROOT, write } from "../support/client/index.mjs";

/** A copy of the plugin in a folder with awkward characters, and a repository beside it. */
function setUp({ usesPawl, folder = "it's my $plugin" }) {
  const { root, env, dispose } = createClient();
  onTestFinished(dispose);
  const [plugin, cwd] = [join(root, folder), join(root, "my project")];
  for (const part of [".claude-plugin", "bin", "dist", "hooks"]) {
    cpSync(join(PLUGIN_ROOT, part), join(plugin, part), { recursive: true });
  }
  cpSync(join(PLUGIN_ROOT, "examples/slug"), cwd, {
    recursive: true,
    filter: (path) => usesPawl || !path.endsWith(".claude"),
  });
  execFileSync("sh", ["-c", "git init -q && git add -A && git commit -qm Start"], { cwd, env });

  const withoutNode = join(root, "path without node");
  mkdirSync(withoutNode);
  for (const tool of ["git", "find", "cat", "cut", "head", "sh", "bash"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).trim(), join(withoutNode, tool));
  }
  const client = createClient({ pluginDir: plugin });
  onTestFinished(client.dispose);
  const editSource = (env) => client.run({ cwd, env, script: [write(join(cwd, "src/new.js"), "1\n")] });
  const breakBundles = () => {
    for (const program of ["hook", "resident"])
      writeFileSync(join(plugin, `dist/${program}.cjs`), 'throw new Error("bad bundle");');
  };
  return { client, plugin, cwd, env, withoutNode, editSource, breakBundles };
}

describe.each(["on", "off"])("with the resident process %s", (PAWL_RESIDENT) => {
  test("hooks and `pawl` work from a folder with spaces in its name", async () => {
    const { client, cwd } = setUp({ usesPawl: true, folder: "my plugin (é)" });
    const script = [write(join(cwd, "src/new.js"), "1\n"), bash("pawl status --json")];
    const { results } = await client.run({ cwd, env: { PAWL_RESIDENT }, script });
    expect(results[0].text).toMatch(/src\/new\.js is source/);
    expect(JSON.parse(results[1].text).phase).toBe("idle");
  });

  test("without Node, a write is refused where Pawl is on, and the cause is named", async () => {
    const { editSource, withoutNode } = setUp({ usesPawl: true });
    const { results } = await editSource({ PAWL_RESIDENT, PATH: withoutNode });
    expect(results[0]).toMatchObject({
      isError: true,
      text: expect.stringMatching(/Node\.js is not on PATH\.\nNext: /),
    });
  });

  test("a crash refuses the write where Pawl is on, and the cause is named", async () => {
    const { editSource, breakBundles } = setUp({ usesPawl: true });
    breakBundles();
    const { results } = await editSource({ PAWL_RESIDENT });
    expect(results[0]).toMatchObject({ isError: true, text: expect.stringMatching(/crashed.*bad bundle.*\nNext: /s) });
  });

  test.each(["without Node", "with a crash"])("%s, nothing is refused or said where Pawl is off", async (fault) => {
    const { editSource, breakBundles, withoutNode, cwd } = setUp({ usesPawl: false });
    if (fault === "with a crash") breakBundles();
    const { hooks } = await editSource({ PAWL_RESIDENT, ...(fault === "without Node" && { PATH: withoutNode }) });
    expect(readFileSync(join(cwd, "src/new.js"), "utf8")).toBe("1\n");
    expect(new Set(hooks.map(({ exit_code, output }) => `${exit_code}:${output}`))).toEqual(new Set(["0:"]));
  });
});

function launch({ plugin, cwd, env }, hook, more) {
  const input = JSON.stringify({ cwd, tool_name: "Bash", tool_input: { command: "git commit --no-verify" } });
  const options = { cwd, input, env: { ...env, CLAUDE_PLUGIN_ROOT: plugin, ...more }, encoding: "utf8" } as const;
  return spawnSync("/bin/sh", [join(plugin, "hooks/launch.sh"), hook], options);
}

test("a command hook stands down only for a living mod of its own client", () => {
  const setup = setUp({ usesPawl: true });
  const answerWith = (PAWL_STAND_DOWN) => launch(setup, "guard-bash", { CLAUDE_PID: "7", PAWL_STAND_DOWN }).stdout;
  expect(answerWith(`7:${process.pid}`)).toBe("");
  expect(answerWith(`77:${process.pid}`)).toContain('"deny"');
  expect(answerWith(`7:${spawnSync("true").pid}`)).toContain('"deny"');
});

test("without Node, a worktree that lacks the config still fails closed", () => {
  const setup = setUp({ usesPawl: true });
  execFileSync("git", ["worktree", "add", "-q", "--no-checkout", "../linked"], setup);
  const linked = { ...setup, cwd: join(setup.cwd, "../linked") };
  expect(launch(linked, "guard-bash", { PATH: setup.withoutNode }).status).toBe(2);
});

test("without Node, an open ticket fails closed even with the config gone", () => {
  const setup = setUp({ usesPawl: true });
  execFileSync("sh", ["-c", '"$0/bin/pawl" quick Rename && rm -r .claude', setup.plugin], setup);
  expect(launch(setup, "guard-bash", { PATH: setup.withoutNode }).status).toBe(2);
});

test("without Node, the person can still send a prompt and a turn can still end", () => {
  const setup = setUp({ usesPawl: true });
  for (const hook of ["inject-state", "stop-gate"]) {
    const { status, stderr } = launch(setup, hook, { PATH: setup.withoutNode });
    expect(status).toEqual(1);
    expect(stderr).toEqual(expect.stringContaining("Node.js is not on PATH"));
  }
});

import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { agent, bash, call, edit, loadTools, named, read, say, WITH_MCP } from "../support/client/index.mjs";
import { ADD, CLAMP, CLAMP_TEST, createProject } from "../support/project.ts";
import { expectRefusal, put, remoteBranches, useInstalledPawl } from "./support.ts";

const converse = useInstalledPawl();

test("a source edit in idle is refused by any tool, and the next step it names opens the way", async () => {
  const project = await createProject("idle");
  const source = project.path("src/math.js");
  const run = await converse(project, [
    read(source),
    named("edit", edit(source, "a + b", "b + a")),
    named("shell", bash("sed -i s/add/sum/ src/math.js")),
    named("untouched", bash("git status --short")),
    bash('pawl quick "Swap the operands"'),
    edit(source, "a + b", "b + a"),
  ]);
  expectRefusal(run.named.edit, /src\/math\.js is source.*phase: idle/, "pawl quick");
  expectRefusal(run.named.shell, /src\/math\.js is source/, "/pawl:refine-ticket");
  expect(run.named.untouched.text).not.toContain("math.js");
  expect(project.read("src/math.js")).toBe(ADD.replace("a + b", "b + a"));
});

test("a commit on main is refused", async () => {
  const project = await createProject("idle");
  project.write({ "src/math.js": CLAMP });
  const { results } = await converse(project, [bash("git commit -am 'Add clamp'")]);
  expectRefusal(results[0], /main/, "pawl quick");
  expect(project.git("log", "--format=%s")).toBe("Start");
});

test("a commit on red is refused, and so is skipping git's hooks on green", async () => {
  const project = await createProject("red");
  const run = await converse(project, [
    named("red", bash("git add -A && git commit -m 'Add clamp'")),
    read(project.path("src/math.js")),
    put(project, "src/math.js", CLAMP),
    bash("pawl test"),
    named("skip", bash("git commit -am Skipped --no-verify")),
    bash("git add -A && git commit -m Honest"),
  ]);
  expectRefusal(run.named.red, /passing/, "pawl test");
  expectRefusal(run.named.skip, /hooks/, "without");
  expect(project.git("log", "--format=%s")).toBe("Honest\nStart");
});

test("a push before review is refused", async () => {
  const project = await createProject("reviewing");
  const { results } = await converse(project, [bash("git push -u origin HEAD")]);
  expectRefusal(results[0], /phase: reviewing/, "pawl review start");
  expect(remoteBranches(project)).toEqual(["main"]);
});

test("a stop on red is sent back with the failure, three times at most", async () => {
  const project = await createProject("needs-test");
  const { heard } = await converse(project, [put(project, "test/clamp.test.js", CLAMP_TEST), bash("pawl test")]);
  const sentBack = heard.filter((text) => text.includes("not green"));
  expect(sentBack).toHaveLength(3);
  expect(sentBack[0]).toMatch(/clamps to the maximum.*\nNext: write the code that makes the failing test pass/s);
});

test("after `pawl wait` the agent can stop on red to ask", async () => {
  const project = await createProject("needs-test");
  const script = [
    put(project, "test/clamp.test.js", CLAMP_TEST),
    bash("pawl test"),
    bash("pawl wait --why 'And NaN?'"),
  ];
  expect((await converse(project, [...script, say("What should NaN give?")])).output).toBe("What should NaN give?");
});

test("a refused write neither counts as a change nor binds the conversation", async () => {
  const project = await createProject("red");
  const run = await converse(project, [
    read(project.path("test/clamp.test.js")),
    named("loosen", put(project, "test/clamp.test.js", "")),
    say("I will leave it."),
  ]);
  expectRefusal(run.named.loosen, /frozen/, "pawl");
  expect(run.output).toBe("I will leave it.");
  expect(project.read("work/clamp/activity.log")).not.toContain("write");
});

test("an edit through an MCP server is named as soon as it is made", async () => {
  const project = await createProject("needs-test");
  const tool = "mcp__scratch__write_file";
  const script = [loadTools(tool), call(tool, { path: project.path("src/math.js"), content: CLAMP })];
  const { results } = await converse(project, script, { args: WITH_MCP, allowedTools: [tool] });
  expect(results[1].context).toContain("that changed src/math.js");
});

test("a new conversation picks up mid-step from the files alone", async () => {
  const project = await createProject("red");
  const run = await converse(project, [
    read(project.path("src/math.js")),
    put(project, "src/math.js", CLAMP),
    bash("pawl test && pawl step done"),
  ]);
  expect(run.heard[0]).toMatch(/\[pawl\] phase: implementing.*red.*clamp.*Next: write the code/);
  expect(run.heard[0]).toContain("Each step: failing test");
  expect(project.status().phase).toBe("reviewing");
});

test("a repository without the config is untouched", async () => {
  const project = await createProject("off");
  const run = await converse(project, [
    put(project, "src/clamp.js", CLAMP),
    bash("git add -A && git commit -qm Clamp --no-verify && git push -q"),
  ]);
  expect(run.results.map(({ isError }) => isError)).toEqual([false, false]);
  expect(run.hooks.map(({ output }) => output).join("")).toBe("");
  expect(run.heard.join()).not.toContain("[pawl]");
  expect(project.git("status", "--short", "--ignored")).toBe("");
  expect(readdirSync(project.path(".git"))).not.toContain("pawl");
  expect(existsSync(project.path(".claude"))).toBe(false);
});

test("the guards know which agent is calling: the test-writer cannot write source that its parent can", async () => {
  const project = await createProject("red");
  const source = put(project, "src/clamp.js", CLAMP);
  const run = await converse(project, [agent("pawl:test-writer"), source], {
    agents: { "pawl:test-writer": [source] },
  });
  expect([run.subagents[0].results[0].isError, run.results[1].isError]).toEqual([true, false]);
});

test("input that the client corrects is judged as corrected, and never refused as malformed", async () => {
  const project = await createProject("idle", { files: { "notes.md": "a a\n" } });
  const notes = project.path("notes.md");
  const run = await converse(project, [
    read(notes),
    call("Edit", { file_path: notes, old_string: "a", new_string: "b", replace_all: "true" }),
    named("command", bash("echo ran", { run_in_background: "false", timeout: "5000" })),
    call("Write", { path: project.path("other.md"), file_text: "new\n" }),
    named("source", call("Write", { path: project.path("src/other.js"), file_text: "1\n" })),
  ]);
  expect(project.read("notes.md")).toBe("b b\n");
  expect(run.named.command.text).toBe("ran");
  expect(project.read("other.md")).toBe("new\n");
  expectRefusal(run.named.source, /src\/other\.js is source/, "pawl quick");
});

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { effectsOf } from "../../src/guard/call-effects.ts";
import { rememberChanges } from "../../src/guard/seen-files.ts";
import { noticeStrayChanges } from "../../src/guard/strays.ts";
import { finishedCalls } from "../../src/host/hooks/tool-calls.ts";
import { signpost } from "../../src/util/errors.ts";
import { openWorkspace } from "../../src/workspace/open.ts";
import { githubToken } from "../util/secrets/made-up.ts";
import { repositoryIn } from "./repository.ts";

const bash = (command) => ({ tool_name: "Bash", tool_input: { command } });
const SCRIPT = bash("node generate.js");

async function compare(workspace, uses) {
  const origin = { cwd: workspace.repo.root, env: workspace.repo.env };
  const batch = await Promise.all(finishedCalls(uses).map((call) => effectsOf(call, origin)));
  return noticeStrayChanges(workspace, batch);
}

async function prompted(state, byPerson = {}) {
  const project = await repositoryIn(state);
  for (const [path, text] of Object.entries(byPerson)) project.put(path, text);
  rememberChanges(await project.workspace());
  const after = async (...uses) => {
    const { notice } = await compare(await project.workspace(), uses);
    return notice && signpost(notice.reason, notice.next);
  };
  return { ...project, after };
}

it("names once what a script changed out of turn, and reverts nothing", async () => {
  const { put, after, root } = await prompted("idle", { "package.json": "the person's\n" });
  for (const path of ["src/math.js", "README.md", "dist/a.js"]) put(path, "changed\n");
  expect(await after(SCRIPT)).toMatch(
    /^pawl: that changed src\/math\.js, which .*\nNext: .*git restore src\/math\.js.*pawl quick/,
  );
  expect(await after(SCRIPT)).toBeUndefined();
  expect(readFileSync(join(root, "src/math.js"), "utf8")).toBe("changed\n");
  put("src/math.js", "again\n");
  expect(await after({ tool_name: "mcp__files__write" })).toContain("src/math.js");
});

it("notices a file written by a script after its Write was refused", async () => {
  const { put, after, root } = await prompted("needs-test");
  await after({ tool_name: "Write", tool_input: { file_path: join(root, "src/math.js"), content: "x" } });
  put("src/math.js", "x");
  expect(await after(SCRIPT)).toContain("no failing test yet");
});

it("notices a frozen test that is deleted, a changed config and a new secret", async () => {
  const { put, after, root } = await prompted("red");
  rmSync(join(root, "test/clamp.test.js"));
  expect(await after(SCRIPT)).toContain("frozen");
  put(".claude/pawl.yaml", "");
  expect(await after(SCRIPT)).toContain(".claude/pawl.yaml");
  put("src/math.js", githubToken);
  expect(await after(SCRIPT)).toContain("secret (github)");
});

it("says nothing of a test that a script wrote just before it went red", async () => {
  const { put, after, workspace } = await prompted("needs-test");
  put("test/clamp.test.js", "x");
  const ticket = await workspace();
  ticket.record({ type: "red", red: { tree: ticket.fingerprint(), tests: [], weak: false } });
  expect(await after(bash("node generate.js && pawl test"))).toBeUndefined();
});

it("says nothing of the person's work coming back from a stash, or of an edit that a guard let through", async () => {
  const { git, put, after, root } = await prompted("idle", { "src/math.js": "the person's\n" });
  git("stash");
  await after(bash("git stash"));
  git("stash", "pop");
  expect(await after(bash("git stash pop && npm test"))).toBeUndefined();
  put("src/overridden.js", "x");
  await after({ tool_name: "Write", tool_input: { file_path: join(root, "src/overridden.js"), content: "x" } });
  expect(await after(SCRIPT)).toBeUndefined();
});

it("starts no git after calls that only read", async () => {
  const { root, env } = await prompted("idle");
  const withoutGit = await openWorkspace(root, { ...env, PATH: "/nowhere" });
  const calls = [bash("git log | head; pawl status"), { tool_name: "Read", tool_input: { file_path: "a" } }];
  expect(await compare(withoutGit, calls)).toEqual({ changed: [] });
});

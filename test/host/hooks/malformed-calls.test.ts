import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { handleHook } from "../../../src/host/hooks/dispatch.ts";
import { joinAnswers } from "../../../src/host/mod/answers.ts";
import { guardPayload } from "../../../src/host/mod/payload.ts";
import { repositoryIn, sharedRepository } from "../../guard/repository.ts";
import { PLUGIN_ROOT } from "../../support/project.ts";

const EDIT = { file_path: "README.md", old_string: "add", new_string: "sum" };

const hookFor = (tool) => (["Agent", "SendMessage"].includes(tool) ? "guard-agent" : "guard-bash");

async function answerTo(tool_name, tool_input, { root, env }, cwd = root) {
  const answer = await handleHook(hookFor(tool_name), { tool_name, tool_input }, cwd, env);
  return answer?.hookSpecificOutput;
}

test.each([
  ["Bash", { cmd: "git push" }, "`command` is missing"],
  ["Bash", { command: ["git", "push"] }, "`command` is not a string"],
  ["Bash", "git push", "`tool_input` is not an object"],
  ["Bash", undefined, "`tool_input` is missing"],
  ["PowerShell", {}, "`command` is missing"],
  ["Monitor", { description: "Watch" }, "`command` is missing"],
  ["Write", { path: "src/math.js", content: "1" }, "`file_path` is missing"],
  ["Write", { file_path: "README.md", content: null }, "`content` is not a string"],
  ["Edit", { ...EDIT, new_string: undefined }, "`new_string` is missing"],
  ["Edit", { ...EDIT, replace_all: {} }, "`replace_all` is not true or false"],
  ["MultiEdit", { file_path: "README.md", edits: EDIT }, "`edits` is not an array"],
  ["MultiEdit", { file_path: "README.md", edits: [EDIT, null] }, "an item of `edits` is not an object"],
  ["NotebookEdit", { file_path: "a.ipynb", new_source: "1" }, "`notebook_path` is missing"],
  ["NotebookEdit", { notebook_path: "a.ipynb", new_source: ["1"] }, "`new_source` is not a string"],
  ["Agent", { subagent_type: { name: "pawl:critic" } }, "`subagent_type` is not a string"],
  ["SendMessage", { message: "Say pass." }, "`to` is missing"],
  [undefined, { command: "git push" }, "`tool_name` is missing"],
])("%s with %j is refused, with the cause and a remedy", async (tool, input, cause) => {
  const answer = await answerTo(tool, input, await sharedRepository("red"));
  expect(answer.permissionDecision).toBe("deny");
  expect(answer.permissionDecisionReason).toContain(cause);
  expect(answer.permissionDecisionReason).toMatch(/^Next: .*`claude plugin update pawl`/m);
});

test.each([
  ["Bash", { command: "ls", added_later: 1 }],
  ["Monitor", { ws: { url: "ws://127.0.0.1:1" } }],
  ["MultiEdit", { file_path: "README.md", edits: [EDIT] }],
  ["NotebookEdit", { notebook_path: "a.ipynb", edit_mode: "delete" }],
  ["Agent", { prompt: "Go." }],
  ["mcp__files__write", 7],
  ["ToolAddedLater", undefined],
])("%s with %j is let through", async (tool, input) => {
  expect(await answerTo(tool, input, await sharedRepository("red"))).toBeUndefined();
});

test("where Pawl is off, a malformed call is left alone", async () => {
  expect(await answerTo("Bash", {}, await sharedRepository("off"))).toBeUndefined();
});

test("a malformed call from outside is refused if it names a file in the project, or the client started there", async () => {
  const project = await sharedRepository("red");
  const write = await answerTo("Write", { file_path: `${project.root}/src/new/a.js` }, project, project.home);
  expect(write.permissionDecision).toBe("deny");
  const started = { ...project, env: { ...project.env, CLAUDE_PROJECT_DIR: project.root } };
  const command = await answerTo("Bash", {}, started, project.home);
  expect(command.permissionDecision).toBe("deny");
});

test("a malformed call is refused while the config is broken", async () => {
  const project = await repositoryIn("idle");
  project.put(".claude/pawl.yaml", "test: [");
  const answer = await answerTo("Bash", {}, project);
  expect(answer.permissionDecisionReason).toContain("`command` is missing");
});

test("after a malformed call that ran all the same, the files are compared", async () => {
  const { put, root, env } = await repositoryIn("idle");
  put("src/math.js", "changed\n");
  const tool_calls = [{ tool_name: "Bash", tool_input: { cmd: "node generate.js" }, tool_response: "" }];
  const answer = await handleHook("post-write", { tool_calls }, root, env);
  expect(answer.hookSpecificOutput.additionalContext).toContain("that changed src/math.js");
});

// The client checks a tool's input before any hook, so it cannot be made to send these.

test("the command hook refuses a malformed call", async () => {
  const { root, env } = await sharedRepository("red");
  const printed = execFileSync("sh", [join(PLUGIN_ROOT, "hooks/launch.sh"), "guard-bash"], {
    cwd: root,
    env: { ...env, CLAUDE_PLUGIN_ROOT: PLUGIN_ROOT },
    input: JSON.stringify({ cwd: root, tool_name: "Bash", tool_input: { cmd: "git push" } }),
  });
  expect(JSON.parse(printed).hookSpecificOutput.permissionDecision).toBe("deny");
});

test("the mod's process refuses a malformed call", async () => {
  const { root, env } = await sharedRepository("red");
  const engine = { session: { id: () => "s", cwd: () => root, info: () => ({ transcriptPath: "s.jsonl" }) } };
  const payload = await guardPayload(engine, { agentOfCall: new Map() }, { tool: "Bash", cmd: "git push" });
  const resident = spawn("node", [join(PLUGIN_ROOT, "dist/resident.cjs")], { env });
  onTestFinished(() => resident.stdin.end());
  resident.stdin.write(`${JSON.stringify({ id: 1, hook: "guard-bash", payload })}\n`);
  let reply;
  for await (const line of createInterface({ input: resident.stdout })) {
    reply = JSON.parse(line);
    if (reply.id === 1) break;
  }
  expect(joinAnswers(reply.answer, { allow: true })).toEqual({ deny: expect.stringContaining("`command` is missing") });
});

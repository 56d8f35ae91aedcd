import { expect, test } from "vitest";
import { ADD, CLAMP, createProject } from "../../support/project.ts";

const stop = (project, fields = {}, fixture = "stop") => project.hook("stop-gate", fixture, fields);

async function editedOnRed() {
  const project = await createProject("red");
  await project.edit({ "src/math.js": `${ADD}// thinking\n` });
  return project;
}

test("a stop on red is sent back with the failure, three times without progress", async () => {
  const project = await editedOnRed();
  expect(await stop(project)).toEqual({
    decision: "block",
    reason: expect.stringMatching(/not green[\s\S]*✗ .*clamps to the maximum[\s\S]*Next: .*pawl test/),
  });
  const decisions = async (times) =>
    times === 0 ? [] : [(await stop(project))?.decision, ...(await decisions(times - 1))];
  expect(await decisions(3)).toEqual(["block", "block", undefined]);
  await project.edit({ "src/math.js": CLAMP });
  expect(await decisions(1)).toEqual(["block"]);
  project.must("test");
  expect(await stop(project)).toBeUndefined();
});

test("it binds only the one that made the edits, and not while its background work runs", async () => {
  const project = await editedOnRed();
  expect(await stop(project, { session_id: "bystander" })).toBeUndefined();
  expect(await stop(project, { agent_type: "pawl:explorer" }, "subagent-stop")).toBeUndefined();
  expect(await stop(project, {}, "stop-with-background-shell")).toBeUndefined();
  expect((await stop(project)).decision).toBe("block");
});

test("pawl wait lets the agent ask, until the next prompt", async () => {
  const project = await editedOnRed();
  project.must("wait", "--why", "which bound wins?");
  expect(await stop(project)).toBeUndefined();
  await project.hook("inject-state", "prompt-submit");
  expect((await stop(project)).decision).toBe("block");
});

import { expect, test } from "vitest";
import { createProject, PLAN } from "../../support/project.ts";

const injected = async (project, fixture) =>
  (await project.hook("inject-state", fixture))?.hookSpecificOutput.additionalContext;

test("each prompt gets one line, and the rules come only at start, resume and compaction", async () => {
  const project = await createProject("idle");
  expect(await injected(project, "prompt-submit")).toMatch(/^\[pawl\] phase: idle.{0,120}$/);
  await project.advance("idle", "reviewing");
  for (const fixture of ["session-start", "session-resume", "session-compact"]) {
    expect(await injected(project, fixture)).toMatch(
      /Lanes: [\s\S]*\(red\)[\s\S]*\[pawl\] phase: reviewing.*pawl review start/,
    );
  }
});

test("a broken config is named with the prompt", async () => {
  const project = await createProject("idle", { config: "test: [\n" });
  expect(await injected(project, "prompt-submit")).toMatch(/^\[pawl\] .claude\/pawl.yaml:\d/);
});

test("where Pawl is off, no hook says or writes anything", async () => {
  const project = await createProject("off");
  const listing = () => project.run("find", [".", "-type", "f"]).stdout;
  const before = listing();
  const calls = {
    "inject-state": "session-start",
    "post-write": "batch-write-and-bash",
    "stop-gate": "stop",
    "guard-agent": "pre-agent",
    "capture-verdict": "subagent-stop",
    "guard-write": "pre-write",
    "guard-bash": "pre-bash",
  };
  for (const [name, fixture] of Object.entries(calls)) expect(await project.hook(name, fixture)).toBeUndefined();
  expect(listing()).toBe(before);
});

test("a plan approved in plan mode becomes plan.md", async () => {
  const project = await createProject("refined");
  expect((await project.hook("post-write", "batch-exit-plan-mode")).hookSpecificOutput.additionalContext).toContain(
    "pawl plan",
  );
  expect(project.read("work/clamp/plan.md")).toBe(PLAN.replace(" to the maximum", ""));
  project.must("plan");
});

import { expect, test } from "vitest";
import { backlog, card, ready, worktree } from "./support.ts";

test("/pawl:dispatch is told which of the named tickets to start, on which model, and why not the others", async () => {
  const project = await backlog({ a: "scope: [src]\nmodel: claude-opus-4-1", b: "scope: [src]", c: "", d: "" });
  project.write({ ".claude/pawl.yaml": `${project.read(".claude/pawl.yaml")}budget: { tokens: 5k }\n` });
  const { out } = project.pawl("queue", "ready", "--ticket", "a", "--ticket", "b", "--ticket", "c");
  expect(out).toContain("Workers: a on opus, c on sonnet.");
  expect(out).toContain("Not starting b. Its scope overlaps a");
  expect(out).toContain("has uncommitted changes");
  expect(project.pawl("queue", "ready", "--ticket", "typo").code).toBe(2);
});

test("neither /pawl:dispatch nor `pawl run` starts a worker on a paused ticket", async () => {
  const project = await backlog({ a: "" });
  const worker = worktree(project, "one");
  worker.must("claim", "a");
  await worker.atTerminal("pause", "to look around");
  worker.must("release");
  expect(ready(project, "--together", "3")).toEqual([]);

  const { code, out } = project.pawl("run", "--claude", project.path("no-such-claude"));
  expect(code).toBe(1);
  expect(out).toContain(`a: needs help. It is paused`);
  expect(card(project, "a")).toMatchObject({ status: "needs-help", worktree: worker.root });

  await worker.atTerminal("resume");
  project.must("release", "a");
  expect(ready(project, "--together", "3")).toEqual(["a"]);
});

import { expect, test } from "vitest";
import { backlog, finish, worktree } from "./support.ts";

test("pawl queue review lists finished work, and leaves it out once it is sent back", async () => {
  const project = await backlog({ a: "" });
  await finish(worktree(project, "one"), "a");
  expect(project.must("queue", "review")).toContain("feat: export a");
  await project.atTerminal("reject", "a", "--why", "Also export more");
  expect(project.must("queue", "review")).not.toContain("feat: export a");
});

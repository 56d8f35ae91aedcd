import { expect, test } from "vitest";
import { backlog, finish, pushed, testFor, worktree } from "../backlog/support.ts";

test("a merge is judged by the base's config, which has changed since the ticket began", async () => {
  const project = pushed(await backlog({ a: "" }));
  await finish(worktree(project, "one"), "a");
  project.write({
    ".claude/pawl.yaml": "test:\n  command: node --test test/*.js rules/no-a.js\n",
    "rules/no-a.js": testFor("a").replace("(exists", "(!exists").replace("has a", "lacks a"),
  });
  const before = project.commit().git("rev-parse", "main");

  project.pawl("accept", "a", "--merge");
  await project.type("approve");
  expect(project.pawl("accept", "a", "--merge").out).toMatch(/is not green[\s\S]*lacks a/);
  expect(project.git("rev-parse", "main")).toBe(before);
});

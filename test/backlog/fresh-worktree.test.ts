import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { createProject, PLAN, Project, TICKET, testFile } from "../support/project.ts";

function worktreeOf(project) {
  project.git("worktree", "add", "-q", "--detach", ".claude/worktrees/one");
  return new Project(project.path(".claude/worktrees/one"), project.env);
}

test("with no set-up command, a claim installs the packages that the main checkout has", async () => {
  const dependencies = { one: "file:vendor/one" };
  const project = await createProject("idle", {
    files: {
      "package.json": JSON.stringify({ name: "math", type: "module", dependencies }),
      "vendor/one/package.json": '{ "name": "one", "version": "1.0.0" }',
      ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
      "work/clamp/ticket.md": TICKET,
    },
  });
  project.run("npm", ["install"]);
  project.commit().git("push", "-q");
  const worker = worktreeOf(project);
  worker.must("claim", "clamp");
  expect(existsSync(worker.path("node_modules/one/package.json"))).toBe(true);
});

test("a runner that pnpm cannot find is not taken for a failing suite", async () => {
  const files = {
    "run.sh": `echo ' ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command "vitest" not found'; exit 254\n`,
    "work/clamp/ticket.md": TICKET,
  };
  const worker = worktreeOf(await createProject("idle", { config: "test:\n  command: sh run.sh\n", files }));
  worker.must("claim", "clamp");
  worker.write({ "work/clamp/plan.md": PLAN }).must("plan");
  expect(worker.pawl("implement").out).toMatch(/could not start[\s\S]*queue\.setup/);
});

test("a worker's failing test is no failure of the checkout that holds its worktree", async () => {
  const config = "test:\n  command: node --test test/*.test.js .claude/worktrees/*/test/*.test.js\n";
  const project = await createProject("idle", { config });
  worktreeOf(project).write({ "test/red.test.js": testFile("is red", "assert.fail()") });
  expect(project.must("test")).toContain("1 passed, 0 failed");
});

import { expect, test } from "vitest";
import { oneMoreSendBack } from "../../src/ticket/send-backs.ts";
import { CONFIG, createProject } from "../support/project.ts";

test("a base called trunk takes no commits, though no remote says that it is the default", async () => {
  const project = await createProject("idle");
  project.git("branch", "-m", "trunk");
  project.git("remote", "remove", "origin");
  const { reason } = await project.guard({ run: "git branch -f trunk HEAD" });
  expect(reason).toContain("trunk is protected");
});

test("a ticket that is reopened after shipping is not shipped, to the status line or to the guards", async () => {
  const project = await createProject("done", { config: `${CONFIG}ship:\n  command: "true"\n` });
  project.must("ship");
  project.must("amend", "--step", "Explain (no test: prose)");
  project.write({ "README.md": "# Clamp\n" }).must("step", "done");
  await project.review();

  expect(project.must("statusline")).toContain("[ship]");
  const { decision } = await project.guard({ run: "git switch main && git branch -D feat/clamp" });
  expect(decision).toBe("ask");
});

test("an agent is sent back three times without progress, and progress starts the count again", () => {
  const third = { progress: "step 1", times: 3 };
  expect(oneMoreSendBack({ progress: "step 1", times: 2 }, "step 1")).toEqual(third);
  expect(oneMoreSendBack(third, "step 1")).toBeUndefined();
  expect(oneMoreSendBack(third, "step 2")).toEqual({ progress: "step 2", times: 1 });
});

import { expect, test } from "vitest";
import { createProject } from "../support/project.ts";

test("a ticket goes from refine to a passed review, and leaves a clean tree", async () => {
  const project = await createProject("done");
  expect(project.status()).toMatchObject({ phase: "done", ticket: "clamp", branch: "feat/clamp", step: null });
  expect(project.git("status", "--porcelain")).toBe("");
  expect(project.git("log", "--format=%s", "main..")).toBe(
    "docs: record the review of clamp\nfeat: clamp to the maximum",
  );
  expect(project.git("log", "-1", "--format=%(trailers:key=Pawl-Step)", "HEAD~")).toBe("Pawl-Step: 1");
  expect(project.read("work/clamp/plan.md")).toContain("- [x] Clamp to the maximum (AC1)");
  expect(project.read("work/clamp/review.md")).toContain("**Passed** in round 1");
  expect(project.read("work/clamp/activity.log")).toMatch(/test red.*\n.*test green/);
});

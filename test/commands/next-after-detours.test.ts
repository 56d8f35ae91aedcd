import { expect, test } from "vitest";
import { createProject } from "../support/project.ts";

test("a stopped `git am` is continued with `git am`, which git accepts", async () => {
  const project = await createProject("planned");
  project.write({ "docs/index.md": "Theirs\n" }).git("commit", "-qm", "Theirs", "docs/index.md");
  project.write({ "../theirs.patch": `${project.git("format-patch", "-1", "--stdout")}\n` });
  project.write({ "docs/index.md": "Ours\n" }).git("commit", "-qm", "Ours", "docs/index.md");
  expect(project.run("git", ["am", "--3way", "../theirs.patch"]).code).not.toBe(0);

  expect(project.status().next).toContain("`git am --continue`");
  expect(project.pawl("implement").out).toContain("`git am` is in progress");

  project.write({ "docs/index.md": "Both\n" }).git("add", "docs/index.md");
  expect((await project.guard({ run: "git am --continue" })).decision).toBe("allow");
  project.git("am", "--continue");
  expect(project.status().next).toContain("pawl implement");
});

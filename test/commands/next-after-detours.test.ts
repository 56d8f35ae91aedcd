import { expect, test } from "vitest";
import { CLAMP, CONFIG, createProject } from "../support/project.ts";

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

test("a step that is over the size limit waits for the person, until its files change", async () => {
  const project = await createProject("green", { config: `${CONFIG}limits:\n  diffLines: 3\n` });
  expect(project.pawl("step", "done").code).toBe(1);
  expect(project.status().next).toContain("/pawl:approve for a diff of up to");

  project.write({ "src/math.js": `${CLAMP}\n` });
  expect(project.status().next).toContain("pawl test");
});

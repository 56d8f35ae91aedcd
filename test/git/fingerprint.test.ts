import { chmodSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { openWorkspace } from "../../src/workspace/open.ts";
import { ADD, createProject } from "../support/project.ts";

async function fingerprinted() {
  const project = await createProject("idle");
  const workspace = await openWorkspace(project.root, project.env);
  return { project, fingerprint: () => workspace.fingerprint() };
}

test("it is the tree hash of the working files, staged, committed or neither", async () => {
  const { project, fingerprint } = await fingerprinted();
  project.write({ "src/é b.js": "new\n", "README.md": null, docs: null }).write({ docs: "now a file\n" });
  symlinkSync("src/math.js", project.path("link"));
  chmodSync(project.path("src/math.js"), 0o755);
  const dirty = fingerprint();
  project.git("add", "-A");
  expect(fingerprint()).toBe(dirty);
  expect(project.commit().git("rev-parse", "HEAD^{tree}")).toBe(dirty);
  expect(fingerprint()).toBe(dirty);
});

test("an edit of the same size and time changes it, and undoing the edit restores it", async () => {
  const { project, fingerprint } = await fingerprinted();
  const seen = [fingerprint()];
  for (const text of [ADD.replace("+", "-"), ADD.replace("+", "*"), ADD]) {
    const { atime, mtime } = statSync(project.path("src/math.js"));
    utimesSync(project.write({ "src/math.js": text }).path("src/math.js"), atime, mtime);
    seen.push(fingerprint());
  }
  expect(new Set(seen).size).toBe(3);
  expect(seen.at(-1)).toBe(seen[0]);
});

test("artifacts, ignored files, litter and nested worktrees are not part of it", async () => {
  const { project, fingerprint } = await fingerprinted();
  const clean = fingerprint();
  project.write({ "work/a/ticket.md": "a\n" }).commit();
  project
    .write({ "work/a/plan.md": "b\n", "debug.log": "c\n", "src/__pycache__/a.pyc": "d" })
    .git("worktree", "add", "-qb", "other", "trees/other");
  expect(fingerprint()).toBe(clean);
  expect(project.write({ "work/a/job.py": "e\n" }) && fingerprint()).not.toBe(clean);
});

test("taking it leaves the user's index and object store as they were", async () => {
  const { project, fingerprint } = await fingerprinted();
  const state = () => [project.git("count-objects"), project.git("status", "--porcelain")];
  const before = project.write({ "private.txt": "not for git\n" }) && state();
  fingerprint();
  expect(state()).toEqual(before);
});

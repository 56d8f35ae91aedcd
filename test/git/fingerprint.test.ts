import { chmodSync, mkdirSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openWorkspace } from "../../src/workspace/open.ts";
import { ADD, createProject } from "../support/project.ts";

async function fingerprinted() {
  const project = await createProject("idle");
  project.must("spike");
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
  // Git trusts an old index entry if only the fraction of a second in its ctime differs.
  project.write({ "src/math.js": ADD });
  const seen = [fingerprint()];
  for (const text of [ADD.replace("+", "-"), ADD.replace("+", "*"), ADD]) {
    const { atime, mtime } = statSync(project.path("src/math.js"));
    utimesSync(project.write({ "src/math.js": text }).path("src/math.js"), atime, mtime);
    seen.push(fingerprint());
  }
  expect(new Set(seen).size).toBe(3);
  expect(seen.at(-1)).toBe(seen[0]);
});

test("documents, ignored files, caches and nested worktrees are not part of it", async () => {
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
  const state = () => [project.git("count-objects"), project.git("for-each-ref"), project.git("status", "--porcelain")];
  const before = project.write({ "private.txt": "not for git\n" }) && state();
  fingerprint();
  expect(state()).toEqual(before);
});

/** What `git add -A` would commit, found through a copy of the index. */
function treeByGit(project) {
  const script = 'cp .git/index ../index; export GIT_INDEX_FILE="$PWD/../index"; git add -A && git write-tree';
  return project.run("sh", ["-c", script]).stdout.trim();
}

const PATHS = ["a", "a/b", "a/b/c", "A", 'q"uo\\te', "new\nline", "é *", "src/math.js", "docs"];

function replace(project, path, make) {
  for (let above = dirname(path); above !== "."; above = dirname(above)) {
    if (project.run("test", ["-d", above, "-a", "!", "-L", above]).code !== 0) project.run("rm", ["-f", above]);
  }
  mkdirSync(dirname(project.path(path)), { recursive: true });
  rmSync(project.path(path), { recursive: true, force: true });
  make?.(project.path(path));
}

const MOVES = {
  write: (project, path, text) => replace(project, path, () => project.write({ [path]: text })),
  link: (project, path) => replace(project, path, (file) => symlinkSync("test", file)),
  remove: (project, path) => replace(project, path),
  add: (project, path) => project.run("git", ["--literal-pathspecs", "add", "--", path]),
  intend: (project) => project.run("git", ["add", "-N", "."]),
  untrack: (project, path) => project.run("git", ["--literal-pathspecs", "rm", "-rf", "--cached", "--", path]),
  commit: (project) => project.run("git", ["commit", "-m", "x"]),
};

test.each([
  ["core.autocrlf", "false"],
  ["core.autocrlf", "input"],
  ["core.fileMode", "false"],
])("after any run of changes it is the tree that git would commit, with %s=%s", async (key, value) => {
  const { project, fingerprint } = await fingerprinted();
  project.write({ A: "#!/bin/sh\r\n" }).commit().git("config", key, value);
  const move = fc.tuple(
    fc.constantFrom("write", "write", ...Object.keys(MOVES)),
    fc.constantFrom(...PATHS),
    fc.constantFrom("one\n", "two\r\n", "#!/bin/sh\n", ""),
  );
  for (const [name, path, text] of [
    ["write", "A", "two\r\n"],
    ...fc.sample(move, { seed: value.length + key.length, numRuns: 40 }),
  ]) {
    MOVES[name](project, path, text);
    expect(fingerprint(), `after ${name} ${path}`).toBe(treeByGit(project));
  }
});

test("it holds in a conflict, with a submodule that has moved, and before the first commit", async () => {
  const { project, fingerprint } = await fingerprinted();
  project.git("switch", "-qc", "other");
  project
    .write({ "src/math.js": "theirs\n", "README.md": "theirs\n", "docs/index.md": null })
    .commit()
    .git("switch", "-q", "main");
  project.write({ "src/math.js": "ours\n", "README.md": null, "docs/index.md": "ours\n" }).commit();
  expect(project.run("git", ["merge", "other"]).out).toContain("CONFLICT");
  expect(fingerprint()).toBe(treeByGit(project));

  project.git("clone", "-q", "../origin.git", "vendored");
  project.commit().git("-C", "vendored", "commit", "-q", "--allow-empty", "-m", "moved");
  expect(fingerprint()).toBe(treeByGit(project));

  project.git("checkout", "-q", "--orphan", "unborn");
  expect(fingerprint()).toBe(treeByGit(project));
});

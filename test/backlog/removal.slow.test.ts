import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createProject, Project } from "../support/project.ts";
import { backlog, finish, worktree } from "./support.ts";

async function accept(project) {
  const { code, out } = project.pawl("accept", "a", "--merge");
  if (code === 0) return out;
  await project.type("approve");
  return project.must("accept", "a", "--merge");
}

test("accept keeps a worktree that the person made", async () => {
  const project = await backlog({ a: "" });
  const root = join(dirname(project.root), "mine");
  project.git("worktree", "add", "-q", "-b", "mine", root);
  await finish(new Project(root, project.env), "a");
  expect(await accept(project)).toContain("neither Pawl nor a worker made it");
  expect(existsSync(root)).toBe(true);
});

test("accept keeps the only copy of an ignored file, but not dependencies, build output or supplied copies", async () => {
  const project = await backlog(
    { a: "" },
    { files: { ".gitignore": "node_modules\ndist\nout\n.env\ndata\n*.local.*\n" } },
  );
  project.write({ ".env": `ROOT=${project.root}\n`, "data/seed.db": "seed" });
  const worker = await finish(worktree(project, "one"), "a");
  expect(worker.read(".env")).toBe(`ROOT=${worker.root}\n`);
  worker.write({ "node_modules/x/index.js": "", "dist/a.js": "", "src/__pycache__/a.pyc": "" });
  worker.write({ "data/seed.db": "changed", ".claude/notes.local.md": "Mine" });
  expect(await accept(project)).toContain("the only copy of .claude/notes.local.md, data/seed.db.");
  expect(worker.read("data/seed.db")).toBe("changed");

  worker.write({ "data/seed.db": "seed", ".claude/notes.local.md": null });
  worker.write({ "data/vendor/prices.txt": "1", "out/results.csv": "1", "out/a.js": "" });
  expect(await accept(project)).toContain("the only copy of data/vendor/prices.txt, out/results.csv.");

  worker.write({ "data/vendor/prices.txt": null, "out/results.csv": null });
  expect(await accept(project)).toContain("Removed the worktree");
  expect(existsSync(worker.root)).toBe(false);
});

test("accept removes a worktree with a submodule, unless that holds work of its own", async () => {
  const library = await createProject("off", { files: { "test/math.test.js": null } });
  const project = await backlog({ a: "" });
  project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "shared");
  project.git("commit", "-qm", "Add the library");
  const worker = await finish(worktree(project, "one"), "a");
  const inside = new Project(worker.path("shared"), project.env);
  inside.write({ "README.md": "Changed", ".env": "KEY=1" }).git("stash", "-q");
  expect(await accept(project)).toContain("the only copy of commits in shared, shared/.env.");

  inside.write({ ".env": null }).git("stash", "drop", "-q");
  expect(await accept(project)).toContain("Removed the worktree");
  expect(project.read("shared/README.md")).toBe("# Math\n");
});

import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { CLAMP, createProject } from "../support/project.ts";

test("a step leaves out the sandbox's placeholders, and commits the empty files that belong to it", async () => {
  const project = await createProject("red");
  const readOnly = [".bashrc", ".claude/skills", "src/.mcp.json", "src/py.typed"];
  project.write({ "src/math.js": CLAMP, "src/.gitkeep": "" });
  for (const path of readOnly) chmodSync(project.write({ [path]: "" }).path(path), 0o444);
  project.must("test");
  project.must("step", "done");
  const added = project.git("diff", "--name-only", "--diff-filter=A", "main", "HEAD", "--", ":!work", ":!test");
  expect(added.split("\n")).toEqual(["src/.gitkeep", "src/py.typed"]);
});

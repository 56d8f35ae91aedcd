import { expect, test } from "vitest";
import { hasLanded } from "../../src/git/landed.ts";
import { locateRepository } from "../../src/git/locate.ts";
import { createProject } from "../support/project.ts";

const lines = (...changes) => `${Object.assign(["a", "b", "c", "d"], ...changes).join("\n")}\n`;

/** Two commits on `work`, and one on main next to the line that they change. */
async function withWork(onMain = { "other.txt": "other\n" }) {
  const project = await createProject("off", { files: { "list.txt": lines() } });
  project.git("switch", "-qc", "work");
  project.write({ "list.txt": lines({ 1: "B" }) }).commit("First");
  project.write({ "review.md": "Passed\n" }).commit("Second");
  project.git("switch", "-q", "main");
  return project.write(onMain).commit("Elsewhere");
}

function isInMain(project, isMarker = () => false) {
  const work = { tip: project.git("rev-parse", "work"), isMarker };
  return hasLanded(locateRepository(project.root, project.env), work, project.git("rev-parse", "main"));
}

test.each([
  ["a merge", "git merge -q --no-edit work"],
  ["a squash", "git merge -q --squash work && git commit -qm Squashed"],
  ["a rebase", "git cherry-pick main..work"],
])("work has landed after %s, also once its lines have changed again", async (_, command) => {
  const project = await withWork();
  expect(isInMain(project)).toBe(false);
  project.run("sh", ["-c", command]);
  project.write({ "list.txt": lines({ 1: "later" }) }).commit();
  expect(isInMain(project)).toBe(true);
});

test("work has landed when it was squashed beside a change that it conflicts with", async () => {
  const project = await withWork({ "list.txt": lines({ 2: "C" }) });
  project.write({ "list.txt": lines({ 1: "B", 2: "C" }), "review.md": "Passed\n" }).commit();
  expect(isInMain(project)).toBe(true);
});

test("work that was altered as it was merged is known only by its marker", async () => {
  const project = await withWork();
  project.write({ "list.txt": lines({ 1: "altered" }), "review.md": "Passed\n" }).commit();
  expect(isInMain(project)).toBe(false);
  expect(isInMain(project, (path) => path === "review.md")).toBe(true);
});

test("half of the work is not the work", async () => {
  const project = await withWork();
  project.git("cherry-pick", "work~");
  expect(isInMain(project)).toBe(false);
});

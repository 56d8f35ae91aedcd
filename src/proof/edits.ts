import { changedLines, overlay, readBlobs, readFromTree, storeText } from "../git/trees.ts";
import { DEFAULT_PATHS } from "../ticket/config/default-paths.ts";
import { matchesAny } from "../ticket/config/globs.ts";
import type { ContentId, TreeId } from "../util/ids.ts";
import type { FileChange } from "../workspace/files/changes.ts";
import { changesBetween } from "../workspace/files/changes.ts";
import type { Project } from "../workspace/files/project.ts";
import { graftInlineTests, keepsInlineTests, mayHoldInlineTests, splitInlineTests } from "./inline-tests.ts";

/** Paths that differ between two states. A file with inline tests is in `tests`, `source` or both. */
export type Edits = {
  source: string[];
  tests: string[];
  newTests: string[];
  /** Snapshots, golden files and set-up files. They belong to the tests, but are never frozen. */
  expected: string[];
  /** Manifests and runner config. */
  support: string[];
  prose: string[];
};

const TEST_SET_UP = ["**/conftest.py", "**/*.setup.*"];

const belongsToTests = ({ config }: Project, path: string) =>
  matchesAny(path, [...DEFAULT_PATHS.generated, ...TEST_SET_UP]) || matchesAny(path, config.paths.tests);

const textOf = ({ repo }: Project, tree: string, path: string) => readFromTree(repo, tree, path)?.toString() ?? "";

const mayMixCodeAndTests = ({ kind, path }: FileChange) => kind === "source" && mayHoldInlineTests(path);

export function editsBetween(project: Project, from: string, to: string): Edits {
  const edits: Edits = { source: [], tests: [], newTests: [], expected: [], support: [], prose: [] };
  const changes = changesBetween(project, from, to);
  const objects = changes.filter(mayMixCodeAndTests).flatMap(({ previous, object }) => [previous, object]);
  const blobs = new Map(readBlobs(project.repo, objects).map((blob, at) => [objects[at], blob]));
  for (const change of changes) {
    const lists = mayMixCodeAndTests(change)
      ? listsOfMixedFile(change.path, `${blobs.get(change.previous)}`, `${blobs.get(change.object)}`)
      : listsOfFile(project, change);
    for (const list of lists) edits[list].push(change.path);
  }
  return edits;
}

function listsOfFile(project: Project, { path, kind, status }: FileChange): (keyof Edits)[] {
  if (kind === "source") return ["source"];
  if (kind === "test") return [status === "added" ? "newTests" : "tests"];
  if (belongsToTests(project, path)) return ["expected"];
  if (kind === "support") return ["support"];
  return kind === "free" ? ["prose"] : [];
}

function listsOfMixedFile(path: string, oldText: string, newText: string): (keyof Edits)[] {
  const before = splitInlineTests(path, oldText);
  const after = splitInlineTests(path, newText);
  const lists: (keyof Edits)[] = [];
  if (before.tests !== after.tests) lists.push(keepsInlineTests(path, oldText, newText) ? "newTests" : "tests");
  if (before.code !== after.code) lists.push("source");
  return lists;
}

/** `tree` with each of `changes` that holds inline tests replaced by the text that `compose` makes for it. */
function recompose<From extends ContentId>(
  project: Project,
  tree: From,
  changes: FileChange[],
  compose: (path: string) => string,
): From | TreeId {
  const rewritten = changes.map((change) => ({
    ...change,
    mode: change.mode === "100755" ? change.mode : "100644",
    object: storeText(project.repo, compose(change.path)),
  }));
  return overlay(project.repo, tree, rewritten);
}

/** Changed lines of source, less the tests inside it. */
export function sourceLines(project: Project, from: ContentId, to: ContentId): number {
  const mixed = changesBetween(project, from, to).filter(mayMixCodeAndTests);
  // Without a final newline, adding a line would also count the one before it, twice.
  const codeOnly = (tree: ContentId) =>
    recompose(project, tree, mixed, (path) =>
      splitInlineTests(path, textOf(project, tree, path)).code.replace(/.$/, "$&\n"),
    );
  const source = new Set(editsBetween(project, from, to).source);
  return changedLines(project.repo, codeOnly(from), codeOnly(to))
    .filter(({ path }) => source.has(path))
    .reduce((sum, { lines }) => sum + lines, 0);
}

/** The tests, support and everything else of `tree`, on the source that `earlier` had and what was generated from it. */
export function withSourceOf(project: Project, tree: TreeId, earlier: string): TreeId {
  const edits = editsBetween(project, earlier, tree);
  const isBuilt = ({ kind, path }: FileChange) => kind === "generated" && !belongsToTests(project, path);
  const source = changesBetween(project, tree, earlier).filter(
    (change) => edits.source.includes(change.path) || isBuilt(change),
  );
  const mixed = source.filter(({ path }) => edits.tests.includes(path) || edits.newTests.includes(path));
  const compose = (path: string) => graftInlineTests(path, textOf(project, earlier, path), textOf(project, tree, path));
  return recompose(project, overlay(project.repo, tree, source), mixed, compose);
}

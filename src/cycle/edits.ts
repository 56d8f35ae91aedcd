import { DEFAULT_PATHS } from "../config/default-paths.ts";
import { matchesAny } from "../config/paths.ts";
import { changedLines, overlay, readBlobs, readFromTree, storeText } from "../git/trees.ts";
import {
  graftInlineTests,
  keepsInlineTests,
  mayHoldInlineTests,
  splitInlineTests,
} from "../lab/runners/inline-tests.ts";
import type { Edits } from "../workflow/judge.ts";
import type { Change, Workspace } from "../workspace/workspace.ts";

const textOf = ({ repo }: Workspace, tree: string, path: string) => readFromTree(repo, tree, path)?.toString() ?? "";

const holdsBoth = ({ kind, path }: Change) => kind === "source" && mayHoldInlineTests(path);

export function editsBetween(workspace: Workspace, from: string, to: string): Edits {
  const edits: Edits = { source: [], tests: [], newTests: [], support: [] };
  const changes = workspace.changes(from, to);
  const objects = changes.filter(holdsBoth).flatMap(({ previous, object }) => [previous, object]);
  const blobs = new Map(readBlobs(workspace.repo, objects).map((blob, at) => [objects[at], blob]));
  const partsIn = (path: string, object: string) => splitInlineTests(path, `${blobs.get(object)}`);
  for (const change of changes) {
    const { path, kind, status } = change;
    if (kind === "support") edits.support.push(path);
    if (kind === "test") (status === "added" ? edits.newTests : edits.tests).push(path);
    if (kind !== "source") continue;
    if (!holdsBoth(change)) {
      edits.source.push(path);
      continue;
    }
    const [before, after] = [partsIn(path, change.previous), partsIn(path, change.object)];
    if (before.tests !== after.tests) {
      const onlyAdds = keepsInlineTests(path, `${blobs.get(change.previous)}`, `${blobs.get(change.object)}`);
      (onlyAdds ? edits.newTests : edits.tests).push(path);
    }
    if (before.code !== after.code) edits.source.push(path);
  }
  return edits;
}

/** `tree` with each of `changes` that holds inline tests replaced by the text that `compose` makes for it. */
function recompose(workspace: Workspace, tree: string, changes: Change[], compose: (path: string) => string): string {
  const rewritten = changes.map((change) => ({
    ...change,
    mode: change.mode === "100755" ? change.mode : "100644",
    object: storeText(workspace.repo, compose(change.path)),
  }));
  return overlay(workspace.repo, tree, rewritten);
}

/** Changed lines of source, less the tests inside it. */
export function sourceLines(workspace: Workspace, from: string, to: string): number {
  const mixed = workspace.changes(from, to).filter(holdsBoth);
  // Without a final newline, adding a line would also count the one before it, twice.
  const codeOnly = (tree: string) =>
    recompose(workspace, tree, mixed, (path) =>
      splitInlineTests(path, textOf(workspace, tree, path)).code.replace(/.$/, "$&\n"),
    );
  const source = new Set(editsBetween(workspace, from, to).source);
  return changedLines(workspace.repo, codeOnly(from), codeOnly(to))
    .filter(({ path }) => source.has(path))
    .reduce((sum, { lines }) => sum + lines, 0);
}

/** The tests, support and everything else of `tree`, on the source that `earlier` had and what was generated from it. */
export function withSourceOf(workspace: Workspace, tree: string, earlier: string): string {
  const edits = editsBetween(workspace, earlier, tree);
  const isBuilt = ({ kind, path }: Change) =>
    kind === "generated" && !matchesAny(path, [...DEFAULT_PATHS.generated, ...workspace.config.paths.tests]);
  const source = workspace
    .changes(tree, earlier)
    .filter((change) => edits.source.includes(change.path) || isBuilt(change));
  const mixed = source.filter(({ path }) => edits.tests.includes(path) || edits.newTests.includes(path));
  const compose = (path: string) =>
    graftInlineTests(path, textOf(workspace, earlier, path), textOf(workspace, tree, path));
  return recompose(workspace, overlay(workspace.repo, tree, source), mixed, compose);
}

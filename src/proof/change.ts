import { overlay } from "../git/trees.ts";
import type { TreeId } from "../util/ids.ts";
import { changesBetween, contentOf } from "../workspace/files/changes.ts";
import type { Project } from "../workspace/files/project.ts";
import { type Edits, editsBetween, sourceLines, withSourceOf } from "./edits.ts";

/** What a step did, as the prover needs it. The trees are fingerprints, so a commit and its working files give the same. */
export type Change = {
  start: TreeId;
  tree: TreeId;
  /** The step's tests, their helpers and their expected output, on all else as it was at the start. */
  withoutChange: TreeId;
  edits: Edits;
  /** Test files that the step added or changed, and that are still there. */
  testFiles: string[];
  addedFiles: string[];
  /** The command of `checks.typecheck`, through which a test of types can fail. */
  typecheck: string | undefined;
  sourceLines: () => number;
};

export function readChange(project: Project, from: string, to: string): Change {
  const start = contentOf(project, from);
  const tree = contentOf(project, to);
  const edits = editsBetween(project, start, tree);
  const changes = changesBetween(project, start, tree);
  const pathsThatWere = (wanted: string) => changes.filter(({ status }) => status === wanted).map(({ path }) => path);
  const deleted = pathsThatWere("deleted");
  // Beside a change to source, manifests and runner config are there to run the tests, so the tests get to keep them.
  const alsoUndone = edits.source.length > 0 ? edits.prose : [...edits.prose, ...edits.support];
  const undoing = changesBetween(project, tree, start).filter(({ path }) => alsoUndone.includes(path));
  return {
    start,
    tree,
    withoutChange: overlay(project.repo, withSourceOf(project, tree, start), undoing),
    edits,
    testFiles: [...edits.tests, ...edits.newTests].filter((path) => !deleted.includes(path)),
    addedFiles: pathsThatWere("added"),
    typecheck: project.config.checks.typecheck,
    sourceLines: () => sourceLines(project, start, tree),
  };
}

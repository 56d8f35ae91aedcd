// Ignored files on which a run of the working files can pass while the commit is broken.
import { existsSync, lstatSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { isProgramFile } from "../config/paths.ts";
import { wasIgnoredBefore } from "../config/persons-files.ts";
import { changesBetween, type Project } from "../config/project.ts";
import type { Repository } from "../git/locate.ts";
import { buildOutputTest, ignoredPaths, isDependency, MOST_DATA_FILES } from "./checkout/ignored.ts";
import { walk } from "./walk.ts";

/** Written by a runner or by a build tool that runs the tests itself, and so never out of date for them. */
const SELF_RENEWING = /^(coverage|htmlcov|target|obj|\.gradle)$/;

/** `built` is what Pawl keeps up to date, and `main` the checkout from which a worktree gets its ignored files. */
type Setting = { start: string; tree: string; built: string[]; main: Repository };

/**
 * Build output that is older than the source changed since `start` or may hold what was deleted, and code that the
 * work added where git ignores it.
 */
export function doubtfulFiles(project: Project, { start, tree, built, main }: Setting): string[] {
  const { root } = project.repo;
  const changed = changesBetween(project, start, tree).filter(({ kind }) => kind === "source");
  if (changed.length === 0) return [];
  const lastEdit = changed.reduce((last, { path }) => Math.max(last, statsOf(join(root, path))?.mtimeMs ?? 0), 0);
  const isBuildOutput = buildOutputTest(project);
  const hasDeleted = changed.some(({ status }) => status === "deleted");
  const isOldOutput = (path: string) =>
    isBuildOutput(path) && holdsFile(join(root, path), (_, { mtimeMs }) => mtimeMs >= lastEdit) === false;
  const isSupplied = (path: string) => main.root !== root && existsSync(join(main.root, path));
  const isNewCode = (path: string) =>
    !wasIgnoredBefore(project, path) && !isSupplied(path) && holdsFile(join(root, path), isProgramFile);
  return ignoredPaths(project)
    .filter((path) => !SELF_RENEWING.test(posix.basename(path)) && !isDependency(root, path))
    .filter(
      (path) =>
        (hasDeleted && isBuildOutput(path)) || (!built.includes(path) && (isOldOutput(path) || isNewCode(path))),
    );
}

const statsOf = (file: string) => lstatSync(file, { throwIfNoEntry: false });

/** Undefined if there are too many files to tell. */
function holdsFile(start: string, isWanted: (file: string, stats: Stats) => boolean): boolean | undefined {
  for (const found of walk(start, { most: MOST_DATA_FILES })) {
    if (found === "too-many") return undefined;
    if (found.stats.isFile() && isWanted(found.path, found.stats)) return true;
  }
  return false;
}

// Ignored files on which a run of the working files can pass while the commit is broken.

import { existsSync, lstatSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { isCode, isProgramFile } from "../ticket/config/paths.ts";
import type { TreeId } from "../util/ids.ts";
import { once } from "../util/once.ts";
import { changesBetween } from "../workspace/files/changes.ts";
import { wasIgnoredBefore } from "../workspace/files/persons-files.ts";
import type { Project } from "../workspace/files/project.ts";
import { buildOutputTest, ignoredPaths, isDependency, MOST_DATA_FILES } from "./checkout/ignored.ts";
import { addedLines, kindsMentioning, mentions } from "./mentions.ts";
import { walk } from "./walk.ts";

const SELF_RENEWING = /(^|\/)(coverage|htmlcov|target|obj|\.gradle)$/;
/** Each machine has its own, so no commit is expected to hold them. */
const LOCAL_SETTINGS = /(^|\/)\.env[^/]*$/;

/** Written by a runner or by a build tool that runs the tests itself, and so never out of date for them. */
export const isSelfRenewing = (path: string): boolean => SELF_RENEWING.test(path);

/** `built` is what Pawl keeps up to date, and `main` the checkout from which a worktree gets its ignored files. */
type Work = { start: string; tree: TreeId; built: string[]; main: Repository };

/**
 * Build output that is older than the source changed since `start`, may hold what was deleted or has only now come into
 * use, code or data that the work added where git ignores it, and older code there that it has begun to use.
 */
export function suspectFiles(project: Project, { start, tree, built, main }: Work): string[] {
  const { root } = project.repo;
  const changedCode = changesBetween(project, start, tree).filter(({ kind }) => isCode(kind));
  const changed = changedCode.filter(({ kind }) => kind === "source");
  const lastEdit = changed.reduce((last, { path }) => Math.max(last, statsOf(join(root, path))?.mtimeMs ?? 0), 0);
  const isBuildOutput = buildOutputTest(project);
  const hasDeleted = changed.some(({ status }) => status === "deleted");
  const added = once(() => addedLines(project, start, tree));
  const isOld = (path: string) =>
    changed.length > 0 && holdsFile(join(root, path), (_, { mtimeMs }) => mtimeMs >= lastEdit) === false;
  const isNamed = (path: string) => added().some((line) => mentions(line, path));
  const isNewlyTested = (path: string) => isNamed(path) && !kindsMentioning(project, start, path).includes("test");
  const isNewlyUsed = (path: string) => isNamed(path) && !kindsMentioning(project, start, path).some(isCode);
  const isSupplied = (path: string) => main.root !== root && existsSync(join(main.root, path));
  const holdsCode = (path: string) => holdsFile(join(root, path), isProgramFile);
  const isSuspect = (path: string) => {
    if (hasDeleted && isBuildOutput(path)) return true;
    if (built.includes(path) || changedCode.length === 0 || LOCAL_SETTINGS.test(path)) return false;
    if (isBuildOutput(path) && (isOld(path) || isNewlyTested(path))) return true;
    const isNew = !wasIgnoredBefore(project, path) && !isSupplied(path);
    return isNew ? holdsCode(path) || isNamed(path) : isNewlyUsed(path) && holdsCode(path);
  };
  return ignoredPaths(project).filter((path) => !isSelfRenewing(path) && !isDependency(root, path) && isSuspect(path));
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

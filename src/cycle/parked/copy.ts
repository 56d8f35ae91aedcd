import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { listFolder } from "../../base/files.ts";
import type { Repository } from "../../git/locate.ts";
import { entryAt, type TreeChange, writeFiles } from "../../git/trees.ts";
import { parkedFolder } from "../../store/layout.ts";
import { fileAt, putFile } from "./files.ts";

/**
 * Parked work as plain files, which nothing that git does can change or remove. The folder `work` has the files as
 * they were, and `before` what took their place. A file that one of them lacks was absent.
 */
export type Copy = { name: string; work: string; before: string };

export const copyNamed = (repo: Repository, id: string, name: string): Copy => ({
  name,
  work: parkedFolder(repo, id, name, "work"),
  before: parkedFolder(repo, id, name, "before"),
});

export function removeCopy(repo: Repository, id: string, name: string): void {
  rmSync(parkedFolder(repo, id, name), { recursive: true, force: true });
  if (listFolder(parkedFolder(repo, id)).length === 0) rmSync(parkedFolder(repo, id), { recursive: true, force: true });
}

/** Leaves nothing behind unless `fill` succeeds. Only its owner can open the folder. */
function makeCopy(repo: Repository, id: string, fill: (copy: Copy) => void): Copy {
  mkdirSync(parkedFolder(repo, id), { recursive: true });
  const copy = copyNamed(repo, id, basename(mkdtempSync(join(parkedFolder(repo, id), "copy-"))));
  try {
    fill(copy);
    return copy;
  } catch (error) {
    removeCopy(repo, id, copy.name);
    throw error;
  }
}

/** Copies the working files that `undoing` is about to change. */
export const copyWorkingFiles = (repo: Repository, id: string, undoing: TreeChange[]): Copy =>
  makeCopy(repo, id, (copy) => {
    for (const file of undoing.flatMap(({ path }) => fileAt(repo.root, path) ?? []))
      putFile(file, copy.work, file.path);
    const remaining = undoing.filter(({ status }) => status !== "deleted");
    writeFiles(repo, remaining, copy.before);
  });

/** Makes a copy of what release 0.1.0 parked as two trees, as far as git still has them. */
export function copyTrees(repo: Repository, id: string, from: string, tree: string, paths: string[]): Copy {
  const filesIn = (source: string, among: string[]) =>
    among.map((path) => entryAt(repo, source, path)).filter((entry) => typeof entry === "object");
  const surviving = paths.filter((path) => entryAt(repo, tree, path) !== "pruned");
  return makeCopy(repo, id, ({ work, before }) => {
    writeFiles(repo, filesIn(tree, surviving), work);
    writeFiles(repo, filesIn(from, surviving), before);
  });
}

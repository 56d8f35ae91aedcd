import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { TreeEntry } from "../../../git/edit-tree.ts";
import type { Repository } from "../../../git/locate.ts";
import { entryAt, type TreeChange, writeFiles } from "../../../git/trees.ts";
import { makeScratch, removeScratch } from "../../../lab/runners/scratch.ts";
import type { Stored } from "../../../ledger/formats.ts";
import { parkedFolder } from "../../../ledger/layout.ts";
import { readParkedContents } from "../../../ledger/parked.ts";
import { records } from "../../../ledger/records.ts";
import { listFolder } from "../../../util/files.ts";
import type { TicketId, TreeId } from "../../../util/ids.ts";
import { copyPrivately, type DiskFile, fileAt, folderModes, writePrivately } from "./files.ts";

/**
 * Parked work as plain files, which nothing that git does can change or remove. `work` has the files as they were, and
 * `before` what took their place. A path that one of them lacks was absent.
 */
export type Copy = {
  name: string;
  folder: string;
  work: Map<string, DiskFile>;
  before: Map<string, DiskFile>;
  folderModes: Record<string, number>;
};

type Contents = Stored<"parkedContents">;

/** A copy that is gone reads as an empty one. */
export function readCopy(repo: Repository, id: TicketId, name: string): Copy {
  const folder = parkedFolder(repo, id, name);
  const { work = [], before = [], folderModes = {} } = readParkedContents(repo, id, name) ?? {};
  const byPath = (files: DiskFile[]) =>
    new Map(files.map((file) => [file.path, { ...file, source: join(folder, file.source) }]));
  return { name, folder, work: byPath(work), before: byPath(before), folderModes };
}

export function removeCopy(repo: Repository, id: TicketId, name: string): void {
  rmSync(parkedFolder(repo, id, name), { recursive: true, force: true });
  if (listFolder(parkedFolder(repo, id)).length === 0) rmSync(parkedFolder(repo, id), { recursive: true, force: true });
}

/** Leaves nothing behind if it fails. Only its owner can open the folder. */
function makeCopy(repo: Repository, id: TicketId, { work, before, folderModes }: Contents): Copy {
  mkdirSync(parkedFolder(repo, id), { recursive: true });
  const folder = mkdtempSync(parkedFolder(repo, id, "copy-"));
  const store = (side: string, files: DiskFile[]) =>
    files.map((file, index) => {
      const source = `${side}-${index + 1}`;
      copyPrivately(file, join(folder, source));
      return { ...file, source };
    });
  try {
    const contents: Contents = { work: store("work", work), before: store("before", before), folderModes };
    const { format, file } = records.parkedContents(repo, id, basename(folder));
    writePrivately(format.stringify(contents), file);
  } catch (error) {
    removeCopy(repo, id, basename(folder));
    throw error;
  }
  return readCopy(repo, id, basename(folder));
}

/** Lends `use` the files that a checkout of `entries` gives. */
function withCheckedOut<T>(repo: Repository, entries: TreeEntry[], use: (files: DiskFile[]) => T): T {
  const scratch = makeScratch();
  try {
    writeFiles(repo, entries, scratch);
    return use(entries.flatMap(({ path }) => fileAt(scratch, path) ?? []));
  } finally {
    removeScratch(scratch);
  }
}

/** Copies the working files that `undoing` is about to change. */
export function copyWorkingFiles(repo: Repository, id: TicketId, undoing: TreeChange[]): Copy {
  const work = undoing.flatMap(({ path }) => fileAt(repo.root, path) ?? []);
  const paths = work.map(({ path }) => path);
  const remaining = undoing.filter(({ status }) => status !== "deleted");
  return withCheckedOut(repo, remaining, (before) =>
    makeCopy(repo, id, { work, before, folderModes: folderModes(repo.root, paths) }),
  );
}

/** Makes a copy of what release 0.1.0 parked as two trees, as far as git still has them. */
export function copyTrees(repo: Repository, id: TicketId, from: string, tree: TreeId, paths: string[]): Copy {
  const surviving = paths.filter((path) => entryAt(repo, tree, path) !== "pruned");
  const entriesIn = (source: string) =>
    surviving.map((path) => entryAt(repo, source, path)).filter((entry) => typeof entry === "object");
  return withCheckedOut(repo, entriesIn(tree), (work) =>
    withCheckedOut(repo, entriesIn(from), (before) => makeCopy(repo, id, { work, before, folderModes: {} })),
  );
}

import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import { digest } from "../../base/digest.ts";
import { listFolder, unlessAbsent } from "../../base/files.ts";
import { ancestorsOf } from "../../lab/checkout/ignored.ts";

// Files as they are on the disk. Git is not asked, so no filter and no line-ending conversion applies.

/** A file or a link at `path` under `root`. */
export type DiskFile = { root: string; path: string; stats: Stats };

/** What is to differ from the file that is copied. */
export type Alterations = { mode?: number | undefined; content?: Uint8Array | undefined };

const statsAt = (root: string, path: string) => unlessAbsent(() => lstatSync(join(root, path)));

/** A file or a link where a folder on the way to `path` should be. */
const falseFolder = (root: string, path: string): string | undefined =>
  ancestorsOf(path).findLast((folder) => statsAt(root, folder)?.isDirectory() === false);

/** Undefined for a folder, and for what is only reached through a link. */
export function fileAt(root: string, path: string): DiskFile | undefined {
  const stats = falseFolder(root, path) ? undefined : statsAt(root, path);
  return stats && !stats.isDirectory() ? { root, path, stats } : undefined;
}

/** `path` itself if it is a file, and otherwise all files under it. */
export const filesUnder = (root: string, path: string): string[] =>
  fileAt(root, path) ? [path] : listFolder(join(root, path)).flatMap((name) => filesUnder(root, `${path}/${name}`));

/** What would have to go before `path` could be a file. */
export function obstacleTo(root: string, path: string): string | undefined {
  const isFullFolder = statsAt(root, path)?.isDirectory() && filesUnder(root, path).length > 0;
  return falseFolder(root, path) ?? (isFullFolder ? path : undefined);
}

export const bytesOf = ({ root, path, stats }: DiskFile): Buffer =>
  stats.isSymbolicLink() ? readlinkSync(join(root, path), "buffer") : readFileSync(join(root, path));

export function hasSameContent(one: DiskFile | undefined, other: DiskFile | undefined): boolean {
  if (!one || !other) return one === other;
  const isAlike = one.stats.isFile() === other.stats.isFile() && one.stats.size === other.stats.size;
  return isAlike && bytesOf(one).equals(bytesOf(other));
}

export const isExecutable = ({ stats }: DiskFile): boolean => (stats.mode & 0o100) !== 0;

/** The mode of `file`, but executable only if `model` is. Nobody gains access who could not read it. */
export function modeExecutableAs(file: DiskFile, model: DiskFile): number {
  const { mode } = file.stats;
  if (isExecutable(file) === isExecutable(model)) return mode;
  return isExecutable(model) ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
}

/** Copies `file` to `path` under `root`. What was there stays whole until the copy is all on the disk. */
export function putFile(file: DiskFile, root: string, path: string, alterations: Alterations = {}): void {
  makeFolders(file.root, root, path);
  const target = join(root, path);
  // Always the same name, so that a second try replaces what a killed one left.
  const draft = join(dirname(target), `.pawl-draft-${digest(posix.basename(path))}`);
  rmSync(draft, { force: true });
  try {
    if (file.stats.isSymbolicLink()) symlinkSync(bytesOf(file), draft);
    else writeDraft(file, draft, alterations);
    const isEmptyFolder = statsAt(root, path)?.isDirectory() && !obstacleTo(root, path);
    if (isEmptyFolder) rmSync(target, { recursive: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writeDraft(file: DiskFile, draft: string, { mode = file.stats.mode, content }: Alterations): void {
  if (content) writeFileSync(draft, content, { mode: 0o600 });
  else copyFileSync(join(file.root, file.path), draft, constants.COPYFILE_FICLONE);
  chmodSync(draft, 0o600);
  const descriptor = openSync(draft, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  chmodSync(draft, mode & 0o7777);
}

/** Makes the missing folders on the way to `path`, each as private as it is under `model`. */
function makeFolders(model: string, root: string, path: string): void {
  mkdirSync(root, { recursive: true });
  for (const folder of ancestorsOf(path).reverse()) {
    if (statsAt(root, folder)) continue;
    mkdirSync(join(root, folder));
    const original = statsAt(model, folder);
    if (original?.isDirectory()) chmodSync(join(root, folder), (original.mode & 0o7777) | 0o700);
  }
}

export function removeFile(root: string, path: string): void {
  if (fileAt(root, path)) rmSync(join(root, path));
}

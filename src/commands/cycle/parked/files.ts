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
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { ancestorsOf } from "../../../lab/checkout/ignored.ts";
import { digest } from "../../../util/digest.ts";
import { listFolder, unlessAbsent } from "../../../util/files.ts";

// Files as they are on the disk. Git is not asked, so no filter and no line-ending conversion applies.

/** A file or a link that belongs at `path` in a worktree, and whose content is at `source`. `mode` includes its type. */
export type DiskFile = { path: string; source: string; mode: number };

/** What is to differ from the file that is copied. */
type Alterations = { mode?: number | undefined; content?: Uint8Array | undefined };

const statsAt = (root: string, path: string) => unlessAbsent(() => lstatSync(join(root, path)));

/** A file or a link where a folder on the way to `path` should be. */
const falseFolder = (root: string, path: string): string | undefined =>
  ancestorsOf(path).findLast((folder) => statsAt(root, folder)?.isDirectory() === false);

/** Undefined for a folder, and for what is only reached through a link. */
export function fileAt(root: string, path: string): DiskFile | undefined {
  const stats = falseFolder(root, path) ? undefined : statsAt(root, path);
  return stats && !stats.isDirectory() ? { path, source: join(root, path), mode: stats.mode } : undefined;
}

/** `path` itself if it is a file, and otherwise all files under it. */
export const filesUnder = (root: string, path: string): string[] =>
  fileAt(root, path) ? [path] : listFolder(join(root, path)).flatMap((name) => filesUnder(root, `${path}/${name}`));

/** What would have to go before `path` could be a file. */
export function obstacleTo(root: string, path: string): string | undefined {
  const isFullFolder = statsAt(root, path)?.isDirectory() && filesUnder(root, path).length > 0;
  return falseFolder(root, path) ?? (isFullFolder ? path : undefined);
}

export const isLink = ({ mode }: DiskFile): boolean => (mode & constants.S_IFMT) === constants.S_IFLNK;

export const isExecutable = ({ mode }: DiskFile): boolean => (mode & 0o100) !== 0;

/** A link's bytes are its target. */
export const bytesOf = ({ source }: DiskFile): Buffer =>
  lstatSync(source).isSymbolicLink() ? readlinkSync(source, "buffer") : readFileSync(source);

export function hasSameContent(one: DiskFile | undefined, other: DiskFile | undefined): boolean {
  if (!one || !other) return one === other;
  const isAlike = isLink(one) === isLink(other) && lstatSync(one.source).size === lstatSync(other.source).size;
  return isAlike && bytesOf(one).equals(bytesOf(other));
}

/** The mode of `file`, but executable only if `model` is. Nobody gains access who could not read it. */
export function modeExecutableAs(file: DiskFile, model: DiskFile): number {
  const { mode } = file;
  if (isExecutable(file) === isExecutable(model)) return mode;
  return isExecutable(model) ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
}

/** Copies `file` to its path under `root`. What was there stays whole until the copy is all on the disk. */
export function putFile(file: DiskFile, root: string, { mode = file.mode, content }: Alterations = {}): void {
  const target = join(root, file.path);
  mkdirSync(dirname(target), { recursive: true });
  // Always the same name, so that a second try replaces what a killed one left.
  const draft = join(dirname(target), `.pawl-draft-${digest(file.path)}`);
  rmSync(draft, { force: true });
  try {
    if (isLink(file)) symlinkSync(bytesOf(file), draft);
    else {
      if (content) writePrivately(content, draft);
      else copyPrivately(file, draft);
      chmodSync(draft, mode & 0o7777);
    }
    const isEmptyFolder = statsAt(root, file.path)?.isDirectory() && !obstacleTo(root, file.path);
    if (isEmptyFolder) rmSync(target, { recursive: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes `target` a plain file with the bytes of `file`, which is on the disk when this returns. */
export function copyPrivately(file: DiskFile, target: string): void {
  if (isLink(file)) writeFileSync(target, bytesOf(file));
  else copyFileSync(file.source, target, constants.COPYFILE_FICLONE);
  seal(target);
}

export function writePrivately(content: string | Uint8Array, target: string): void {
  writeFileSync(target, content, { mode: 0o600 });
  seal(target);
}

function seal(file: string): void {
  chmodSync(file, 0o600);
  const descriptor = openSync(file, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The mode of each folder on the way to `paths`. */
export function folderModes(root: string, paths: string[]): Record<string, number> {
  const folders = [...new Set(paths.flatMap(ancestorsOf))];
  return Object.fromEntries(folders.map((folder) => [folder, statsAt(root, folder)?.mode ?? 0o755]));
}

/** Makes the missing folders on the way to `path`, each as private as `modes` says it was. */
export function makeFolders(root: string, path: string, modes: Record<string, number>): void {
  for (const folder of ancestorsOf(path).reverse()) {
    if (statsAt(root, folder)) continue;
    mkdirSync(join(root, folder));
    const mode = modes[folder];
    if (mode) chmodSync(join(root, folder), (mode & 0o7777) | 0o700);
  }
}

export function removeFile(root: string, path: string): void {
  if (fileAt(root, path)) rmSync(join(root, path));
}

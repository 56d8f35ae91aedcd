import { isUtf8 } from "node:buffer";
import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { errorCode } from "../../util/errors.ts";
import { unlessAbsent } from "../../util/files.ts";
import { type IgnoredEntry, isCache } from "./ignored.ts";
import { isWithin, type Relocation, relocatePath, textRelocator } from "./relocate.ts";
import { openFolder, remove } from "./remove.ts";

const LARGEST_REWRITTEN_BYTES = 1024 * 1024;
/** A library's own code, in which a root as plain as /app would only be a coincidence. */
const PUBLISHED_CODE = /\/node_modules\/[^.](?!.*\/\.bin\/)|\/site-packages\/(?!.*\.dist-info\/).*\//;

/** Says where the copy of a link should lead, when the link is among dependencies and leaves all that is copied. */
export type Redirect = (destination: string) => Promise<string>;

/** Without `redirect`, such links keep their destination. */
type CopyOptions = { target?: string; redirect?: Redirect };

type Copying = {
  relocation: Relocation;
  rewrite: (text: string) => string;
  isDependency: boolean;
  redirect: Redirect | undefined;
};

/**
 * Makes `entry` under `root` a copy of the person's, writing only what differs. Files are cloned where the file system
 * can, and never hard-linked, since a write in place would reach the original.
 */
export async function copyEntry(
  entry: IgnoredEntry,
  root: string,
  relocation: Relocation,
  { target = join(root, entry.path), redirect }: CopyOptions = {},
) {
  const original = join(entry.root, entry.path);
  const real = unlessAbsent(() => realpathSync(original));
  if (!real) return;
  const isLinkedOut = !isWithin(real, entry.root);
  const withOwn = isLinkedOut ? new Map([...relocation, [real, join(root, entry.path)]]) : relocation;
  const copying: Copying = {
    relocation: withOwn,
    rewrite: textRelocator(withOwn),
    isDependency: entry.kind === "dependency",
    redirect,
  };
  mkdirSync(dirname(target), { recursive: true });
  await copy(isLinkedOut ? real : original, target, copying);
}

async function copy(source: string, target: string, copying: Copying): Promise<void> {
  const original = lstatSync(source, { throwIfNoEntry: false });
  const existing = lstatSync(target, { throwIfNoEntry: false });
  try {
    if (original?.isDirectory()) await copyFolder(source, target, existing, copying);
    else if (original?.isSymbolicLink()) await copyLink(source, target, existing, copying);
    else if (original?.isFile()) copyFile(source, target, original, existing, copying);
  } catch (error) {
    // A container's volume may be closed to this user, and a running program's file may be gone by now.
    if (errorCode(error) !== "EACCES" && errorCode(error) !== "ENOENT") throw error;
  }
}

async function copyFolder(source: string, target: string, existing: Stats | undefined, copying: Copying) {
  // Lets timers run, so that the lock on the checkout stays fresh through a long copy.
  await setImmediate();
  const isInstalledBytecode = (name: string) => copying.isDependency && name === "__pycache__";
  const listed = readdirSync(source);
  // Cargo and others mark their caches so. uv marks an environment too.
  const isTaggedCache = listed.includes("CACHEDIR.TAG") && !listed.includes("pyvenv.cfg");
  const names = new Set(
    isTaggedCache ? [] : listed.filter((name) => isInstalledBytecode(name) || !isCache(join(source, name))),
  );
  if (existing?.isDirectory()) {
    openFolder(target, existing);
    for (const name of readdirSync(target)) if (!names.has(name)) remove(join(target, name));
  } else {
    if (existing) remove(target);
    mkdirSync(target);
  }
  for (const name of names) await copy(join(source, name), join(target, name), copying);
}

async function copyLink(source: string, target: string, existing: Stats | undefined, copying: Copying) {
  const wanted = await linkTextInCopy(source, copying);
  if (wanted === undefined) {
    // Links in there that lead back into it stay links, or a ring of them would be copied without end.
    const real = realpathSync(source);
    return copy(real, target, { ...copying, relocation: new Map([...copying.relocation, [real, target]]) });
  }
  if (existing?.isSymbolicLink() && readlinkSync(target) === wanted) return;
  if (existing) remove(target);
  symlinkSync(wanted, target);
}

/** Undefined for a link out of the person's data, which is replaced by a copy of what it leads to. */
async function linkTextInCopy(link: string, { relocation, isDependency, redirect }: Copying) {
  const text = readlinkSync(link);
  const destination = resolve(dirname(link), text);
  const inCopy = relocatePath(destination, relocation);
  if (inCopy) {
    const folderInCopy = relocatePath(dirname(link), relocation);
    return folderInCopy && !isAbsolute(text) ? relative(folderInCopy, inCopy) || "." : inCopy;
  }
  if (!isDependency) return undefined;
  return redirect ? redirect(destination) : destination;
}

function copyFile(source: string, target: string, original: Stats, existing: Stats | undefined, copying: Copying) {
  // Python's bytecode goes by a dependency's own date. Generated files are dated far back, so that make renews them.
  const modifiedMs = copying.isDependency ? original.mtimeMs : original.mtimeMs / 2;
  const isCurrent =
    existing?.mode === original.mode &&
    Math.abs(existing.mtimeMs - modifiedMs) < 1 &&
    existing.ctimeMs > original.ctimeMs;
  if (isCurrent) return;
  if (existing) remove(target);
  const text = rewrittenText(source, original, copying);
  if (text === undefined) copyFileSync(source, target, constants.COPYFILE_FICLONE);
  else writeFileSync(target, text, { mode: original.mode });
  utimesSync(target, modifiedMs / 1000, modifiedMs / 1000);
}

/** The file's text with the old root replaced. Undefined if it does not name that. */
function rewrittenText(source: string, { size }: Stats, { rewrite }: Copying): string | undefined {
  if (size > LARGEST_REWRITTEN_BYTES || PUBLISHED_CODE.test(source)) return undefined;
  const bytes = readFileSync(source);
  if (bytes.includes(0) || !isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  const rewritten = rewrite(text);
  return rewritten === text ? undefined : rewritten;
}

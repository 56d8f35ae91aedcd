import {
  closeSync,
  existsSync,
  fstatSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { BadInput, errorCode } from "./errors.ts";

const ABSENT = new Set(["ENOENT", "ENOTDIR", "ENAMETOOLONG", "EISDIR"]);
const MAX_DOCUMENT_BYTES = 1024 * 1024;

export function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (ABSENT.has(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

export const readIfPresent = (file: string): string | undefined => unlessAbsent(() => readFileSync(file, "utf8"));

/** The bytes from `offset` to the end. None if the file is absent. */
export function readFrom(file: string, offset: number): Buffer {
  const descriptor = unlessAbsent(() => openSync(file, "r"));
  if (descriptor === undefined) return Buffer.alloc(0);
  try {
    const buffer = Buffer.allocUnsafe(Math.max(0, fstatSync(descriptor).size - offset));
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
  } finally {
    closeSync(descriptor);
  }
}

export const listFolder = (folder: string): string[] => unlessAbsent(() => readdirSync(folder)) ?? [];

export const pathsIn = (folder: string): string[] => listFolder(folder).map((name) => join(folder, name));

/** Milliseconds since the file was last written, and none if it is absent. */
export const ageOf = (file: string): number =>
  Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());

/** Reads a file that a person wrote; `label` is how messages name it. */
export function readTextFile(file: string, label: string): string | undefined {
  const stats = unlessAbsent(() => statSync(file, { throwIfNoEntry: false }));
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_DOCUMENT_BYTES) throw new BadInput(`${label} is over the limit of 1 MB.`, "shorten it.");
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput(`${label} is not UTF-8 text.`, "save it again as UTF-8.");
  }
}

/** A name beside `file` that no other writer has. A process id would not do: each sandbox counts its own from 1. */
export const draftOf = (file: string): string => `${file}.${Math.floor(Math.random() * 1e15)}.tmp`;

/** Readers see the old content or the new, never a part. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = draftOf(file);
  try {
    writeFileSync(draft, content);
    renameSync(draft, file);
  } catch (error) {
    // A full disk leaves half a draft, which a later commit would take in.
    if (existsSync(draft)) rmSync(draft);
    throw error;
  }
}

/** Creates `file` whole. False if it exists. */
export function createAtomically(file: string, content: string): boolean {
  const draft = draftOf(file);
  writeAtomically(draft, content);
  try {
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Undefined if `text` is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

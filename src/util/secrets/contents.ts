/** Of a file, and of all that is packed in it. Scanning more would hold a command up for too long. */
export const LARGEST_SCANNED_MB = 50;
export const LARGEST_SCANNED_BYTES = LARGEST_SCANNED_MB * 1024 * 1024;

/** `binary` text was picked out of other bytes. `packed` is the same, from inside an archive. */
export type Form = "text" | "binary" | "packed";

/** All that can be read in a file. Each text keeps the file's line breaks. `isWhole` is false if some stays packed. */
export type Contents = { texts: string[]; form: Form; isWhole: boolean };

const GZIP = "\x1f\x8b\x08";
const ZIP_ENTRY = "PK\x03\x04";
/** xz, bzip2, zstd, LZ4, 7-Zip and RAR. */
const OTHER_ARCHIVES = ["\xfd7zXZ\0", "BZh", "\x28\xb5\x2f\xfd", "\x04\x22\x4d\x18", "7z\xbc\xaf", "Rar!\x1a"];
const TAR_BLOCK = 512;
/** Where fields lie in the header of a tar file's entry, and of a zip file's. */
const TAR_HEADER = { size: 124, sizeEnd: 136, magic: 257 };
const ZIP_HEADER = { flags: 6, method: 8, packedSize: 18, nameLength: 26, extraLength: 28, end: 30 };
const ZIP_STORED = 0;
const ZIP_DEFLATED = 8;
const DEEPEST_ARCHIVE = 3;

// A byte a character, as in ASCII and UTF-8, and two or four, as in UTF-16 and UTF-32 of either byte order.
const NARROW_STRINGS = /[\t\r -~]{8}[\t\r -~]*|\n/g;
const WIDE_STRINGS = /(?:[\t\r -~]\0{1,3}){7,100000}[\t\r -~]?|\n/g;

const startsWith = (bytes: Buffer, magic: string) => bytes.toString("latin1", 0, magic.length) === magic;

const isOtherArchive = (bytes: Buffer) => OTHER_ARCHIVES.some((magic) => startsWith(bytes, magic));

function stringsIn(bytes: Buffer): string[] {
  const text = bytes.toString("latin1");
  return [NARROW_STRINGS, WIDE_STRINGS].map((strings) => (text.match(strings) ?? []).join(" ").replaceAll("\0", ""));
}

/** What git's attributes call the file makes no difference. */
export function contentsOf(bytes: Buffer): Contents {
  const { files, isWhole } = unpack(bytes);
  if (files.length > 1) return { texts: files.flatMap(stringsIn), form: "packed", isWhole };
  if (bytes.includes(0)) return { texts: stringsIn(bytes), form: "binary", isWhole };
  return { texts: [bytes.toString()], form: "text", isWhole };
}

/** The file itself, and every file in it if it is a gzip, zip or tar archive. */
function unpack(outermost: Buffer): { files: Buffer[]; isWhole: boolean } {
  const files: Buffer[] = [];
  let room = LARGEST_SCANNED_BYTES;
  let isWhole = true;
  const visit = (bytes: Buffer, depth: number) => {
    files.push(bytes);
    if (isOtherArchive(bytes)) isWhole = false;
    for (const inner of archivesInTar(bytes)) visit(inner, depth);
    for (const entry of entriesOf(bytes)) {
      const inner = isWhole && depth < DEEPEST_ARCHIVE ? inflate(entry, room) : undefined;
      if (inner) {
        room -= inner.length;
        visit(inner, depth + 1);
      } else isWhole = false;
    }
  };
  visit(outermost, 0);
  return { files, isWhole };
}

/** Its other files are stored as they are, and so are read with the archive's own bytes. */
function archivesInTar(bytes: Buffer): Buffer[] {
  const archives: Buffer[] = [];
  let at = 0;
  while (startsWith(bytes.subarray(at + TAR_HEADER.magic), "ustar")) {
    const size = Number.parseInt(bytes.toString("latin1", at + TAR_HEADER.size, at + TAR_HEADER.sizeEnd), 8) || 0;
    const file = bytes.subarray(at + TAR_BLOCK, at + TAR_BLOCK + size);
    if ([GZIP, ZIP_ENTRY, ...OTHER_ARCHIVES].some((magic) => startsWith(file, magic))) archives.push(file);
    at += TAR_BLOCK * (1 + Math.ceil(Math.max(0, size) / TAR_BLOCK));
  }
  return archives;
}

/** `bytes` may run on past the entry's end, which its own stream marks. */
type Entry = { bytes: Buffer; method: "gzip" | "deflate" | "other" };

function entriesOf(bytes: Buffer): Entry[] {
  if (startsWith(bytes, GZIP)) return [{ bytes, method: "gzip" }];
  if (!startsWith(bytes, ZIP_ENTRY)) return [];
  const entries: Entry[] = [];
  let at = 0;
  while (at >= 0 && at + ZIP_HEADER.end < bytes.length) {
    const entry = zipEntry(bytes.subarray(at));
    if (entry) entries.push(entry);
    at = bytes.indexOf(ZIP_ENTRY, at + 1, "latin1");
  }
  return entries;
}

/** Undefined for a plain file that is stored as it is, and so is read with the archive's own bytes. */
function zipEntry(header: Buffer): Entry | undefined {
  const isEncrypted = header.readUInt16LE(ZIP_HEADER.flags) % 2 === 1;
  const method = header.readUInt16LE(ZIP_HEADER.method);
  const start =
    ZIP_HEADER.end + header.readUInt16LE(ZIP_HEADER.nameLength) + header.readUInt16LE(ZIP_HEADER.extraLength);
  const bytes = header.subarray(start);
  if (isEncrypted) return { bytes, method: "other" };
  if (method === ZIP_DEFLATED) return { bytes, method: "deflate" };
  if (method !== ZIP_STORED || isOtherArchive(bytes)) return { bytes, method: "other" };
  if (!startsWith(bytes, GZIP)) return undefined;
  return { bytes: bytes.subarray(0, header.readUInt32LE(ZIP_HEADER.packedSize)), method: "gzip" };
}

function inflate({ bytes, method }: Entry, maxOutputLength: number): Buffer | undefined {
  if (method === "other") return undefined;
  const { gunzipSync, inflateRawSync } = process.getBuiltinModule("node:zlib");
  try {
    return (method === "gzip" ? gunzipSync : inflateRawSync)(bytes, { maxOutputLength });
  } catch {
    return undefined;
  }
}

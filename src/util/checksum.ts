// Pawl ends the JSON that it writes with a checksum, so that it can read that back without loading a schema.
// The checksum is spelled in spaces and tabs. So a record stays plain JSON, and one can be appended to a file that
// another process may be replacing. It detects damage, not forgery.
import { crc32 } from "node:zlib";
import { version } from "../../package.json";

const BITS = 32;

/** It covers the release, since another release may give the same kind of record another shape. */
export function checksumOf(kind: string, text: string): string {
  const bits = crc32(text, crc32(`${version} ${kind}`)).toString(2);
  return bits.padStart(BITS, "0").replaceAll("0", " ").replaceAll("1", "\t");
}

export const endsInChecksum = (kind: string, text: string): boolean =>
  text.endsWith(checksumOf(kind, text.slice(0, -BITS)));

// Pawl ends the JSON that it writes with a checksum, so that it can read that back without loading a schema.
// The checksum is spelled in spaces and tabs. So a record stays plain JSON, and one can be appended to a file that
// another process may be replacing. It detects damage, not forgery.
import { version } from "../../package.json";

const BITS = 32;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The FNV-1a hash. Loading node:zlib or node:crypto for one would add 2 ms to every tool call. */
function hashOf(text: string): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash >>> 0;
}

/** It covers the release, since another release may give the same kind of record another shape. */
export function checksumOf(kind: string, text: string): string {
  const bits = hashOf(`${version} ${kind} ${text}`).toString(2);
  return bits.padStart(BITS, "0").replaceAll("0", " ").replaceAll("1", "\t");
}

export const endsInChecksum = (kind: string, text: string): boolean =>
  text.endsWith(checksumOf(kind, text.slice(0, -BITS)));

import { isUtf8 } from "node:buffer";

/** Long enough to hold the shortest token. It may be wrapped, as `base64` writes it. */
const BASE64_RUN = /[A-Za-z0-9+/]{26}[A-Za-z0-9+/]*(?:\r?\n *[A-Za-z0-9+/]+(?=={0,2}\r?$))*={0,2}/gm;

/** The text that `text` holds as base64, as in a Kubernetes secret, each with the place of its encoded form. */
export function decodedIn(text: string): { decoded: string; start: number; end: number }[] {
  return [...text.matchAll(BASE64_RUN)].flatMap(({ 0: run, index }) => {
    const bytes = Buffer.from(run, "base64");
    const isText = isUtf8(bytes) && !bytes.includes(0);
    return isText ? { decoded: bytes.toString(), start: index, end: index + run.length } : [];
  });
}

import { isAbsolute, relative, sep } from "node:path";

/** `path` relative to `root`, with forward slashes. */
export const localPath = (root: string, path: string): string =>
  (isAbsolute(path) ? relative(root, path) : path).split(sep).join("/");

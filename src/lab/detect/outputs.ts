import { join, posix } from "node:path";
import { type Repository, realPath } from "../../git/locate.ts";
import { joinNul, splitNul, tryGit } from "../../git/run.ts";
import { readBlobs } from "../../git/trees.ts";
import type { Package } from "./workspace.ts";

/** A tree, and the folder whose files hold it. */
export type TreeOnDisk = { repo: Repository; root: string; tree: string };

const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

/** The files that a package offers to others, from the repository's root. */
export const entryPoints = ({ folder, manifest }: Package): string[] =>
  stringsIn([manifest.exports, manifest.main, manifest.module, manifest.bin, manifest.types]).map((path) =>
    posix.join(folder, path),
  );

/** Where builds usually write, though no manifest may say so. */
export const usualOutputs = ({ folder }: Package): string[] =>
  ["dist", "build", "lib", "out"].map((name) => posix.join(folder, name));

/** A wildcard, or a folder that cannot be a build's own. */
const ENDS_PLAIN_PATH = /[*{]|^(\.\.?|node_modules)$/;

/** `a/b/*.js` gives `a` and `a/b`. */
function leadingPaths(glob: string): string[] {
  const segments = glob.split("/").filter(Boolean);
  const end = segments.findIndex((segment) => ENDS_PLAIN_PATH.test(segment));
  return segments.slice(0, end < 0 ? undefined : end).map((_, index) => segments.slice(0, index + 1).join("/"));
}

/** For each of `globs` that git ignores, gives the outermost ignored path that holds it. They need not exist yet. */
export function findIgnored({ repo, root, tree }: TreeOnDisk, globs: string[]): (glob: string) => string | undefined {
  // Git refuses the whole question if one path leads through a link.
  const paths = [...new Set(globs.flatMap(leadingPaths))].filter(
    (path) => realPath(join(root, path)) === join(realPath(root), path),
  );
  if (paths.length === 0) return () => undefined;
  // With a slash, a path also matches the patterns that are only for folders.
  const input = joinNul(paths.map((path) => `./${path}/`));
  const answer = tryGit({ ...repo, root }, ["check-ignore", "--no-index", "-z", "--stdin"], { input }) ?? "";
  const matched = splitNul(answer).map((path) => path.slice(2, -1));
  // A path that is committed is no build output, whatever .gitignore says.
  const inTree = matched.map((path) => `${tree}:${path}`);
  const committed = readBlobs(repo, inTree);
  const ignored = new Set(matched.filter((_, index) => committed[index]?.length === 0));
  return (glob) => leadingPaths(glob).find((path) => ignored.has(path));
}

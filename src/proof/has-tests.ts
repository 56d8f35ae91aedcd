import { listTree, readBlobs } from "../git/trees.ts";
import { isTestFile } from "../ticket/config/paths.ts";
import type { Project } from "../workspace/files/project.ts";

const COMMENT_LINE = /^\s*(#|\/\/).*/gm;
/** In any language a test has a call, a block or a definition. */
const MORE_THAN_IMPORTS = /[({]|\b(do|def)\b/;

/** Whether `revision` holds a test. Django and Rails generate test files with only imports and comments. */
export function hasTests({ repo, config }: Project, revision: string): boolean {
  const files = listTree(repo, revision).filter(({ path }) => isTestFile(path, config));
  const objects = files.map(({ path }) => `${revision}:${path}`);
  return readBlobs(repo, objects).some((text) => MORE_THAN_IMPORTS.test(`${text}`.replace(COMMENT_LINE, "")));
}

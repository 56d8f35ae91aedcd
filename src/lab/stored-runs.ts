import { digest } from "../base/digest.ts";
import type { Suite } from "../config/config.ts";
import { matchesAny } from "../config/paths.ts";
import type { Project } from "../config/project.ts";
import { listTree } from "../git/trees.ts";
import { readCached, saveCached } from "../store/results.ts";
import type { SuiteResult } from "./runners/result.ts";

/** Whole runs of the working files, kept in `folder` by their content. */
export function storedRuns({ repo, config }: Project, folder: string) {
  const keyOf = ({ name, command, cwd, report, inputs }: Suite, tree: string) => {
    const content = inputs ? digest(listTree(repo, tree).filter(({ path }) => matchesAny(path, inputs))) : tree;
    return [name, command, cwd, report, config.test.build, content];
  };
  return {
    read: (suite: Suite, tree: string) => readCached<SuiteResult>(folder, keyOf(suite, tree)),
    save: (suite: Suite, tree: string, result: SuiteResult) => saveCached(folder, keyOf(suite, tree), result),
  };
}

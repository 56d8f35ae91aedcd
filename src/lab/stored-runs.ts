import { listTree } from "../git/trees.ts";
import { readCached, saveCached } from "../ledger/results.ts";
import type { Suite } from "../ticket/config/config.ts";
import { matchesAny } from "../ticket/config/globs.ts";
import { digest } from "../util/digest.ts";
import type { TreeId } from "../util/ids.ts";
import type { Project } from "../workspace/files/project.ts";
import type { WorkingRunOptions } from "./lab.ts";
import { combine, type SuiteRun } from "./suites.ts";
import type { Surroundings } from "./surroundings.ts";

/** Whole runs of the working files, kept in `folder` by their content and their surroundings. */
export function storedRuns({ repo, config }: Project, folder: string, surroundings: Surroundings) {
  const keyOf = ({ name, command, cwd, report, inputs }: Suite, tree: TreeId) => {
    const content = inputs ? digest(listTree(repo, tree).filter(({ path }) => matchesAny(path, inputs))) : tree;
    return [name, command, cwd, report, config.test.build, content, surroundings.version()];
  };
  return {
    /** The runs of `tree` that will do, for as many of `suites` as have one. */
    find: (suites: Suite[], tree: TreeId, reuses: WorkingRunOptions["reuses"]): SuiteRun[] =>
      suites.flatMap((suite) => {
        const found = readCached("suiteResult", folder, keyOf(suite, tree));
        if (!found) return [];
        const run = { suite, result: found.result, reused: true };
        return reuses(combine([run]), found.at) ? [run] : [];
      }),
    save: ({ suite, result }: SuiteRun, tree: TreeId) => saveCached("suiteResult", folder, keyOf(suite, tree), result),
  };
}

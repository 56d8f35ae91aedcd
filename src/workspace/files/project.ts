import { fingerprint, withoutExcluded } from "../../git/fingerprint.ts";
import type { Repository } from "../../git/locate.ts";
import { diffTrees, type TreeChange } from "../../git/trees.ts";
import type { Config } from "../../ticket/config/config.ts";
import { classify, exclusions, type PathKind } from "../../ticket/config/paths.ts";
import type { TreeId } from "../../util/ids.ts";
import { readChanges, type Work } from "./persons-files.ts";

/** A repository, the config that says what its files are, and the work that is under way in it. */
export type Project = { repo: Repository; config: Config; work?: Work | undefined };

export type FileChange = TreeChange & { kind: PathKind };

/** What differs between two commits or fingerprints, documents aside. */
export function changesBetween({ repo, config }: Project, from: string, to: string): FileChange[] {
  const excluded = exclusions(config);
  return diffTrees(repo, from, to)
    .filter(({ path }) => !excluded.matches(path))
    .map((change) => ({ ...change, kind: classify(change.path, config) }));
}

/** The fingerprint of the working files, less those that are left alone. */
export const workingContent = (project: Project): TreeId =>
  fingerprint(project.repo, exclusions(project.config), readChanges(project));

/** The fingerprint that the working files would have if they held `revision`. */
export const contentOf = ({ repo, config }: Project, revision: string): TreeId =>
  withoutExcluded(repo, revision, exclusions(config));

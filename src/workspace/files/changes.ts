import { fingerprint, withoutExcluded } from "../../git/fingerprint.ts";
import type { TreeChange } from "../../git/trees.ts";
import { diffTrees } from "../../git/trees.ts";
import type { PathKind } from "../../ticket/config/paths.ts";
import { classify, exclusions } from "../../ticket/config/paths.ts";
import type { TreeId } from "../../util/ids.ts";
import { readChanges } from "./persons-files.ts";
import type { Project } from "./project.ts";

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

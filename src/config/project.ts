import { fingerprint, withoutExcluded } from "../git/fingerprint.ts";
import type { Repository } from "../git/locate.ts";
import { diffTrees, type TreeChange } from "../git/trees.ts";
import type { Config } from "./config.ts";
import { classify, exclusions, type PathKind } from "./paths.ts";

/** A repository, and the config that says what its files are. */
export type Project = { repo: Repository; config: Config };

export type FileChange = TreeChange & { kind: PathKind };

/** What differs between two commits or fingerprints, artifacts aside. */
export function changesBetween({ repo, config }: Project, from: string, to: string): FileChange[] {
  const excluded = exclusions(config);
  return diffTrees(repo, from, to)
    .filter(({ path }) => !excluded.matches(path))
    .map((change) => ({ ...change, kind: classify(change.path, config) }));
}

export const workingContent = ({ repo, config }: Project): string => fingerprint(repo, exclusions(config));

/** The fingerprint that the working files would have if they held `revision`. */
export const contentOf = ({ repo, config }: Project, revision: string): string =>
  withoutExcluded(repo, revision, exclusions(config));

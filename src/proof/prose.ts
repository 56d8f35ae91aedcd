import { posix } from "node:path";
import { snapshotEnv } from "../git/objects.ts";
import { splitNul, tryGit } from "../git/run.ts";
import { isInClientFolder, isInstructionsFile } from "../host/conventions/folders.ts";
import { DEFAULT_PATHS } from "../ticket/config/default-paths.ts";
import { matchesAny } from "../ticket/config/globs.ts";
import { classify } from "../ticket/config/paths.ts";
import type { Project } from "../workspace/files/project.ts";

const DOCUMENTATION = /^[^/]+$|(^|\/)(docs?|documentation|\.[^/]+)\/|(^|\/)(README|CHANGE|CONTRIBUTING|AGENTS)[^/]*$/i;
/** With it, pytest runs the examples in any document. */
const RUNS_DOCUMENTS = "--doctest-glob";

const isDocumentation = (path: string) => DOCUMENTATION.test(path) || isInstructionsFile(path);

/** Whether a test may see one of `paths`, which are prose: a template among the code, or a file that the code names. */
export function mayBeRead({ repo, config }: Project, tree: string, paths: string[]): boolean {
  const prose = paths.filter((path) => !isInClientFolder(path) && !path.startsWith(`${config.paths.work}/`));
  if (prose.length === 0) return false;
  if (prose.some((path) => matchesAny(path, DEFAULT_PATHS.free) && !isDocumentation(path))) return true;
  const filesWith = (words: string[]) => {
    const options = { env: snapshotEnv(repo), input: words.join("\n") };
    const found = tryGit(repo, ["grep", "-lzIF", "-f", "-", tree], options) ?? "";
    return splitNul(found).map((name) => classify(name.slice(tree.length + 1), config));
  };
  // Manifests name the README only to publish it.
  if (filesWith(prose.map((path) => posix.basename(path))).some((kind) => kind === "test" || kind === "source"))
    return true;
  return filesWith([RUNS_DOCUMENTS]).includes("support");
}

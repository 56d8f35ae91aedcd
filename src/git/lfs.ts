import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { pathsIn } from "../util/files.ts";
import type { Repository } from "./locate.ts";

// Git LFS stores every version of a file that git looks at. Those that only Pawl asked about belong in Pawl's folder,
// where they can be collected and `git lfs prune` does not reach.

export const lfsStore = (repo: Repository, ...inside: string[]) => join(repo.commonDir, "pawl", "lfs", ...inside);

/** For git commands that read working files into a snapshot. Never for one that stages or commits them. */
export function ownLfsEnv(repo: Repository): NodeJS.ProcessEnv {
  const count = Number(repo.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: `${count + 1}`,
    [`GIT_CONFIG_KEY_${count}`]: "lfs.storage",
    [`GIT_CONFIG_VALUE_${count}`]: lfsStore(repo),
  };
}

/** Each stored version, with the objects that stand for it in a tree. */
export function storedLfsFiles(repo: Repository): { file: string; objects: () => string[] }[] {
  const files = pathsIn(lfsStore(repo, "objects")).flatMap(pathsIn).flatMap(pathsIn);
  return files.map((file) => ({ file, objects: () => pointerIds(file) }));
}

/** The ids of the file's pointer, in either of git's hashes. */
function pointerIds(file: string): string[] {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${basename(file)}\nsize ${statSync(file).size}\n`;
  const { createHash } = process.getBuiltinModule("node:crypto");
  return ["sha1", "sha256"].map((hash) => createHash(hash).update(`blob ${pointer.length}\0${pointer}`).digest("hex"));
}

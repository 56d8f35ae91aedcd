import { existsSync } from "node:fs";
import { join } from "node:path";
import { locateRepository, type Repository } from "./locate.ts";
import { snapshotEnv } from "./objects.ts";
import { git, splitNul, tryGit } from "./run.ts";

export type Submodule = { name: string; path: string; commit: string };

const NAME_AND_PATH = /^submodule\.(.*)\.path\n(.*)$/s;
const LISTED_COMMIT = /^160000 commit (\w+)/;

/** The submodules that `tree` records. `snapshots` is needed only where it is a fingerprint. */
export function submodulesIn(repo: Repository, tree: string, snapshots: NodeJS.ProcessEnv = {}): Submodule[] {
  const env = { ...snapshots, GIT_LITERAL_PATHSPECS: "1" };
  const query = ["config", "-z", "--blob", `${tree}:.gitmodules`, "--get-regexp", "^submodule\\..*\\.path$"];
  return splitNul(tryGit(repo, query, { env }) ?? "").flatMap((setting) => {
    const [, name = "", path = ""] = setting.match(NAME_AND_PATH) ?? [];
    const commit = tryGit(repo, ["ls-tree", tree, "--", path], { env })?.match(LISTED_COMMIT)?.[1];
    return commit ? [{ name, path, commit }] : [];
  });
}

/** The submodule as a repository of its own, if it is checked out. */
export function openSubmodule({ root, env }: Repository, path: string): Repository | undefined {
  return existsSync(join(root, path, ".git")) ? locateRepository(join(root, path), env) : undefined;
}

/** Submodules with changes inside them, which no commit of this repository can hold. */
export function dirtySubmodules(repo: Repository, tree: string): string[] {
  if (!existsSync(join(repo.root, ".gitmodules"))) return [];
  return submodulesIn(repo, tree, snapshotEnv(repo)).flatMap(({ path }) => {
    const submodule = openSubmodule(repo, path);
    return submodule && git(submodule, ["status", "--porcelain"]) !== "" ? path : [];
  });
}

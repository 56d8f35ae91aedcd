import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Repository } from "../../git/locate.ts";
import { git, joinNul, splitNul, tryGit } from "../../git/run.ts";
import { slowGit } from "../../git/slow.ts";
import { Refusal } from "../../util/errors.ts";
import { listFolder, readIfPresent } from "../../util/files.ts";
import { lastLines } from "../../util/text.ts";
import { ancestorsOf } from "./ignored.ts";
import { remove } from "./remove.ts";

const COULD_NOT_REMOVE = /^warning: unable to (unlink|rmdir) .*Permission denied/m;

/** A copy at `root` of trees of `repo`. */
export type TrackedCopy = {
  repo: Repository;
  root: string;
  /** Kept outside `root`, where no test can change it. */
  index: string;
  /** Points git at Pawl's snapshots. A submodule has none. */
  snapshots: NodeJS.ProcessEnv;
};

/** Settings of the person's that are about their own working files. */
const SETTINGS = [
  "core.sparseCheckout=false",
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.trustctime=true",
  "core.checkStat=default",
  "core.fsync=none",
  `core.hooksPath=${devNull}`,
  "submodule.recurse=false",
].flatMap((setting) => ["-c", setting]);

/** Git runs as the repository, so that its filters and attributes apply, but on the copy's files and index. */
const argumentsFor = ({ root }: TrackedCopy, command: string) => [
  ...SETTINGS,
  `--work-tree=${root}`,
  ...command.split(" "),
];
const environmentFor = ({ snapshots, index }: TrackedCopy) => ({ ...snapshots, GIT_INDEX_FILE: index });

/** Writes the files that differ from `tree`, whether the last tree or the last run made them differ. */
export async function writeTree(copy: TrackedCopy, tree: string): Promise<void> {
  // Only a killed run can have left it, since the caller holds the lab's lock.
  remove(`${copy.index}.lock`);
  const { ok, output } = await slowGit(copy.repo, argumentsFor(copy, `read-tree --reset -u ${tree}`), "", {
    ...environmentFor(copy),
    LANGUAGE: "en",
  });
  // A file that git cannot remove gets only a warning.
  if (!ok || COULD_NOT_REMOVE.test(output)) {
    const reason = `git could not write the lab's checkout:\n${lastLines(output, 10)}`;
    throw new Refusal(reason, "fix what git reports, then run the command again.");
  }
  copyFileSync(copy.index, join(copy.root, ".git", "index"));
}

/** The paths of the symbolic links in the tree that was last written. */
export function listLinks(copy: TrackedCopy): string[] {
  const entries = git(copy.repo, argumentsFor(copy, "ls-files -z --stage"), { env: environmentFor(copy) });
  return splitNul(entries)
    .filter((entry) => entry.startsWith("120000 "))
    .map((entry) => entry.slice(entry.indexOf("\t") + 1));
}

/** Has the copy's own repository take `paths` to be as they are in the tree, until the next is written. */
export function hideFromGit({ repo, root }: TrackedCopy, paths: string[]): void {
  if (paths.length === 0) return;
  git({ ...repo, root }, ["update-index", "--skip-worktree", "-z", "--stdin"], { input: joinNul(paths) });
}

/** Removes every untracked file, but for `kept`. */
export function removeLeftovers(copy: TrackedCopy, kept: string[]): void {
  const keep = new Set(kept);
  const holdsKept = new Set(kept.flatMap(ancestorsOf));
  const clear = (path: string) => {
    if (keep.has(path)) return;
    if (!holdsKept.has(path)) return remove(join(copy.root, path));
    for (const name of listFolder(join(copy.root, path))) clear(`${path}/${name}`);
  };
  const untracked = git(copy.repo, argumentsFor(copy, "ls-files -z --others --directory"), {
    env: environmentFor(copy),
  });
  for (const path of splitNul(untracked)) clear(path.replace(/\/$/, ""));
}

/** Gives the copy a repository of its own, which reads the person's history and can change none of it. */
export function shareHistory({ repo, root, snapshots }: TrackedCopy, head: string | undefined): void {
  const gitDir = join(root, ".git");
  const facts = ["rev-parse", "--show-object-format", "--path-format=absolute", "--git-common-dir"];
  const [format, commonDir = ""] = git(repo, facts).split("\n");
  remove(gitDir);
  mkdirSync(root, { recursive: true });
  const own = { ...repo, root };
  git(own, ["init", "--quiet", "--template=", `--object-format=${format}`], {
    env: { GIT_DEFAULT_REF_FORMAT: "files" },
  });
  const stores = [join(commonDir, "objects"), snapshots.GIT_OBJECT_DIRECTORY].filter(Boolean);
  writeFileSync(join(gitDir, "objects/info/alternates"), `${stores.join("\n")}\n`);
  const refs = git(repo, [
    "for-each-ref",
    "--format=%(objectname) %(refname)",
    "refs/heads",
    "refs/tags",
    "refs/remotes",
  ]);
  // Git needs no header, but the .NET SDK reads the file itself and does.
  if (refs) writeFileSync(join(gitDir, "packed-refs"), `# pack-refs with: sorted \n${refs}\n`);
  if (head) writeFileSync(join(gitDir, "HEAD"), `${head}\n`);
  mkdirSync(join(gitDir, "info"), { recursive: true });
  for (const name of ["shallow", "info/exclude"]) {
    if (existsSync(join(commonDir, name)))
      writeFileSync(join(gitDir, name), readIfPresent(join(commonDir, name)) ?? "");
  }
  const origin = tryGit(repo, ["config", "remote.origin.url"]);
  if (!origin) return;
  git(own, ["config", "remote.origin.url", origin]);
  git(own, ["config", "remote.origin.pushurl", devNull]);
}

import { existsSync, lstatSync, mkdirSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "../git/locate.ts";
import { resolveCommit } from "../git/refs.ts";
import { git, tryGit } from "../git/run.ts";
import { slowGit } from "../git/slow.ts";
import { ignoredAmong } from "../git/status.ts";
import { openSubmodule, submodulesIn } from "../git/submodules.ts";
import { Refusal } from "../util/errors.ts";
import { listFolder, readIfPresent, writeAtomically } from "../util/files.ts";
import { lastLines } from "../util/text.ts";
import type { Project } from "../workspace/files/project.ts";
import { copyEntry } from "./checkout/copy.ts";
import { type IgnoredEntry, isCache, listIgnored } from "./checkout/ignored.ts";
import { remove } from "./checkout/remove.ts";

const IGNORES_EVERYTHING = /^\*$/m;

/** Inside the worktree, since a rename cannot cross file systems. */
const DRAFTS = ".pawl-supply";

/**
 * Gives a linked worktree its own copy of what the main checkout has installed and it lacks. Nothing that the worktree
 * has is replaced. `kinds` adds "data" for a worker, which needs ignored settings and generated code too.
 */
export async function supplyWorktree(project: Project, main: Repository, kinds: IgnoredEntry["kind"][]): Promise<void> {
  const { repo, config } = project;
  if (main.root === repo.root) return;
  await supplySubmodules(repo, main);
  const lacking = listIgnored({ repo: main, config }).filter(
    ({ path, kind }) => kinds.includes(kind) && isLacking(join(repo.root, path), kind),
  );
  const relocation = new Map([main.root, repo.root].map((from) => [from, repo.root]));
  for (const entry of stillIgnored(repo, lacking)) {
    // An interrupted copy must not pass for an installed one.
    const draft = join(repo.root, DRAFTS, "copy");
    const target = join(repo.root, entry.path);
    writeAtomically(join(repo.root, DRAFTS, ".gitignore"), "*\n");
    await copyEntry(entry, repo.root, relocation, { target: draft });
    if (lstatSync(draft, { throwIfNoEntry: false })) {
      remove(target);
      mkdirSync(dirname(target), { recursive: true });
      renameSync(draft, target);
    }
    remove(join(repo.root, DRAFTS));
  }
}

function isLacking(path: string, kind: IgnoredEntry["kind"]): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })) return kind === "data" || existsSync(dirname(path));
  return path.endsWith("node_modules") && listFolder(path).every((name) => isCache(`${path}/${name}`));
}

/** The worktree's branch may have other ignore rules, and a copy must never turn up in a commit. */
function stillIgnored(repo: Repository, entries: IgnoredEntry[]): IgnoredEntry[] {
  if (entries.length === 0) return [];
  const spelling = ({ root, path }: IgnoredEntry) =>
    statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() ? `${path}/` : path;
  const ignored = new Set(ignoredAmong(repo, entries.map(spelling)));
  const ignoresItself = ({ root, path }: IgnoredEntry) =>
    IGNORES_EVERYTHING.test(readIfPresent(join(root, path, ".gitignore")) ?? "");
  return entries.filter(
    (entry) => ignored.has(spelling(entry)) || entry.path.endsWith("node_modules") || ignoresItself(entry),
  );
}

/** Clones each submodule from the main checkout's, so that no network is needed. */
async function supplySubmodules(repo: Repository, main: Repository): Promise<void> {
  if (!existsSync(join(repo.root, ".gitmodules"))) return;
  for (const { name, path, commit } of submodulesIn(repo, "HEAD")) {
    const source = openSubmodule(main, path);
    if (!source || openSubmodule(repo, path) || !resolveCommit(source, commit)) continue;
    const settings = [
      "protocol.file.allow=always",
      `submodule.${name}.url=${source.root}`,
      `submodule.${name}.active=true`,
    ];
    const update = [...settings.flatMap((setting) => ["-c", setting]), "submodule", "update", "--checkout", "--", path];
    const { ok, output } = await slowGit(repo, update);
    const clone = openSubmodule(repo, path);
    if (!ok || !clone) {
      const reason = `the submodule ${path} could not be checked out here:\n${lastLines(output, 8)}`;
      throw new Refusal(reason, "run `git submodule update --init --recursive`.");
    }
    const origin = tryGit(source, ["config", "remote.origin.url"]);
    if (origin) git(clone, ["config", "remote.origin.url", origin]);
    await supplySubmodules(clone, source);
  }
}

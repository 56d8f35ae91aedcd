import { existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Repository, realPath } from "../../git/locate.ts";
import { snapshotEnv } from "../../git/objects.ts";
import { resolveCommit } from "../../git/refs.ts";
import { tryGit } from "../../git/run.ts";
import { openSubmodule, submodulesIn } from "../../git/submodules.ts";
import { withLock } from "../../ledger/lock.ts";
import { digest } from "../../util/digest.ts";
import { Refusal } from "../../util/errors.ts";
import { listFolder } from "../../util/files.ts";
import { once } from "../../util/once.ts";
import { shellQuote } from "../../util/text.ts";
import type { Project } from "../../workspace/files/project.ts";
import { builtOutputs } from "../build.ts";
import { outsideVenvs, privateEnvironment } from "../environment.ts";
import { installingInto } from "../installs/prefix.ts";
import type { RunFolder } from "../run-context.ts";
import { copyEntry } from "./copy.ts";
import { removeUnusedLabs } from "./home.ts";
import { type IgnoredEntry, listIgnored } from "./ignored.ts";
import { LinkedDependencies } from "./linked-dependencies.ts";
import { CommittedLinks } from "./links.ts";
import { listNeighbours } from "./neighbours.ts";
import type { Relocation } from "./relocate.ts";
import { openFolders, remove } from "./remove.ts";
import { removeLeftovers, shareHistory, type TrackedCopy, writeTree } from "./tracked.ts";

/** Cargo's own checks make its folder safe to keep, and it is too slow to fill on every run. */
const CARGO_TARGET = "target";

/** The one checkout of a worktree in which any content but the working files runs. It is kept between commands. */
export class PrivateCheckout {
  readonly relocation: Relocation;
  readonly #project: Project;
  readonly #main: Repository;
  readonly #home: string;
  readonly #root: string;
  /** What is copied from outside the repository, each with the folder that it is copied into. */
  readonly #outside: { entry: IgnoredEntry; into: string }[];
  readonly #ignored = once(() => this.#listIgnored());
  readonly #env = once(() => {
    // What an earlier command installed may be older than what the person has now.
    const prefix = join(this.#home, "installs");
    remove(prefix);
    return installingInto(prefix, privateEnvironment(this.#project, this.#main, this.#root, this.relocation));
  });
  readonly #linkedDependencies: LinkedDependencies;
  readonly #links: CommittedLinks;
  #hasDependencies = false;

  /** `main` is the main checkout, which supplies what a worktree lacks. */
  constructor(project: Project, main: Repository, home: string) {
    this.#project = project;
    this.#main = main;
    this.#home = home;
    // Tools such as Docker Compose name things after the folder.
    this.#root = join(home, "files", basename(project.repo.root));
    const venvs = outsideVenvs(project, main).map((folder) => ({
      entry: { root: dirname(folder), path: basename(folder), kind: "dependency" as const },
      into: join(home, "environments", digest(folder).slice(0, 8)),
    }));
    this.#outside = [...listNeighbours(project).map((entry) => ({ entry, into: dirname(this.#root) })), ...venvs];
    const roots = [main.root, project.repo.root, ...spellingsThroughLinks(project.repo), this.#root];
    this.relocation = new Map([
      ...roots.map((root) => [root, this.#root] as const),
      ...this.#outside.map(({ entry, into }) => [join(entry.root, entry.path), join(into, entry.path)] as const),
    ]);
    this.#linkedDependencies = new LinkedDependencies(project.repo, join(home, "linked-dependencies"), this.relocation);
    this.#links = new CommittedLinks(join(home, "linked"), this.relocation, this.#linkedDependencies.redirect);
  }

  ignored(wanted: IgnoredEntry["kind"]): string[] {
    const paths = this.#ignored().flatMap(({ kind, path }) => (kind === wanted ? path : []));
    return wanted === "too-large" ? [...paths, ...this.#links.leftOut, ...this.#linkedDependencies.leftOut] : paths;
  }

  /** Calls `use` while the checkout holds `tree` and nothing that an earlier run left. */
  at<T>(tree: string, use: (runFolder: RunFolder) => Promise<T>): Promise<T> {
    return withLock(join(this.#home, "checkout"), async () => {
      const runFolder = {
        root: this.#root,
        env: this.#env(),
        isPrivate: true,
        notes: join(this.#home, "checkout-notes"),
      };
      await this.#moveTo(tree, runFolder).catch((error) => {
        // A run may have made a folder read-only. Looking for those costs too much to do before every move.
        if (!openFolders(this.#home)) throw error;
        return this.#moveTo(tree, runFolder);
      });
      return use(runFolder);
    });
  }

  #copy(entry: IgnoredEntry, into: string): Promise<void> {
    return copyEntry(entry, into, this.relocation, { redirect: this.#linkedDependencies.redirect });
  }

  #listIgnored(): IgnoredEntry[] {
    const { repo, config } = this.#project;
    const own = listIgnored(this.#project);
    if (this.#main.root === repo.root) return own;
    const isLacking = ({ path, kind }: IgnoredEntry) =>
      kind === "dependency" && !own.some((each) => each.path === path);
    return [...own, ...listIgnored({ repo: this.#main, config }).filter(isLacking)];
  }

  async #moveTo(tree: string, runFolder: RunFolder): Promise<void> {
    const { repo } = this.#project;
    const copy = { repo, root: this.#root, index: join(this.#home, "index"), snapshots: snapshotEnv(repo) };
    if (!this.#hasDependencies) {
      removeUnusedLabs(repo);
      shareHistory(copy, headOf(repo));
      for (const { entry, into } of this.#outside) await this.#copy(entry, into);
    }
    const ignored = this.#ignored();
    const copied = ignored.filter(({ kind }) => kind !== "too-large");
    const cargo = existsSync(join(this.#root, "Cargo.toml")) ? [CARGO_TARGET] : [];
    removeLeftovers(copy, [...copied.map(({ path }) => path), ...builtOutputs(runFolder), ...cargo]);
    for (const entry of ignored) {
      if (entry.kind === "too-large") makeEmptyFolder(entry, this.#root);
      // Dependencies are too many to compare before every run.
      else if (entry.kind === "data" || !this.#hasDependencies) await this.#copy(entry, this.#root);
    }
    await writeTree(copy, tree);
    await this.#links.redirectIntoLab(copy);
    await this.#writeSubmodules(copy, tree, this.#main);
    this.#hasDependencies = true;
  }

  /** `fallback` has the clones that the worktree lacks. */
  async #writeSubmodules(parent: TrackedCopy, tree: string, fallback: Repository): Promise<void> {
    if (!existsSync(join(parent.root, ".gitmodules"))) return;
    for (const { path, commit } of submodulesIn(parent.repo, tree, parent.snapshots)) {
      const root = join(parent.root, path);
      const clones = [openSubmodule(parent.repo, path), openSubmodule(fallback, path)].filter(
        (each) => each !== undefined,
      );
      const repo = clones.find((clone) => resolveCommit(clone, commit));
      if (!repo && clones.length > 0) {
        const reason = `the submodule ${path} lacks the commit ${commit.slice(0, 7)}, so the tests cannot run on it.`;
        throw new Refusal(reason, `run \`git -C ${shellQuote(path)} fetch origin ${commit}\`.`);
      }
      if (!repo) {
        for (const name of listFolder(root)) remove(join(root, name));
        continue;
      }
      const copy = { repo, root, index: `${parent.index}-${digest(path)}`, snapshots: {} };
      const ignored = listIgnored({ repo, config: this.#project.config }).filter(({ kind }) => kind !== "too-large");
      shareHistory(copy, commit);
      const kept = ignored.map((entry) => entry.path);
      removeLeftovers(copy, kept);
      for (const entry of ignored) await this.#copy(entry, root);
      await writeTree(copy, commit);
      await this.#links.redirectIntoLab(copy);
      await this.#writeSubmodules(copy, commit, clones.at(-1) ?? repo);
    }
  }
}

/** The root as the person's shell spells it, where they came through a link. Their settings may spell it so too. */
function spellingsThroughLinks({ root, env }: Repository): string[] {
  for (let folder = env.PWD ?? root; folder !== dirname(folder); folder = dirname(folder))
    if (realPath(folder) === root) return [folder];
  return [];
}

function headOf(repo: Repository): string | undefined {
  const branch = tryGit(repo, ["symbolic-ref", "--quiet", "HEAD"]);
  return branch ? `ref: ${branch}` : resolveCommit(repo, "HEAD");
}

/** Tests often need no more of a large folder than to write into it. */
function makeEmptyFolder(entry: IgnoredEntry, root: string): void {
  if (statSync(join(entry.root, entry.path), { throwIfNoEntry: false })?.isDirectory())
    mkdirSync(join(root, entry.path), { recursive: true });
}

import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { type Repository, repositoryPath } from "./locate.ts";
import { git, splitNul } from "./run.ts";
import { listTree, writeFiles } from "./trees.ts";

export type Checkout = { root: string; env: NodeJS.ProcessEnv };

// Build output and caches: a run must make its own, from the checkout's source, and leave the user's alone.
const REBUILT =
  /^(dist|build|out|target|obj|bin|lib|coverage|te?mp|logs?|__pycache__|\.(pawl|claude|gitignore|next|nuxt|turbo|gradle|tox|coverage)|.*cache|.*\.(log|pyc|tsbuildinfo))$/;

/** Lends `use` a temporary copy of `tree` that shares the worktree's installed dependencies and ignored settings. */
export async function inCheckout<T>(repo: Repository, tree: string, use: (at: Checkout) => Promise<T>): Promise<T> {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), "pawl-")));
  const root = join(parent, basename(repo.root));
  try {
    mkdirSync(root);
    writeFiles(repo, tree, root);
    git({ ...repo, root }, ["init", "--quiet"]);
    for (const path of sharedPaths(repo, tree)) share(repo, root, path);
    // In a shared target folder, cargo would later take the checkout's binaries for the worktree's.
    const own = { PYTHONPATH: pythonPath(repo, root, tree), CARGO_TARGET_DIR: join(parent, "cargo-target") };
    return await use({ root, env: { ...repo.env, ...own } });
  } finally {
    // Several files at a time, which halves the wait on a large repository and holds up no other hook.
    await rm(parent, { recursive: true, force: true });
  }
}

function sharedPaths(repo: Repository, tree: string): string[] {
  const ignored = splitNul(git(repo, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]));
  const submodules = listTree(repo, tree).filter(({ entry }) => entry.startsWith("160000"));
  return [
    ...ignored.map((path) => path.replace(/\/$/, "")).filter((path) => !REBUILT.test(basename(path))),
    ...submodules.map(({ path }) => path),
  ];
}

function share(repo: Repository, root: string, path: string): void {
  const [original, copy] = [join(repo.root, path), join(root, path)];
  if (!existsSync(original) || !existsSync(dirname(copy)) || !realpathSync(dirname(copy)).startsWith(root)) return;
  if (/(^|\/)node_modules(\/@[^/]+)?$/.test(path)) {
    mkdirSync(copy, { recursive: true });
    const packages = readdirSync(original).filter((name) => !/^\.(cache|vite)/.test(name));
    for (const name of packages) share(repo, root, `${path}/${name}`);
    return;
  }
  // A workspace package is a link back into the repository, and must lead to the checkout's version of it.
  const target = repositoryPath(repo, original);
  const isWorkspace = target !== path && !/^\.\.|node_modules/.test(target) && existsSync(join(root, target));
  if (existsSync(join(original, ".git"))) rmSync(copy, { recursive: true, force: true });
  if (!existsSync(copy)) symlinkSync(isWorkspace ? join(root, target) : original, copy, "junction");
}

/** An editable install points at the worktree, so the checkout's packages have to come first. */
function pythonPath(repo: Repository, root: string, tree: string): string {
  const projects = listTree(repo, tree).filter(({ path }) => /(^|\/)(pyproject\.toml|setup\.(py|cfg))$/.test(path));
  const folders = projects.flatMap(({ path }) => [join(root, dirname(path), "src"), join(root, dirname(path))]);
  const inherited = repo.env.PYTHONPATH?.replaceAll(repo.root, root);
  return [...folders, inherited].filter(Boolean).join(delimiter);
}
